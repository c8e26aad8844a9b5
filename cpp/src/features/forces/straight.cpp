// thrust and topSpeed, with nothing that pulls sideways. The flight keeps its direction, and its
// speed is a ramp.
#include "core/launch_rule.hpp"
#include "features/forces/ramps.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

/// Thrust takes even the slowest launch past a near target. Below this share of what thrust adds,
/// a launch counts as going only a part of its way, so that there is a gap at every time.
constexpr double kFeeble = 1e-4;

/// The first time at which a launch from rest has gone as far as the target is. Its speed is too
/// small for the gap to tell.
std::optional<Shot> firstFromRest(const Problem& problem, const Cone& cone, double stride) {
  const auto excessAt = [&](double time) {
    return length(problem.targetAt(time)) - cone.barrel -
           rampAt(problem.setup.ramps[0], cone.speed, time, problem.request.work.budget).position;
  };
  Point last{0, excessAt(0)};
  for (int round = 0; round < 128 && last.x < problem.setup.lastTime; ++round) {
    const double time = lesser(problem.setup.lastTime, 1.03 * last.x + stride);
    const Point next{time, excessAt(time)};
    if (next.y <= 0) {
      const double root = findRoot(excessAt, last, next, 0).x;
      const Shot shot = problem.fire(root, {unitOr(problem.targetAt(root), {}), cone.speed});
      return shot.hit() ? std::optional(shot) : std::nullopt;
    }
    last = next;
  }
  return std::nullopt;
}

class StraightModel final : public RampModel {
 public:
  const char* prepare(detail::Setup& setup) const override {
    Ramp& ramp = setup.ramps[0] = rampAlong({}, setup);
    ramp.backwardPull = ramp.forwardPull = setup.options.physics.thrust;
    ramp.least = 0;
    ramp.most = setup.options.physics.topSpeed;
    // Thrust takes even the slowest launch to a target, and the gap has no such launches.
    if (ramp.forwardPull > 0 && setup.rule->hasOneHit())
      setup.solver = detail::Solver::amongLaunches;
    return nullptr;
  }

  ConeBend bendBetween(const Problem& problem, const Cone& cone, const Sample& a,
                       const Sample& b) const override {
    // The corners between an engine's steps.
    const Physics& physics = problem.setup.options.physics;
    const double kick =
        b.time() - a.time() < physics.dt / 4 ? 0 : 2 * physics.dt * abs(physics.thrust);
    return cone.bendOf({kick * physics.dt / 4, kick});
  }

  /// The gap has no launch that is past the clamp, or that thrust alone takes to the target.
  bool mayHideHits(const Problem& problem) const override {
    const detail::Setup& setup = problem.setup;
    if (!setup.rule->fixesSpeed())
      return setup.fixedTime == 0 || setup.ramps[0].most < setup.options.maxSpeed;
    return setup.options.rule.value + length(problem.inherited) > setup.ramps[0].most;
  }

  /// The reach bends one way only, so the proof of the first hit in docs/method.md holds.
  std::optional<Shot> outermostHit(const Problem& problem, const Cone& cone,
                                   Arc arc) const override {
    const detail::Setup& setup = problem.setup;
    const Vec3& run = problem.trend.centre.velocity;
    if (arc == Arc::high || !setup.rule->fixesSpeed() || problem.inherited != Vec3{})
      return std::nullopt;
    const Ramp& ramp = setup.ramps[0];
    if (!problem.isPolynomial() || problem.trend.centre.acceleration != Vec3{}) {
      const double gained = sqrt(2 * greater(0.0, ramp.forwardPull) * problem.distance);
      if (cone.speed >= kFeeble * gained) return std::nullopt;
      return firstFromRest(problem, cone, problem.distance / gained / 8);
    }
    double time = 0;
    RampState flown{0, cone.speed};
    for (int round = 0; round < 12 && time <= setup.lastTime; ++round) {
      const Vec3 target = problem.start + run * time;
      const double distance = length(target);
      const Vec3 direction = target * (1 / distance);
      const double excess = distance - cone.barrel - flown.position;
      const double closing = flown.velocity - dot(direction, run);
      if (abs(excess) <= 1e-13 * distance) {
        if (!(closing > 0 && dot(direction, problem.start) > cone.barrel)) break;
        return problem.report(time, {direction, cone.speed}, abs(excess));
      }
      // To where the parabola through here comes down to zero. In steps, the end is straight.
      const bool free = flown.velocity < ramp.most && abs(excess) > closing * ramp.flight.dt;
      const double gain = free ? ramp.forwardPull - ramp.flight.drag * flown.velocity : 0;
      const double squared = closing * closing + 2 * excess * gain;
      time += squared > 0 ? 2 * excess / (closing + sqrt(squared)) : excess / closing;
      if (!(time > 0 && time < kEndOfTime)) break;
      flown = rampAt(ramp, cone.speed, time, problem.request.work.budget);
    }
    return std::nullopt;
  }

 private:
  Vec3 follow(Trajectory& flight, double time, double RampState::* part) const override {
    return unitOr(flight.velocity, {}) * (rampAt(flight.setup.ramps[0], length(flight.velocity),
                                                 time, flight.budget, flight.isUnderWay).*
                                          part);
  }

  Inversion invert(const Problem& problem, const Vec3& goal, double time, double lever,
                   const Vec3& guess) const override {
    const Ramp& ramp = problem.setup.ramps[0];
    int& budget = problem.request.work.budget;
    const double distance = length(goal);
    // The launcher's own speed must stay true, however slow it is.
    const bool isOwn = problem.setup.rule->fixesSpeed() && problem.inherited == Vec3{};
    const double feeble = lesser(kFeeble * lesser(ramp.forwardPull * time, ramp.most),
                                 isOwn ? problem.setup.options.rule.value / 2 : kUnlimited);
    const double feebleReach =
        feeble > 0 ? rampAt(ramp, feeble, time, budget).position + lever * feeble : 0;
    const auto [speed, slope] =
        distance > feebleReach ? rampLaunchFor(ramp, distance, time, lever, length(guess), budget)
        : feeble > 0           ? RampLaunch{feeble * distance / feebleReach, feebleReach / feeble}
                               : RampLaunch{0, time};
    const Vec3 direction = unitOr(goal, {});
    Inversion found{direction * speed};
    const Vec3 own = found.velocity - problem.inherited;
    found.addSlope(dot(own, direction), slope);
    if (speed > 0) found.addSlope(length(across(own, direction)), distance / speed);
    return found;
  }
};

}  // namespace

const FlightModel& straightModel() {
  static constexpr StraightModel kModel;
  return kModel;
}

}  // namespace leadshot
