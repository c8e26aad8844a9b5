// A fixed top of the arc. The shot hits on the way down.
#include "core/flight_model.hpp"
#include "core/message.hpp"
#include "flight/bounds.hpp"
#include "math/roots.hpp"
#include "rules/cone_rule.hpp"

namespace leadshot {
namespace {

/// Finds the upward launch velocity with which the flight's linear part tops out at the apex.
const char* planClimb(detail::Setup& setup) {
  const double apex = setup.options.rule.value;
  if (setup.gravity == 0 || !(dot(setup.flight.pull, setup.up) < 0)) {
    return message(
        "apex needs physics.gravity against up, and no wind that lifts the projectile for ever");
  }
  setup.climbSpeed = sqrt(2 * setup.gravity * apex);
  if (!setup.model->climbIgnoresHeading(setup)) return nullptr;

  int budget = kSearchBudget;
  const auto thrownUp = [&](double speed) {
    Trajectory flight{setup, setup.up * speed, budget};
    flight.model = setup.freeModel;
    return flight;
  };
  const auto summitOf = [&](double speed) { return thrownUp(speed).summit(kUnlimited); };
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
  if (clampsClimb(setup.options.physics) && !(high.y >= 0))
    return message("apex is past physics.maxVelocity");
  setup.climbSpeed = findRoot(excessOf, low, high, 0).x;
  if (setup.jumpRate > 0) {
    // A flight that is at rest at its top would leave it to rounding when the fall sets in.
    const double later = 2 * summitOf(setup.climbSpeed).time + 4 * setup.flight.dt;
    const auto heightLater = [&](double speed) { return dot(thrownUp(speed).at(later), setup.up); };
    const double faster = setup.climbSpeed * (1 + 10 * kClearOfJump);
    const double slower = setup.climbSpeed * (1 - 10 * kClearOfJump);
    const double lead = heightLater(faster) - heightLater(slower);
    // The one that comes down first, as the low arc asks.
    if (abs(lead) > 1e-7 * apex) setup.climbSpeed = lead > 0 ? slower : faster;
  }
  // Rounding can hide a top that is far lower than one step's fall.
  setup.climbTime = greater(summitOf(setup.climbSpeed).time, setup.flight.dt);
  return nullptr;
}

LEADSHOT_ONLY_WITH(simulation)
double flownExcess(const Problem& problem, const Vec3& velocity, bool rough) {
  const detail::Setup& setup = problem.setup;
  const double top =
      Trajectory{setup, velocity, problem.request.work.budget, rough}.summit(kUnlimited).height;
  if (problem.request.work.budget < 0) return NAN;
  return (top > 0 ? sqrt(2 * setup.gravity * top) : lesser(dot(velocity, setup.up), 0.0)) -
         setup.climbSpeed;
}

/// Zero when the flight tops out at the apex, and nearly linear in its upward velocity.
double climbExcess(const Problem& problem, const Vec3& velocity, bool rough) {
  const detail::Setup& setup = problem.setup;
  return setup.model->climbIgnoresHeading(setup) ? dot(velocity, setup.up) - setup.climbSpeed
                                                 : flownExcess(problem, velocity, rough);
}

/// The upward velocity that reaches the apex, beside this level part of the launch.
LEADSHOT_ONLY_WITH(simulation)
double flownClimb(const Problem& problem, const Vec3& level, bool rough) {
  const detail::Setup& setup = problem.setup;
  const Vec3 sideways = level + across(problem.inherited, setup.up);
  const auto excessOf = [&](double climb) {
    return climbExcess(problem, sideways + setup.up * climb, rough);
  };
  // An updraft can lift even a launch that points down.
  const double lift = updraft(setup);
  Point low{-2 * lift, lift > 0 ? excessOf(-2 * lift) : -setup.climbSpeed};
  Point high{setup.climbSpeed, excessOf(setup.climbSpeed)};
  for (int round = 0; round < 12 && high.y < 0; ++round) {
    const double next = high.x * 1.2 * lesser(4.0, setup.climbSpeed / (setup.climbSpeed + high.y));
    low = std::exchange(high, {next, excessOf(next)});
  }
  if (!(high.y >= 0 && low.y < 0)) return setup.climbSpeed;
  const double precision = rough ? 4e-3 : setup.model->traits.edgePrecision;
  return findRoot(excessOf, low, high, precision * setup.climbSpeed / 4, precision * 4).x;
}

/// With the level part of `aim`, and this upward velocity.
Aim rising(const Problem& problem, const Aim& aim, double climb) {
  const Vec3& up = problem.setup.up;
  const Vec3 launch =
      across(aim.direction, up) * aim.speed + up * (climb - dot(problem.inherited, up));
  return {unitOr(launch, aim.direction), length(launch)};
}

Aim climbing(const Problem& problem, const Aim& aim, bool rough) {
  const detail::Setup& setup = problem.setup;
  if (setup.model->climbIgnoresHeading(setup)) return rising(problem, aim, setup.climbSpeed);
  return rising(problem, aim,
                flownClimb(problem, across(aim.direction, setup.up) * aim.speed, rough));
}

/// It is scaled to move about as the gap does, so that a few samples show how it bends.
LEADSHOT_ONLY_WITH(gaps) Vec3 flownOffset(const Problem& problem, const Gap& gap) {
  const detail::Setup& setup = problem.setup;
  if (!isFinite(gap.offset)) return gap.offset;
  const auto [direction, speed] = aimAcross(problem, gap);
  const double flown = gap.time > 0 ? lesser(speed, setup.model->fastestLaunch(problem)) : 0;
  const double beyond = length(gap.offset) - setup.options.barrel - flown * gap.carry;
  const bool rough = gap.error > 5e-4 * length(gap.offset);
  // The carry of a fast launch is tiny, but its top still moves as the gap does.
  const double scale = gap.carry + gap.time / (1 + gap.time * setup.gravity / setup.climbSpeed);
  return setup.up *
         (climbExcess(problem, direction * flown + problem.inherited, rough) * scale / 2 +
          greater(beyond, 0.0) * dot(direction, setup.up));
}

/// Nothing if it is still on its way up.
LEADSHOT_ONLY_WITH(gaps)
std::optional<Shot> flownShot(const Problem& problem, const Gap& root) {
  const detail::Setup& setup = problem.setup;
  if (root.speed(setup.options.barrel) < 0) return std::nullopt;
  const Shot shot = problem.fire(root.time, aimAcross(problem, root));
  const double apex = setup.options.rule.value;
  const Summit top =
      Trajectory{setup, shot.velocity, problem.request.work.budget}.summit(shot.time);
  const bool stillClimbs = top.time >= shot.time && top.height < apex * (1 - 1e-6);
  if (stillClimbs) return std::nullopt;
  return abs(top.height - apex) <= problem.tolerance(shot.speed * shot.time) ? shot : Shot{};
}

class ApexRule final : public ConeRule {
 public:
  const char* prepare(detail::Setup& setup) const override { return planClimb(setup); }
  double typicalSpeed(const detail::Setup& setup, double /*distance*/) const override {
    return abs(setup.climbSpeed);
  }

  detail::KernelPlan kernel(const detail::Setup& setup) const override {
    if (setup.options.barrel > 0) return {};
    return {.kind = detail::Kernel::cone,
            .vertical = 1,
            .speed = -setup.climbSpeed,
            .inheritedRise = 1,
            .earliest = setup.climbTime};
  }

  bool isFlown(const detail::Setup& setup) const override {
    return hasSurfaces(setup) ||
           (!setup.model->climbIgnoresHeading(setup) && !setup.model->traits.provesBounds);
  }

  bool needsFlight() const override { return true; }
  LEADSHOT_ONLY_WITH(shooting) Aim guess(const Problem& problem, const Aim& aim) const override {
    return rising(problem, aim, problem.setup.climbSpeed);
  }

  LEADSHOT_ONLY_WITH(shooting) double excessOf(Trajectory& flight, double time) const override {
    const Summit top = flight.summit(time);
    const double excess = shareOff(top.height, flight.setup.options.rule.value);
    // On the way up it is never met.
    if (top.time < time) return excess;
    const detail::Setup& setup = flight.setup;
    return -abs(excess) -
           abs(dot(setup.model->velocityAt(flight, time), setup.up) / setup.climbSpeed);
  }

  Aim obey(const Problem& problem, const Aim& aim) const override {
    return climbing(problem, aim, false);
  }

  LEADSHOT_ONLY_WITH(limits)
  Aim slowedTo(const Problem& problem, double /*time*/, const Aim& aim,
               double speed) const override {
    return pitchedToZero(problem, aim, speed, [&](const Aim& tried) {
      return climbExcess(problem, problem.plan(0, tried).velocity, false);
    });
  }

  LEADSHOT_ONLY_WITH(range)
  SweptLaunch sweep(const Sweep& sweep, double share, bool rough) const override {
    const Aim level{sweep.heading, sweep.speedAt(share)};
    return {.aim = sweep.isWorthFlying(level) ? climbing(sweep.problem, level, rough) : level,
            .mustDescend = true};
  }

  Cone cone(const Problem& problem) const override {
    const detail::Setup& setup = problem.setup;
    if (!setup.model->climbIgnoresHeading(setup)) {
      const double depth = greater(0.0, setup.options.rule.value - dot(problem.start, setup.up));
      const double likelyTime =
          (setup.climbSpeed + sqrt(2 * setup.gravity * depth)) / setup.gravity;
      return {.up = setup.up,
              .radiusVertical = 1,
              .earliest = 1e-2 * setup.climbSpeed / setup.gravity,
              .likelyTime = likelyTime,
              .flownOffset = flownOffset};
    }
    return {.up = setup.up,
            .radiusVertical = 1,
            .speed = dot(problem.inherited, setup.up) - setup.climbSpeed,
            .barrelCut = setup.options.barrel,
            .earliest = setup.climbTime};
  }

  std::optional<Shot> shotAt(const Problem& problem, const Gap& root) const override {
    const detail::Setup& setup = problem.setup;
    // Such a cone starts at the top.
    return setup.model->climbIgnoresHeading(setup) ? ConeRule::shotAt(problem, root)
                                                   : flownShot(problem, root);
  }
};

}  // namespace

const LaunchRule& apexRule() {
  static constexpr ApexRule kRule;
  return kRule;
}

}  // namespace leadshot
