// A fixed top of the arc. The shot hits on the way down.
#include "core/flight_model.hpp"
#include "math/roots.hpp"
#include "rules/cone_rule.hpp"

namespace leadshot {
namespace {

/// Finds the upward launch velocity with which the flight's linear part tops out at the apex.
const char* planClimb(detail::Setup& setup) {
  const double apex = setup.options.rule.value;
  if (setup.options.physics.gravity == Vec3{} || !(dot(setup.flight.pull, setup.up) < 0)) {
    return "apex needs physics.gravity, and no wind that lifts the projectile for ever";
  }
  setup.climbSpeed = sqrt(2 * setup.gravity * apex);
  if (!setup.model->climbIgnoresHeading(setup)) return nullptr;

  int budget = 0;
  const auto summitOf = [&](double speed) {
    return Trajectory{setup, setup.up * speed, budget}.summit(kUnlimited);
  };
  const auto excessOf = [&](double speed) { return summitOf(speed).height - apex; };
  // With this velocity, the smooth curve starts level.
  const double level = -dot(setup.flight.drift, setup.up) / setup.flight.gain;
  Point low{level, -apex};
  Point high = low;
  double extra = greater(setup.climbSpeed, 1e-150);
  for (int round = 0; round < 600 && high.y < 0; ++round, extra *= 4) {
    low = high;
    high = {level + extra, excessOf(level + extra)};
  }
  setup.climbSpeed = findRoot(excessOf, low, high, 0).x;
  // Rounding can hide a top that is far lower than one step's fall.
  setup.climbTime = greater(summitOf(setup.climbSpeed).time, setup.flight.dt);
  return nullptr;
}

/// Zero when a simulated flight tops out at the apex. It is scaled to be nearly linear in the gap,
/// as it is in a vacuum, so that a few samples show how it bends.
double climbExcess(const Problem& problem, const Scale& scale, const Gap& gap) {
  const detail::Setup& setup = problem.setup;
  if (!isFinite(gap.offset)) return NAN;
  const Vec3 direction = unitOr(gap.offset, {});
  const double limit = setup.model->fastestLaunch(problem, scale);
  const double beyond = length(gap.offset) - setup.options.barrel - limit * gap.carry;
  const Vec3 velocity =
      direction * bounded(gap.speed(setup.options.barrel), 0.0, limit) + problem.inherited;
  const double top =
      Trajectory{setup, velocity, problem.request.budget}.summit(scale.horizon).height;
  const double climb =
      top > 0 ? sqrt(2 * setup.gravity * top) : lesser(dot(velocity, setup.up), 0.0);
  return (climb - setup.climbSpeed) * gap.carry + greater(beyond, 0.0) * dot(direction, setup.up);
}

class ApexRule final : public ConeRule {
 public:
  const char* prepare(detail::Setup& setup) const override { return planClimb(setup); }
  double typicalSpeed(const detail::Setup& setup, double /*distance*/) const override {
    return abs(setup.climbSpeed);
  }

  Aim obey(const Problem& problem, const Aim& aim) const override {
    const Vec3& up = problem.setup.up;
    const Vec3 launch = across(aim.direction, up) * aim.speed +
                        up * (problem.setup.climbSpeed - dot(problem.inherited, up));
    return {unitOr(launch, aim.direction), length(launch)};
  }

  Cone cone(const Problem& problem) const override {
    const detail::Setup& setup = problem.setup;
    if (!setup.model->climbIgnoresHeading(setup))
      return {.up = setup.up, .radiusVertical = 1, .flownRadius = climbExcess};
    return {.up = setup.up,
            .radiusVertical = 1,
            .speed = dot(problem.inherited, setup.up) - setup.climbSpeed,
            .barrelCut = setup.options.barrel,
            .earliest = setup.climbTime};
  }

  std::optional<Shot> shotAt(const Problem& problem, const Gap& root) const override {
    const detail::Setup& setup = problem.setup;
    if (setup.model->climbIgnoresHeading(setup)) return ConeRule::shotAt(problem, root);
    const double speed = root.speed(setup.options.barrel);
    if (speed < 0) return std::nullopt;
    const Shot shot = problem.fire(root.time, unitOr(root.offset, setup.up), speed);
    const double apex = setup.options.rule.value;
    const Summit top = Trajectory{setup, shot.velocity, problem.request.budget}.summit(shot.time);
    const bool stillClimbs = top.time >= shot.time && top.height < apex * (1 - 1e-6);
    if (stillClimbs) return std::nullopt;
    return abs(top.height - apex) <= problem.tolerance(shot.speed * shot.time) ? shot : Shot{};
  }
};

}  // namespace

const LaunchRule& apexRule() {
  static constexpr ApexRule kRule;
  return kRule;
}

}  // namespace leadshot
