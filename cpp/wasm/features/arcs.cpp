#include "guard.hpp"
#include "scene.hpp"

namespace leadshot::wasm {
namespace {

/// Returns their count.
unsigned aimAll(unsigned index, unsigned slot, unsigned flags) {
  const HeldScene scene(index, slot, flags);
  if (scene.hasWrongFloor()) return kWrongFloor;
  Frame& frame = shared().frames[index];
  const ShotList list = scene.launcher->aimAll(frame.from, scene.aimedAt.target, scene.options);
  for (std::size_t i = 0; i < list.count; ++i) frame.shots[i] = list.items[i];
  return list.count;
}

}  // namespace

EMSCRIPTEN_BINDINGS(arcs) { bindGuarded<aimAll>("aimAll"); }

}  // namespace leadshot::wasm
