#include "callbacks.hpp"
#include "guard.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

void positionAt(unsigned index, unsigned slot, double time) {
  Frame& frame = shared().frames[index];
  frame.target.position = HeldLauncher(slot)->positionAt(launchIn(frame), time);
}

/// Returns whether the flight could be followed to its end.
bool trace(unsigned index, unsigned slot, double time, unsigned segments) {
  const Frame& frame = shared().frames[index];
  return sendPoints([&](FunctionRef<void(const Vec3&)> visit) {
    HeldLauncher(slot)->trace(launchIn(frame), time, segments, visit);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(trace) {
  bindGuarded<positionAt>("positionAt");
  bindGuarded<trace>("trace");
}

}  // namespace leadshot::wasm
