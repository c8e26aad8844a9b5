// The methods of a launcher.
#include <emscripten/emscripten.h>

#include "callbacks.hpp"
#include "guard.hpp"
#include "pipeline/call.hpp"
#include "pipeline/plain.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

Arc arcOf(const Launcher& launcher, unsigned flags) {
  if ((flags & (lowArc | highArc)) == 0) return launcher.options().arc;
  return (flags & highArc) != 0 ? Arc::high : Arc::low;
}

enum class Method : std::uint8_t { aim, aimAll, search };

/// Starts it if the frame's count of flights is below 0.
[[gnu::noinline]] unsigned advanceSearch(Frame& frame, const Launcher& launcher,
                                         const Target& target, const AimOptions& options) {
  auto& passed = *std::launder(reinterpret_cast<detail::SearchState*>(shared().answer.data()));
  // A callback may use that room too.
  detail::SearchState state = passed;
  if (frame.flights < 0) {
    startSearch(launcher.setup(), frame.from, target, options, state);
  } else {
    runSearch(launcher, frame.from, target, options, static_cast<int>(frame.flights), state);
  }
  passed = state;
  frame.shots[0] = state.shot;
  frame.flights = state.flights;
  return static_cast<unsigned>(state.shot.status) | (state.done ? kSearchIsDone : 0);
}

/// Serves every kind of target and option. Returns the status of the one shot, or the count of all.
[[gnu::noinline]] unsigned aimWithOptions(unsigned index, unsigned slot, unsigned flags,
                                          Method method) {
  Frame& frame = shared().frames[index];
  const HeldLauncher held(slot, (flags & (isFunction | hasBlocked | hasAccept)) != 0);
  const Launcher& launcher = *held;
  const HeldTarget aimedAt(index, flags);
  const Target& target = aimedAt.target;

  AimOptions options{.arc = arcOf(launcher, flags), .shooterVelocity = frame.shooterVelocity};
  if ((flags & hasDelay) != 0) options.delay = frame.delay;
  if ((flags & hasFacing) != 0) options.facing = frame.facing;
  if ((flags & hasPrevious) != 0) options.previous = frame.previous;
  if ((flags & hasSkill) != 0) options.skill = frame.skill;
  if ((flags & hasRadius) != 0) options.radius = frame.radius;
  if ((flags & hasFloor) != 0) options.targetFloor = frame.targetFloor;
  if ((flags & hasFloorPoint) != 0) options.targetFloorPoint = frame.targetFloorPoint;
  if ((flags & hasAccept) != 0) options.accept = ownAccept;
  if ((flags & hasBlocked) != 0) {
    options.blocked = ownWalls;
    options.blockedTolerance = frame.blockedTolerance;
  }

  if (hasFloorOfWrongSign(launcher.setup(), target, options)) return kWrongFloor;
  if (method == Method::search) return advanceSearch(frame, launcher, target, options);
  if (method == Method::aimAll) {
    const ShotList list = launcher.aimAll(frame.from, target, options);
    for (std::size_t i = 0; i < list.count; ++i) frame.shots[i] = list.items[i];
    return list.count;
  }
  return static_cast<unsigned>(
      (new (frame.shots.data()) Shot(launcher.aim(frame.from, target, options)))->status);
}

unsigned aimAll(unsigned index, unsigned slot, unsigned flags) {
  return aimWithOptions(index, slot, flags, Method::aimAll);
}

unsigned search(unsigned index, unsigned slot, unsigned flags) {
  return aimWithOptions(index, slot, flags, Method::search);
}

/// The plain route serves a call that has no other flags than these.
constexpr unsigned kPlainFlags =
    hasVelocity | hasAcceleration | hasShooterVelocity | lowArc | highArc | hasPrevious;

/// Returns the shot's status.
unsigned aimOne(unsigned index, unsigned slot, unsigned flags) {
  if ((flags & ~kPlainFlags) != 0) return aimWithOptions(index, slot, flags, Method::aim);
  Frame& frame = shared().frames[index];
  const Launcher& launcher = launcherIn(slot);
  Shot& shot = frame.shots[0];
  clearAbsent(frame, flags);
  aimPlainly({launcher.setup(), frame.from, frame.target, frame.shooterVelocity,
              arcOf(launcher, flags), (flags & hasPrevious) != 0 ? &frame.previous : nullptr},
             shot);
  return static_cast<unsigned>(shot.status);
}

void positionAt(unsigned index, unsigned slot, double time) {
  Frame& frame = shared().frames[index];
  frame.target.position = HeldLauncher(slot)->positionAt({frame.from, frame.target.velocity}, time);
}

/// Returns whether the flight could be followed to its end.
bool trace(unsigned index, unsigned slot, double time, unsigned segments) {
  const Frame& frame = shared().frames[index];
  return sendPoints([&](FunctionRef<void(const Vec3&)> visit) {
    HeldLauncher(slot)->trace({frame.from, frame.target.velocity}, time, segments, visit);
  });
}

double range(unsigned /*depth*/, unsigned slot, double height) {
  return HeldLauncher(slot)->range(height);
}

}  // namespace

// It runs in every frame of a game, so it is a plain export: embind's wrapper would add to each
// call, and allocate.
extern "C" EMSCRIPTEN_KEEPALIVE unsigned aim(unsigned frame, unsigned slot, unsigned flags) {
  return guarded<aimOne>(frame, slot, flags);
}

EMSCRIPTEN_BINDINGS(launcher) {
  bindGuarded<aimAll>("aimAll");
  bindGuarded<search>("search");
  bindGuarded<positionAt>("positionAt");
  bindGuarded<trace>("trace");
  bindGuarded<range>("range");
}

}  // namespace leadshot::wasm
