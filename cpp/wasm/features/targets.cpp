#include "guard.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

/// Returns its length.
double loadPath(unsigned /*depth*/, unsigned waypoint, unsigned count, bool loop, bool exit) {
  const std::span<Waypoint> room =
      std::span(shared().waypoints).subspan(waypoint, kPathHeader + count + 1);
  Path* path = new (room.data()) Path(measurePath(room.subspan(kPathHeader), count, loop));
  path->exit = exit;
  return path->length();
}

void pathPosition(unsigned frame, unsigned waypoint, double distance) {
  shared().frames[frame].target.position = pathAt(waypoint).at(distance);
}

}  // namespace

EMSCRIPTEN_BINDINGS(targets) {
  bindGuarded<loadPath>("loadPath");
  bindGuarded<pathPosition>("pathPosition");
}

}  // namespace leadshot::wasm
