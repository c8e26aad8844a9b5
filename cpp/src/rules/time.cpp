// A fixed flight time.
#include <utility>

#include "core/flight_model.hpp"
#include "math/roots.hpp"
#include "rules/timed.hpp"

namespace leadshot {
namespace {

/// From the shooter.
Vec3 endOf(const Problem& problem, const Aim& aim, bool rough) {
  const detail::Setup& setup = problem.setup;
  Trajectory flight{setup, problem.plan(setup.fixedTime, aim), problem.request.work.budget, rough};
  return aim.direction * setup.options.barrel + flight.at(setup.fixedTime);
}

/// The launch with this `level` speed that ends at the sweep's height, found by flying. Without
/// one, its speed is NaN.
LEADSHOT_ONLY_WITH(range) Aim reachingHeight(const Sweep& sweep, double level, bool rough) {
  const Problem& problem = sweep.problem;
  const detail::Setup& setup = problem.setup;
  if (level > 4 * sweep.topSpeed) return {sweep.heading, 16 * level};
  const auto aimAt = [&](double rise) {
    const Vec3 launch = sweep.heading * level + setup.up * rise;
    return Aim{unitOr(launch, sweep.heading), length(launch)};
  };
  const auto excessAt = [&](double rise) {
    const Vec3 end = endOf(problem, aimAt(rise), rough);
    return (dot(end, setup.up) - sweep.height) /
           (length(end) + sweep.usualSpeed * setup.fixedTime / 8);
  };
  const double lob = setup.gravity * setup.fixedTime / 2 + sweep.height / setup.fixedTime;
  const double precision = rough ? 2e-3 : setup.model->traits.hitError / 4;
  Point last{lob, excessAt(lob)};
  Point next = last;
  double stride = (abs(lob) + level) / (last.y > 0 ? -4 : 4);
  for (int round = 0; round < 8 && last.y * next.y > 0; ++round, stride *= 4)
    last = std::exchange(next, {next.x + stride, excessAt(next.x + stride)});
  if (last.y * next.y < 0) next = findRoot(excessAt, last, next, precision, precision / 16);
  return abs(next.y) <= sweep.slackAfter(precision) ? aimAt(next.x) : Aim{sweep.heading, NAN};
}

class TimeRule final : public LaunchRule {
 public:
  double typicalSpeed(const detail::Setup& setup, double distance) const override {
    return distance / setup.options.rule.value;
  }

  detail::KernelPlan kernel(const detail::Setup& setup) const override {
    return {.kind = detail::Kernel::fixedTime, .earliest = setup.fixedTime};
  }
  bool fixesTime() const override { return true; }

  LEADSHOT_ONLY_WITH(limits)
  Aim slowedTo(const Problem& problem, double /*time*/, const Aim& aim,
               double speed) const override {
    const detail::Setup& setup = problem.setup;
    // Without gravity, no height matters more than the rest of the way.
    if (setup.gravity == 0) return {aim.direction, speed};
    const double time = setup.options.rule.value;
    const Vec3 target = problem.targetAt(time);
    return pitchedToZero(problem, aim, speed, [&](const Aim& tried) {
      return dot(endOf(problem, tried, false) - target, setup.up);
    });
  }

  LEADSHOT_ONLY_WITH(range)
  SweptLaunch sweep(const Sweep& sweep, double share, bool rough) const override {
    const Problem& problem = sweep.problem;
    const double time = problem.setup.options.rule.value;
    if (!problem.setup.model->traits.hasGap())
      return {reachingHeight(sweep, sweep.speedAt(share), rough), time};
    const Vec3 point =
        sweep.heading * (sweep.speedAt(share) * time) + problem.setup.up * sweep.height;
    return {aimAcross(problem, gapTo(problem, point, time, rough ? kRough / 3 : kExact)), time};
  }

  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override {
    const LauncherOptions& options = problem.setup.options;
    if (const std::optional<Shot> hit = problem.setup.model->onlyHit(problem)) {
      visit(*hit);
      return {};
    }
    return {options.rule.value > options.maxTime ||
            offerHitsAt(problem, options.rule.value, arc, visit)};
  }

  std::optional<TimedAim> nearest(const Problem& problem) const override {
    const double time = problem.setup.options.rule.value;
    return TimedAim{time, aimAcross(problem, gapAt(problem, time, kExact))};
  }
};

}  // namespace

const LaunchRule& timeRule() {
  static constexpr TimeRule kRule;
  return kRule;
}

}  // namespace leadshot
