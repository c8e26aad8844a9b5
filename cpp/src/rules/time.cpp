// A fixed flight time.
#include "core/flight_model.hpp"
#include "rules/timed.hpp"

namespace leadshot {
namespace {

/// From the shooter.
Vec3 endOf(const Problem& problem, const Aim& aim, bool rough) {
  const detail::Setup& setup = problem.setup;
  Trajectory flight{setup, problem.plan(setup.fixedTime, aim), problem.request.work.budget, rough};
  return aim.direction * setup.options.barrel + flight.at(setup.fixedTime);
}

class TimeRule final : public LaunchRule {
 public:
  double typicalSpeed(const detail::Setup& setup, double distance) const override {
    return distance / setup.options.rule.value;
  }

  bool fixesTime() const override { return true; }

  double excessOf(Trajectory& flight, const Aim& /*aim*/, double time) const override {
    return shareOff(time, flight.setup.fixedTime);
  }

  Aim slowedTo(const Problem& problem, const Aim& aim, double speed) const override {
    const detail::Setup& setup = problem.setup;
    // Without gravity, no height matters more than the rest of the way.
    if (setup.gravity == 0) return {aim.direction, speed};
    const double time = setup.options.rule.value;
    const Vec3 target = problem.targetAt(time);
    return pitchedToZero(problem, aim, speed, [&](const Aim& tried) {
      return dot(endOf(problem, tried, false) - target, setup.up);
    });
  }

  SweptLaunch sweep(const Sweep& sweep, double share, bool rough) const override {
    const Problem& problem = sweep.problem;
    const double time = problem.setup.options.rule.value;
    if (problem.setup.model->traits.launchSearch != LaunchSearch::never) {
      const double level = sweep.speedAt(share);
      const double lob = problem.setup.gravity * time / 2 + sweep.height / time;
      const auto excessOf = [&](const Aim& aim) {
        const Vec3 end = endOf(problem, aim, rough);
        return (dot(end, problem.setup.up) - sweep.height) /
               (length(end) + sweep.usualSpeed * time / 8);
      };
      return {sweep.risingToZero(level, lob, (abs(lob) + level) / 4, rough, excessOf), time};
    }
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
