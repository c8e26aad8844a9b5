#include "leadshot/launcher.hpp"

#include "core/trajectory.hpp"
#include "flight/bounds.hpp"
#include "pipeline/call.hpp"
#include "pipeline/plain.hpp"
#include "pipeline/range.hpp"
#include "pipeline/skill.hpp"
#include "setup/setup.hpp"

namespace leadshot {

Launcher::Launcher(const LauncherOptions& options) : setup_(setupOf(options)) {}

Shot Launcher::aim(const Vec3& from, const Target& target, const AimOptions& options) const {
  const auto* steady = std::get_if<MovingTarget>(&target);
  const auto* creep = std::get_if<PathTarget>(&target);
  const std::optional<PreviousShot>& previous = options.previous;
  const Arc arc = options.arc.value_or(setup_.options.arc);
  const bool plain = error() == nullptr && options.delay == 0 && options.blockedTolerance == 0 &&
                     !options.facing && !options.blocked && !options.accept && !options.skill &&
                     !options.radius && !options.targetFloor && !options.targetFloorPoint;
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
  if (plain && creep != nullptr && !previous &&
      hitCreep(setup_, from, *creep, options.shooterVelocity, arc, shot))
    return shot;
  return answer(setup_, from, target, options);
}

ShotList Launcher::aimAll(const Vec3& from, const Target& target, const AimOptions& options) const {
  if (!isValid(setup_, from, target, options)) return {};
  return answerAll(setup_, from, target, options);
}

Vec3 Launcher::positionAt(const Launch& launch, double time) const {
  if (error() != nullptr || !(time >= 0)) return {NAN, NAN, NAN};
  int budget = kTraceBudget;
  Trajectory flight{setup_, launch.velocity, budget};
  flight.origin = launch.origin;
  return launch.origin + flight.at(time);
}

void Launcher::trace(const Launch& launch, double time, std::size_t segments,
                     FunctionRef<void(const Vec3&)> visit) const {
  if (error() != nullptr || !(time >= 0) || segments == 0) return;
  // Stopping at a point cuts a step of the integrator short, which is not the flight's fault.
  int budget = kTraceBudget + static_cast<int>(lesser(8 * static_cast<double>(segments), 1e9));
  Trajectory flight{setup_, launch.velocity, budget};
  flight.origin = launch.origin;
  for (std::size_t i = 0; i <= segments; ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(segments);
    visit(launch.origin + flight.at(time * share));
  }
}

double Launcher::range(double height) const {
  if (error() != nullptr || !inBounds(height)) return 0;
  return hasSurfaces(setup_) ? Launcher(withoutSurfaces(options())).range(height)
                             : rangeOf(setup_, height);
}

}  // namespace leadshot
