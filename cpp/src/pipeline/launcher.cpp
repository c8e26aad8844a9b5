#include "leadshot/launcher.hpp"

#include "core/hooks.hpp"
#include "pipeline/call.hpp"
#include "pipeline/plain.hpp"
#include "setup/setup.hpp"

namespace leadshot {

Launcher::Launcher(const LauncherOptions& options) : setup_(setupOf(options)) {}

Shot Launcher::aim(const Vec3& from, const Target& target, const AimOptions& options) const {
  const auto* steady = std::get_if<MovingTarget>(&target);
  const auto* creep = std::get_if<PathTarget>(&target);
  const std::optional<PreviousShot>& previous = options.previous;
  const Arc arc = options.arc.value_or(setup_.options.arc);
  const bool plain = error() == nullptr && options.delay == 0 && options.blockedTolerance == 0 &&
                     !options.facing && !options.hasWalls() && !options.accept && !options.skill &&
                     !options.hasSize() && options.clearance == 0 && !options.targetFloor &&
                     !options.targetFloorPoint && !options.mount && !options.maxDelay &&
                     fitsLauncher(setup_, options);
  Shot shot;
  if (plain && steady != nullptr && (!previous || isValid(options)) &&
      clearlyInBounds(from, steady->position, steady->velocity, steady->acceleration,
                      options.shooterVelocity)) {
    aimPlainly(
        {setup_, from, *steady, options.shooterVelocity, arc, previous ? &*previous : nullptr},
        shot);
    return shot;
  }
  if (!isValid(setup_, from, target, options)) return shot;
  if (setup_.unclamped.exists && aimUnclamped(*this, from, target, options, shot)) return shot;
  if (plain && creep != nullptr && !previous &&
      hitCreep(setup_, from, *creep, options.shooterVelocity, arc, shot))
    return shot;
  return answer(setup_, from, target, options);
}

}  // namespace leadshot
