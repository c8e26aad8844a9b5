// A fixed pitch on arrival.
#include "core/flight_model.hpp"
#include "rules/pitch.hpp"
#include "rules/timed.hpp"
#include "search/landing.hpp"
#include "search/slowest.hpp"
#include "search/turn.hpp"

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
  if (!problem.setup.options.physics.changesSpeed()) return way;
  // Friction and a clamp can make the way so short that any direction would seem to meet the rule.
  return way + unitOr(arrival, unitOr(flight.velocity, {})) * (problem.distance / 4);
}

class ImpactPitchRule final : public PitchRule {
 public:
  bool isFlown(const detail::Setup& /*setup*/) const override { return true; }

  double excessOf(Trajectory& flight, const Aim& /*aim*/, double time) const override {
    const Vec3 arrival = flight.arrivalAt(time);
    // At rest it has no pitch.
    if (arrival == Vec3{}) return kPi;
    return pitchOf(arrival, flight.setup.up) - flight.setup.options.rule.value;
  }

  Aim obey(const Problem& /*problem*/, const Aim& aim) const override { return aim; }

  SweptLaunch sweep(const Sweep& sweep, double share, bool rough) const override {
    const Problem& problem = sweep.problem;
    const detail::Setup& setup = problem.setup;
    const Physics& physics = setup.options.physics;
    if (setup.gravity == 0 && physics.wind == Vec3{} && !physics.ownStep && !physics.keepByAxis)
      return PitchRule::sweep(sweep, share, rough);
    const bool descends = setup.pitchSine <= 0;
    rough = rough && !setup.model->traits.provesBounds;
    double time = 0;
    // Above 0 if it arrives too steeply. One that does not get so high is too flat.
    const auto steepness = [&](const Aim& aim) {
      Trajectory flight{setup, problem.plan(0, aim), problem.request.work.budget, rough};
      const double height = sweep.height - dot(flight.origin, setup.up);
      time = timeAtHeight(flight, height, descends, physics.ownStep ? setup.lastTime : kEndOfTime)
                 .value_or(0);
      if (time == 0) return -abs(setup.options.rule.value) - 1e-3;
      return excessOf(flight, aim, time) * (descends ? -1 : 1);
    };
    // As in a vacuum. Past the top, a launch can also point down.
    const double level = sweep.speedAt(share);
    const double slope = lesser(abs(setup.pitchSine) / setup.pitchCosine, 1e3) * level;
    double rise = sqrt(greater(slope * slope + 2 * setup.gravity * sweep.height, 0.0));
    const bool dives = sweep.height < 0 && atan2(rise, level) > setup.options.maxPitch;
    const double stride = (rise + level / 16) / 8;
    const Aim aim =
        sweep.risingToZero(level, dives ? -rise : rise, dives ? -stride : stride, rough, steepness);
    if (sweep.isWorthFlying(aim)) steepness(aim);
    return {aim, time};
  }

  Cone cone(const Problem& problem) const override {
    Cone cone = PitchRule::cone(problem);
    cone.flownOffset = flownOffset;
    cone.onArrival = true;
    return cone;
  }

  std::optional<Shot> shotAt(const Problem& problem, const Gap& root) const override {
    if (isMetAtOnce(problem, root)) return std::nullopt;
    const std::optional<Shot> shot = LaunchRule::shotAt(problem, root);
    if (!shot || !shot->hit() || problem.request.wantsSeeds) return shot;
    return keepsPitch(problem, *shot) ? shot : std::nullopt;
  }

  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override {
    if (!isAlwaysMet(problem)) return ConeRule::findHits(problem, arc, visit);
    // Any speed will do. The least may arrive at rest, and then one to either side is taken.
    const double time =
        aimAfterTurn(problem, [](const Problem& turned) { return slowestLaunch(turned); }).time;
    bool found = false;
    for (const double factor : {1.0, 1.1, 0.9}) {
      if (found) break;
      offerHitsAt(problem, factor * time, arc, [&](const Shot& hit) {
        if (!keepsPitch(problem, hit)) return true;
        found = true;
        return visit(hit);
      });
    }
    return {};
  }

 private:
  /// Straight up and straight down share one cone, and the pitch jumps where a flight stops.
  bool keepsPitch(const Problem& problem, const Shot& shot) const {
    int budget = kReserveBudget;
    Trajectory flight{problem.setup, shot, budget};
    return abs(excessOf(flight, {}, shot.time)) <= 16 * problem.setup.model->traits.hitError;
  }
};

}  // namespace

const LaunchRule& impactPitchRule() {
  static constexpr ImpactPitchRule kRule;
  return kRule;
}

}  // namespace leadshot
