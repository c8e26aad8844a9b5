#include "callbacks.hpp"
#include "guard.hpp"
#include "math/vectors.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

void loadSurfaces(unsigned /*depth*/, unsigned count) {
  for (std::size_t i = 0; i < count; ++i) {
    const auto& [point, normal, restitution, friction] = shared().surfaces[i];
    surfaceRoom.get()[i] = {point, unitOr(normal, {}), restitutionOf(restitution), friction};
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(surfaces) { bindGuarded<loadSurfaces>("loadSurfaces"); }

}  // namespace leadshot::wasm
