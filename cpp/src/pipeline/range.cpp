// Found by aiming, so that it agrees with aim() under every rule and limit.
#include "pipeline/range.hpp"

#include "math/roots.hpp"
#include "pipeline/choice.hpp"
#include "pipeline/setup.hpp"

namespace leadshot {
namespace {

/// A reach this many times the launcher's own scale has no bound.
constexpr double kEndless = 1e5;

double typicalReach(const detail::Setup& setup, double speed, double height) {
  const LauncherOptions& options = setup.options;
  double time = lesser(options.maxTime, speed / setup.gravity);
  if (setup.flight.drag > 0) time = lesser(time, 1 / setup.flight.drag);
  double reach = speed * (time < kUnlimited ? time : 1);
  if (options.physics.quadraticDrag > 0) reach = lesser(reach, 2 / options.physics.quadraticDrag);
  return lesser(reach, kMaxMagnitude) + abs(height) + 2 * options.barrel;
}

}  // namespace

double rangeOf(const detail::Setup& setup, double height) {
  LauncherOptions options = setup.options;
  const Rule::Kind kind = options.rule.kind;
  double speed = lesser(options.maxSpeed, options.physics.speedCap);
  if (kind == Rule::Kind::speed) speed = options.rule.value;
  // Where the speed is the limit, the least speed says how far off the edge is, and not just
  // on which side.
  const bool bySpeed =
      kind == Rule::Kind::speed || (kind == Rule::Kind::leastSpeed && speed < kUnlimited);
  if (bySpeed) {
    options.rule = Rule::leastSpeed();
    options.maxSpeed = kUnlimited;
  } else if (speed == kUnlimited) {
    speed = kind == Rule::Kind::groundSpeed ? options.rule.value : greater(setup.climbSpeed, 1.0);
  }

  const detail::Setup probe = setupOf(options);
  const Vec3 heading = unitOr(across(options.physics.wind, setup.up), perpendicular(setup.up));
  const auto excessAt = [&](double distance) {
    int budget = kStepBudget;
    const Target target = MovingTarget{heading * distance + setup.up * height};
    const Shot shot = chooseShot({probe, {}, target, {}, budget});
    if (!shot.hit()) return 1.0;
    return bySpeed ? shot.speed / speed - 1 : -1.0;
  };
  const auto pointAt = [&](double distance) { return Point{distance, excessAt(distance)}; };

  const double typical = typicalReach(setup, speed, height);
  Point outside = pointAt(typical);
  // A pitch or an apex can rule out near targets too.
  for (double far = 4; !bySpeed && outside.y > 0 && far < kEndless; far *= 4) {
    if (const Point point = pointAt(typical * far); point.y <= 0) outside = point;
  }
  Point inside = outside;
  while (outside.y <= 0) {
    if (outside.x > kEndless * typical) return kUnlimited;
    inside = outside;
    outside = pointAt(2 * inside.x);
  }
  for (int stride = 1; !(inside.y <= 0); ++stride) {
    if (stride > 30) return 0;
    outside = inside;
    inside = pointAt(outside.x / (1 + 0.05 * stride));
  }
  // Just inside the edge, so that a target at the range is a hit.
  const double precision = options.physics.hasClosedForm() ? 1e-13 : 1e-8;
  return findRoot(excessAt, inside, outside, 0, precision).x * (1 - 20 * precision);
}

}  // namespace leadshot
