// A fixed flight time.
#include "core/trajectory.hpp"
#include "rules/timed.hpp"

namespace leadshot {
namespace {

class TimeRule final : public LaunchRule {
 public:
  double typicalSpeed(const detail::Setup& setup, double distance) const override {
    return distance / setup.options.rule.value;
  }

  Aim slowedTo(const Problem& problem, const Aim& aim, double speed) const override {
    const detail::Setup& setup = problem.setup;
    // Without gravity, no height matters more than the rest of the way.
    if (setup.gravity == 0) return {aim.direction, speed};
    const double time = setup.options.rule.value;
    const Vec3 target = problem.targetAt(time);
    return pitchedToZero(problem, aim, speed, [&](const Aim& tried) {
      Trajectory flight{setup, problem.plan(time, tried).velocity, problem.request.work.budget};
      return dot(tried.direction * setup.options.barrel + flight.at(time) - target, setup.up);
    });
  }

  SweptLaunch sweep(const Sweep& sweep, double share, bool rough) const override {
    const Problem& problem = sweep.problem;
    const double time = problem.setup.options.rule.value;
    const Vec3 point =
        sweep.heading * (sweep.speedAt(share) * time) + problem.setup.up * sweep.height;
    return {aimAcross(problem, gapTo(problem, point, time, rough ? kRough / 3 : kExact)), time};
  }

  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override {
    const LauncherOptions& options = problem.setup.options;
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
