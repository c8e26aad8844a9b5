#include "features/turrets/turn.hpp"

#include "core/hooks.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

/// The aim of a root fits its wait far better than this, in radians.
constexpr double kMostLateness = 2e-4;
/// Waits are tried at each so many radians of the hull's turn, and so many at most.
constexpr double kHullStride = 0.25;
constexpr double kMostStrides = 64;
/// In radians: what may be left to turn after a wait that fits.
constexpr double kFitsWait = 1e-14;

}  // namespace

Turn::Turn(const Problem& problem)
    : mounting(problem.setup.mounting),
      rate(problem.setup.turnRate),
      longest(lesser((mounting != nullptr ? mounting->widestAngle() : kPi) / rate, kEndOfTime)),
      spin(mounting != nullptr ? mounting->spin : 0),
      problem_(problem),
      facing_(unitOr(problem.request.options.facing.value_or(Vec3{}), {})) {}

Vec3 Turn::pointAt(double wait, double time) const {
  if (problem_.request.work.budget < 0) return {};
  return problem_.targetAt(wait + time) - problem_.request.options.shooterVelocity * wait;
}

Vec3 Turn::bearingAfter(double wait, const Vec3& direction) const {
  return mounting->bearingAt(direction, problem_.request.options.delay + wait);
}

Vec3 Turn::facingAfter(double wait) const {
  return mounting != nullptr ? mounting->directionAt(facing_, problem_.request.options.delay + wait)
                             : facing_;
}

double Turn::angleTo(double wait, const Vec3& direction) const {
  return mounting != nullptr ? mounting->angleTo(bearingAfter(wait, direction))
                             : angleBetween(facing_, direction);
}

TurnShape Turn::shapeAround(double wait, const Vec3& direction, double reach) const {
  if (mounting != nullptr) return mounting->shapeAround(bearingAfter(wait, direction), reach);
  // The corners are at the facing and its opposite.
  const double angle = angleBetween(facing_, direction);
  return {1, lesser(angle, kPi - angle)};
}

double Turn::waitFor(const Vec3& direction) const {
  return spin > 0 ? waitOnTurningHull(direction) : lesser(angleTo(0, direction) / rate, longest);
}

/// The first wait that fits within the mount's ranges, or else the first of all.
double Turn::waitOnTurningHull(const Vec3& direction) const {
  std::optional<double> first;
  // The turret has arrived by this wait. It matters where the lateness jumps over zero.
  double arrived = 0;
  const auto latenessAt = [&](double wait) {
    const double left = lateness(wait, direction);
    if (left <= kFitsWait) arrived = wait;
    return left;
  };
  const auto isAllowedAfter = [&](double wait) {
    return mounting->isInRanges(problem_.setup.options, bearingAfter(wait, direction));
  };
  const double strides = lesser(floor(longest * spin / kHullStride) + 1, kMostStrides);
  Point early{0, latenessAt(0)};
  if (early.y <= kFitsWait) first = 0;
  if (first && isAllowedAfter(0)) return 0;
  for (int stride = 1; stride <= strides; ++stride) {
    const double wait = longest * stride / strides;
    const Point late{wait, latenessAt(wait)};
    if (early.y * late.y <= 0) {
      findRoot(latenessAt, early, late, kFitsWait);
      if (isAllowedAfter(arrived)) return arrived;
      first = first.value_or(arrived);
    }
    early = late;
  }
  return first.value_or(longest);
}

double waitFor(const Problem& problem, const Vec3& direction) {
  return Turn(problem).waitFor(direction);
}

Shot firedAsTurned(const Problem& turned, const Shot& hit) {
  const Turn turn(turned);
  const double wait = turned.delay * (1 + 1e-15) - turned.request.options.delay;
  if (!(turn.lateness(wait, hit.direction) > kMostLateness)) return hit;
  // The aim of a drop is all rounding, and need not fit the wait. Then the facing does as well.
  const Vec3 facing = turn.facingAfter(wait);
  return facing == hit.direction ? hit : turned.fire(hit.time, {facing, hit.speed});
}

}  // namespace leadshot
