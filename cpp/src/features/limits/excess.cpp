// By how much a shot breaks each limit.
#include "core/hooks.hpp"
#include "core/mounting.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

double yawOf(const detail::Setup& setup, const Shot& shot) {
  // `range` has no mount, and takes the hull to be turned as needed.
  if (setup.mounting == nullptr) return (setup.options.minYaw + setup.options.maxYaw) / 2;
  return setup.mounting->yawOf(setup.mounting->bearingAt(shot.direction, shot.delay));
}

double pitchOf(const detail::Setup& setup, const Shot& shot) {
  if (setup.mounting == nullptr) return leadshot::pitchOf(shot.direction, setup.up);
  return leadshot::pitchOf(setup.mounting->bearingAt(shot.direction, shot.delay),
                           setup.mounting->up);
}

/// For the part that is this share of `speed`.
double excessOfPart(double share, double speed, double limit) {
  return (share * speed - limit) / (speed + limit + 1e-300) - kLimitSlack;
}

double excessOverCeiling(Trajectory& flight, const Shot& shot) {
  const detail::Setup& setup = flight.setup;
  const LauncherOptions& options = setup.options;
  const double climb = flight.summit(shot.time).height;
  // A flight that ran out of budget has no known top.
  if (flight.budget < 0) return 1;
  // The top is known as well as the rest of the flight is, but a ceiling of 0 must still hold.
  const double travel = shot.speed * shot.time;
  const double doubt =
      16 * setup.model->traits.touchOfGap * lesser(travel, 100 * options.ceiling) + 1e-30 * travel;
  const double top = options.barrel * dot(shot.direction, setup.up) + climb - doubt;
  // All launches that sink have the same top, so their slope tells how far away the edge is.
  if (options.ceiling == 0 && top <= 0)
    return lesser(
        0.0,
        dot(unitOr(flight.fliesOnce ? shot.velocity : flight.at(1e-9 * shot.time), {}), setup.up));
  return (top - options.ceiling * (1 + kLimitSlack)) /
         (abs(top) + options.ceiling + 1e-3 * travel + 1e-300);
}

}  // namespace

double excessOverCap(Trajectory& flight, const Shot& shot) {
  const detail::Setup& setup = flight.setup;
  const double cap = speedCapOf(setup);
  const double bound = speedBound(setup, length(shot.velocity), shot.time);
  if (bound < cap) return shareOver(bound, cap);
  const double top = flight.topSpeed(shot.time);
  // A search that has used up its work must not let a shot pass unseen.
  return shareOver(flight.budget >= 0 ? top : bound, cap * (1 + kLimitSlack));
}

double excessOverLaunchLimit(Trajectory& flight, const Shot& shot, Breach limit) {
  const detail::Setup& setup = flight.setup;
  const LauncherOptions& options = setup.options;
  if (limit == Breach::minYaw && options.hasYawRange())
    return options.minYaw - kLimitSlack - yawOf(setup, shot);
  if (limit == Breach::maxYaw && options.hasYawRange())
    return yawOf(setup, shot) - (options.maxYaw + kLimitSlack);
  if (limit == Breach::tooFlat && options.minPitch > -kStraightUp)
    return options.minPitch - kLimitSlack - pitchOf(setup, shot);
  if (limit == Breach::tooSteep && options.maxPitch < kStraightUp)
    return pitchOf(setup, shot) - (options.maxPitch + kLimitSlack);
  if (limit == Breach::groundSpeed && options.maxGroundSpeed < kUnlimited)
    return excessOfPart(length(across(shot.direction, setup.up)), shot.speed,
                        options.maxGroundSpeed);
  if (limit == Breach::upSpeed && options.maxUpSpeed < kUnlimited)
    return excessOfPart(dot(shot.direction, setup.up), shot.speed, options.maxUpSpeed);
  if (limit == Breach::ceiling && options.ceiling < kUnlimited)
    return excessOverCeiling(flight, shot);
  return kWellWithin;
}

double legSpeedAlong(const detail::Setup& setup, const Vec3& direction) {
  const double rise = dot(direction, setup.up);
  return lesser(setup.options.maxGroundSpeed / length(across(direction, setup.up)),
                rise > kLimitSlack ? setup.options.maxUpSpeed / rise : kUnlimited);
}

}  // namespace leadshot
