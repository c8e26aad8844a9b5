// A fixed pitch on arrival.
#include "core/flight_model.hpp"
#include "flight/bounds.hpp"
#include "math/roots.hpp"
#include "rules/pitch.hpp"
#include "rules/timed.hpp"
#include "time_search/landing.hpp"

namespace leadshot {
namespace {

/// The way that the arrival's velocity would go in the time of the flight. It moves about as the
/// gap does.
Vec3 flownOffset(const Problem& problem, const Gap& gap) {
  if (gap.time == 0 || !isFinite(gap.offset)) return gap.offset;
  Aim aim = aimAcross(problem, gap);
  aim.speed = lesser(aim.speed, problem.setup.model->fastestLaunch(problem));
  const double beyond = length(gap.offset) - problem.setup.options.barrel - aim.speed * gap.carry;
  Trajectory flight{problem.setup, problem.plan(gap.time, aim), problem.request.work.budget,
                    gap.error > 5e-4 * length(gap.offset)};
  const Vec3 arrival = flight.arrivalAt(gap.time);
  const Vec3 way = arrival * gap.time + aim.direction * greater(beyond, 0.0);
  if (!mayCrawl(problem.setup.options.physics)) return way;
  // Friction and a clamp can make the way so short that any direction would seem to meet the rule.
  return way + unitOr(arrival, unitOr(flight.velocity, {})) * (problem.distance / 4);
}

class ImpactPitchRule final : public PitchRule {
 public:
  detail::KernelPlan kernel(const detail::Setup& setup) const override {
    detail::KernelPlan plan = PitchRule::kernel(setup);
    if (plan.kind == detail::Kernel::none || setup.options.barrel > 0) return {};
    plan.kind = detail::Kernel::arrival;
    return plan;
  }

  bool isFlown(const detail::Setup& /*setup*/) const override { return true; }

  PitchSpan pitchSpan(const detail::Setup& /*setup*/, double /*topSpeed*/) const override {
    return {};
  }
  bool needsFlight() const override { return true; }

  double excessOf(Trajectory& flight, double time) const override {
    const Vec3 arrival = flight.arrivalAt(time);
    // At rest it has no pitch.
    if (arrival == Vec3{}) return kPi;
    return pitchOf(arrival, flight.setup.up) - flight.setup.options.rule.value;
  }

  double cueAt(Trajectory& flight, double time) const override { return excessOf(flight, time); }
  /// The segment of the hit is within one step's turn of it.
  LEADSHOT_ONLY_WITH(shooting) bool nearlyKeeps(Trajectory& flight, double time) const override {
    const LinearFlight& steps = flight.setup.flight;
    if (steps.dt == 0 || time < steps.dt) return false;
    const double middle = stepBefore(steps, time) + steps.dt / 2;
    const double earlier = excessOf(flight, greater(middle - 2 * steps.dt, steps.dt / 2));
    const double before = excessOf(flight, middle - steps.dt);
    const double excess = excessOf(flight, middle);
    // A bounce is no turn, so a turn counts only as far as the step before it had one.
    const double turn =
        lesser(abs(excess - before), time < 2 * steps.dt ? kUnlimited : 2 * abs(before - earlier));
    return abs(excess) < lesser(0.9 * turn, 0.5) && abs(excessOf(flight, time)) < turn;
  }

  Aim obey(const Problem& /*problem*/, const Aim& aim) const override { return aim; }

  LEADSHOT_ONLY_WITH(limits)
  Aim slowedTo(const Problem& problem, double time, const Aim& aim, double speed) const override {
    const detail::Setup& setup = problem.setup;
    if (!flattensFarHits(setup)) return {aim.direction, speed};
    // The middle of a sweep is 64 times its usual speed.
    const Sweep slowed{problem, headingOf(aim.direction, setup.up),
                       dot(problem.targetAt(time), setup.up), speed / 64, speed};
    const SweptLaunch kept = sweep(slowed, 0.5, true);
    return {kept.time > 0 ? kept.aim.direction : aim.direction, speed};
  }

  LEADSHOT_ONLY_WITH(limits)
  SweptLaunch sweep(const Sweep& sweep, double share, bool rough) const override {
    const Problem& problem = sweep.problem;
    const detail::Setup& setup = problem.setup;
    if (setup.keepsDirection) return PitchRule::sweep(sweep, share, rough);
    const bool descends = setup.pitchSine <= 0;
    rough = rough && !setup.model->traits.provesBounds;
    // Each launch is a search of its own, so the slowest and the fastest are left out.
    const double speed = sweep.speedAt(0.2 + 0.6 * share);
    if (speed > 4 * sweep.topSpeed) return {{sweep.heading, 16 * speed}};
    SweptLaunch launch{};
    // Above 0 if it arrives too steeply. One that does not get so high is too flat.
    const auto steepness = [&](double pitch) {
      if (problem.request.work.budget < 0) return static_cast<double>(NAN);
      launch.aim = {withPitch(sweep.heading, setup.up, pitch), speed};
      RecordedFlight flight{setup, problem.plan(0, launch.aim), problem.request.work.budget, rough};
      const double height = sweep.height - dot(flight.origin, setup.up);
      launch.time =
          timeAtHeight(flight, height, descends, lesser(setup.flightEnd, kEndOfTime)).value_or(0);
      if (launch.time > 0) return excessOf(flight, launch.time) * (descends ? -1 : 1);
      // One that is still up there is too steep.
      return flight.summit(setup.lastTime).height > height ? 1
                                                           : -abs(setup.options.rule.value) - 1e-3;
    };
    // As in a vacuum. Toward a point below, a launch can also dive.
    const double slowing =
        sqrt(greater(0.0, 1 - 2 * setup.gravity * sweep.height / (speed * speed)));
    const double level = lesser(setup.pitchCosine * slowing, 0.999);
    const double steep = atan2(sqrt(1 - level * level), level);
    const double side = sweep.height < 0 && steep > setup.options.maxPitch ? -1 : 1;
    Point found{side * steep, steepness(side * steep)};
    const double precision = rough ? 2e-3 : setup.model->traits.hitError / 4;
    if (abs(found.y) > precision) {
      const double end = found.y > 0 ? 0 : side * (kStraightUp - 1e-9);
      const Point other{end, steepness(end)};
      if (found.y * other.y <= 0)
        found = findRoot(steepness, found, other, precision, precision / (rough ? 2 : 16));
      steepness(found.x);
    }
    return abs(found.y) <= sweep.slackAfter(precision) ? launch : SweptLaunch{{sweep.heading, NAN}};
  }

  Cone cone(const Problem& problem) const override {
    Cone cone = PitchRule::cone(problem);
    cone.flownOffset = flownOffset;
    cone.isWarped = true;
    return cone;
  }

  std::optional<Shot> shotAt(const Problem& problem, const Gap& root) const override {
    if (isMetAtOnce(problem, root)) return std::nullopt;
    if (root.speed(problem.setup.options.barrel) < 0) return std::nullopt;
    const Shot shot = problem.fire(root.time, aimAcross(problem, root));
    if (shot.hit() && !problem.request.wantsSeeds && !keepsPitch(problem, shot))
      return std::nullopt;
    return shot;
  }

 private:
  /// The slowest may arrive at rest, and then one to either side is taken.
  bool offerSlowest(const Problem& problem, double time, Arc arc, HitVisitor visit) const override {
    bool found = false;
    for (const double factor : {1.0, 1.1, 0.9}) {
      if (found) break;
      offerHitsAt(problem, factor * time, arc, [&](const Shot& hit) {
        if (!keepsPitch(problem, hit)) return true;
        found = true;
        return visit(hit);
      });
    }
    return true;
  }

  /// Straight up and straight down share one cone, and the pitch jumps where a flight stops.
  bool keepsPitch(const Problem& problem, const Shot& shot) const {
    int budget = kReserveBudget;
    Trajectory flight{problem.setup, shot, budget};
    return abs(excessOf(flight, shot.time)) <= 16 * problem.setup.model->traits.hitError;
  }
};

}  // namespace

const LaunchRule& impactPitchRule() {
  static constexpr ImpactPitchRule kRule;
  return kRule;
}

}  // namespace leadshot
