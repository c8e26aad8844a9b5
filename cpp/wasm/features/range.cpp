#include "guard.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

double range(unsigned /*depth*/, unsigned slot, double height) {
  return HeldLauncher(slot)->range(height);
}

}  // namespace

EMSCRIPTEN_BINDINGS(range) { bindGuarded<range>("range"); }

}  // namespace leadshot::wasm
