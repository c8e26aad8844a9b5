// A launcher's `aim`.
#include <emscripten/emscripten.h>

#include "guard.hpp"
#include "pipeline/plain.hpp"
#include "scene.hpp"

namespace leadshot::wasm {
namespace {

/// Serves every kind of target and option. Returns the shot's status.
[[gnu::noinline]] unsigned aimWithOptions(unsigned index, unsigned slot, unsigned flags) {
  const HeldScene scene(index, slot, flags);
  if (scene.hasWrongFloor()) return kWrongFloor;
  Frame& frame = shared().frames[index];
  const Shot* shot = new (frame.shots.data())
      Shot(scene.launcher->aim(frame.from, scene.aimedAt.target, scene.options));
  return static_cast<unsigned>(shot->status);
}

/// The plain route serves a call that has no other flags than these.
constexpr unsigned kPlainFlags =
    hasVelocity | hasAcceleration | hasShooterVelocity | lowArc | highArc | hasPrevious;

/// Returns the shot's status.
unsigned aimOne(unsigned index, unsigned slot, unsigned flags) {
  if ((flags & ~kPlainFlags) != 0) return aimWithOptions(index, slot, flags);
  Frame& frame = shared().frames[index];
  const Launcher& launcher = launcherIn(slot);
  Shot& shot = frame.shots[0];
  clearAbsent(frame, flags);
  aimPlainly({launcher.setup(), frame.from, frame.target, frame.shooterVelocity,
              arcOf(launcher, flags), (flags & hasPrevious) != 0 ? &frame.previous : nullptr},
             shot);
  return static_cast<unsigned>(shot.status);
}

}  // namespace

// It runs in every frame of a game, so it is a plain export: embind's wrapper would add to each
// call, and allocate.
extern "C" EMSCRIPTEN_KEEPALIVE unsigned aim(unsigned frame, unsigned slot, unsigned flags) {
  return guarded<aimOne>(frame, slot, flags);
}

}  // namespace leadshot::wasm
