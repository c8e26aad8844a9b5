// Between the launches of a search and the bearings that it chooses.
#include "core/hooks.hpp"
#include "core/mounting.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

double waitForBearing(const Problem& problem, const Vec3& bearing) {
  const detail::Setup& setup = problem.setup;
  return problem.request.turns()
             ? lesser(setup.mounting->angleTo(bearing) / setup.turnRate, kEndOfTime)
             : 0;
}

}  // namespace

AimFrame frameOnMount(const Problem& problem, const PitchSpan& ruleSpan) {
  const detail::Setup& setup = problem.setup;
  const Mounting& mounting = *setup.mounting;
  const Vec3 ahead =
      headingOf(mounting.bearingAt(unitOr(problem.start, {}), problem.delay), mounting.up);
  const double latest =
      problem.delay + (problem.request.turns() ? mounting.widestAngle() / setup.turnRate : 0);
  // The most by which a pitch from the mount differs from that in the world.
  const double tilt =
      angleBetween(mounting.up, setup.up) + length(cross(mounting.turn, mounting.up)) * latest;
  const double yaw = mounting.yawOf(ahead);
  return {ahead,
          mounting.up,
          {ruleSpan.low - tilt, ruleSpan.high + tilt},
          yaw - setup.options.maxYaw,
          yaw - setup.options.minYaw};
}

Vec3 launchedOnMount(const Problem& problem, const Vec3& bearing, const PitchSpan& ruleSpan) {
  const detail::Setup& setup = problem.setup;
  const Vec3 direction =
      setup.mounting->directionAt(bearing, problem.delay + waitForBearing(problem, bearing));
  return withinPitches(direction, setup.up, ruleSpan.low, ruleSpan.high);
}

TurnedAim settledOnMount(const Problem& planned, const Aim& aim) {
  const detail::Setup& setup = planned.setup;
  const Mounting& mounting = *setup.mounting;
  const Vec3 bearing =
      mounting.withinRanges(setup.options, mounting.bearingAt(aim.direction, planned.delay));
  const Problem turned(planned.request, waitForBearing(planned, bearing));
  const Vec3 direction = mounting.directionAt(bearing, turned.delay);
  return {turned, {direction, lesser(aim.speed, topSpeedAlong(setup, direction))}};
}

Vec3 bearingOfLaunch(const Problem& problem, const Vec3& direction) {
  const double wait = problem.request.turns() ? waitFor(problem, direction) : 0;
  return problem.setup.mounting->bearingAt(direction, problem.delay + wait);
}

Vec3 axesUsedByMount(const Problem& problem) {
  const Mounting& mounting = *problem.setup.mounting;
  Vec3 used;
  widen(used, cross(mounting.turn, problem.start));
  if (problem.setup.options.hasYawRange() && !mounting.isSideOn())
    widen(used, mounting.headingAt(mounting.middleYaw));
  return used;
}

}  // namespace leadshot
