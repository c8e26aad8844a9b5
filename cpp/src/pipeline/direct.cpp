#include "pipeline/direct.hpp"

#include "kernels/least_speed.hpp"
#include "kernels/single.hpp"
#include "pipeline/limits.hpp"

namespace leadshot {
namespace {

/// The best try, if the target is provably out of range. It copies `chase`, so that the caller's
/// can stay in registers.
LEADSHOT_OUTLINE Solution<double> directMiss(const detail::Setup& setup, Chase<double> chase) {
  Solution<double> least = leastSpeedFor(setup, chase);
  const double speed = setup.options.rule.value;
  least.proven = least.proven && least.speed > speed * kClearlyFaster && !setup.clampsLaunch;
  least.miss = (least.speed - speed) * setup.flight.gain * basisAt(setup.flight, least.time).carry;
  return least;
}

}  // namespace

bool aimDirectly(const detail::Setup& setup, const Vec3& from, const MovingTarget& target,
                 const Vec3& shooterVelocity, Arc arc, Shot& shot) {
  const auto& [position, velocity, acceleration] = target;
  if (!setup.hasKernel) return false;
  if (!foldsAcceleration(setup.flight) && acceleration != Vec3{}) return false;

  const Vec3 inherited = inheritedFrom(shooterVelocity, setup.options.inherit);
  const Chase<double> chase =
      chaseOf(setup.flight, position - from, velocity, acceleration, inherited);
  const Muzzle muzzle = muzzleOf(setup);
  Solution<double> found = solveFixedSpeed(muzzle, chase, arc, {}, 0.0);
  const bool hit = found.proven;
  if (!hit) found = directMiss(setup, chase);
  if (!found.proven) return false;

  shot.status = hit ? Status::hit : Status::outOfRange;
  shot.velocity = found.direction * muzzle.speed + inherited;
  shot.direction = found.direction;
  shot.speed = muzzle.speed;
  shot.origin = from + found.direction * muzzle.barrel;
  shot.delay = 0;
  shot.time = found.time;
  shot.impact = position + (velocity + acceleration * (found.time / 2)) * found.time;
  shot.miss = found.miss;
  return !hit || !setup.limited || breachOf(setup, shot) == Breach::none;
}

}  // namespace leadshot
