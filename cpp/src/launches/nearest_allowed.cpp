#include "launches/nearest_allowed.hpp"

#include "core/flight_model.hpp"
#include "launches/corrector.hpp"
#include "launches/fan.hpp"
#include "search/limits.hpp"

namespace leadshot {
namespace {

/// For a best try. A `radius`, which can make a hit of it, gets twice as much.
constexpr int kPassBudget = 16'000;

/// A pass this near, as a share, may lie beside a hit that the search for hits has lost.
constexpr double kNearlyHit = 0.02;
constexpr int kMostRestarts = 96;

}  // namespace

Shot flownShot(const Problem& problem, const Attempt& attempt, double miss) {
  const Problem turned = problem.after(attempt.wait);
  return jumpsInSteps(problem.setup.options.physics)
             ? turned.fire(attempt.time, attempt.aim)
             : turned.report(attempt.time, attempt.aim, miss);
}

bool isAllowed(const LaunchSpace& space, const Attempt& attempt) {
  bool allowed = attempt.miss < kUnlimited && !attempt.rough && space.keepsRule(attempt);
  // The rows aim a little inside the limits that no clamp keeps.
  for (std::size_t row = kFirstLimitRow; row < attempt.rows.size(); ++row)
    allowed = allowed && attempt.rows[row] <= 9e-7;
  return allowed && !space.problem.after(attempt.wait).isTooClose();
}

std::optional<Shot> nearestAllowed(const Problem& problem, const std::optional<TimedAim>& seed) {
  const bool isOpaque = problem.setup.isOpaque;
  const int allowance = problem.request.options.radius ? 2 * kPassBudget : kPassBudget;
  LaunchSpace space(problem, isOpaque ? 0 : greater(0, problem.request.work.budget - allowance));
  if (!space.isCalm(space.scale.speed / 2))
    space.spared = greater(0, space.spared - 2 * kPassBudget);
  Corrector corrector(space);
  Attempt best;
  const auto settleFrom = [&](const Spot& spot) {
    corrector.forget();
    const Attempt found = corrector.settle(spot, {Keep::ruleAndLimits});
    if (found.miss < best.miss && isAllowed(space, found)) best = found;
  };
  // Newton's method alone may never get a launch to keep a rule that has to be flown.
  const auto settleObeyed = [&](const Aim& aim) {
    const Attempt pass = space.scan(problem.setup.rule->obey(problem, aim), Keep::ruleAndLimits);
    if (pass.miss < best.miss && isAllowed(space, pass)) best = pass;
    settleFrom(pass.spot);
  };
  const Aim straight{unitOr(problem.start, problem.setup.up), space.scale.speed};
  // The slowest launch can be too sensitive to start from.
  const bool trustsSeed =
      seed && seed->time > 0 &&
      !(problem.setup.rule->hasOneHit() && problem.setup.options.physics.thrust > 0);
  settleFrom(trustsSeed ? space.spotOf(*seed) : space.scan(straight, Keep::ruleAndLimits).spot);
  if (best.miss == kUnlimited || problem.setup.limited || !space.isCalm(best.aim.speed)) {
    Fan fan(space, Keep::ruleAndLimits);
    fan.widen(problem.isPolynomial() ? 6 : 12);
    for (int tries = 0; tries < (best.miss < kUnlimited ? 2 : 4); ++tries) {
      if (const std::optional<Spot> spot = fan.nextSeed(2 * best.miss, best.spot))
        settleFrom(*spot);
    }
  }
  if (trustsSeed && !(best.miss < 0.7 * problem.distance))
    settleFrom(space.scan(straight, Keep::ruleAndLimits).spot);
  if (problem.setup.ruleIsFlown && !(best.miss < 0.1 * problem.distance)) {
    const double lob = sqrt(problem.setup.gravity * problem.distance / 2);
    if (seed) settleObeyed(seed->aim);
    settleObeyed(
        {withPitch(straight.direction, problem.setup.up, kPi / 4), lob > 0 ? lob : straight.speed});
  }
  if (best.miss == kUnlimited) return std::nullopt;
  // Bounces make a flight jump, and a correction stops at the first jump that it meets.
  const double radius = hasSurfaces(problem.setup) ? problem.request.options.radius.value_or(0) : 0;
  for (int tries = 1;
       radius > 0 && tries <= (best.miss > radius ? kMostRestarts : kMostRestarts / 8) &&
       best.miss < radius + 0.15 * problem.distance && space.canFly();
       ++tries) {
    const auto jitter = [&](double stride) { return 0.3 * (fractionOf(tries * stride) - 0.5); };
    const Aim aim{unitOr(best.aim.direction + problem.setup.up * jitter(kSilverShare), {}),
                  best.aim.speed * (1 + jitter(kGoldenShare))};
    const Spot spot = problem.setup.fixedTime > 0 ? space.spotOf({best.time, aim})
                                                  : space.scan(aim, Keep::ruleAndLimits).spot;
    if (space.fly(spot, Keep::ruleAndLimits, false).miss < best.miss) settleFrom(spot);
  }
  if (!space.shotOf(best).hit() && best.miss < kNearlyHit * space.sizeOf(best) &&
      problem.setup.model->traits.searchesLaunches()) {
    space.spared = greater(0, space.spared - 4 * kPassBudget);
    // Under the least speed, any faster launch will do to get past a jump.
    for (const double faster : {1.0, 1.03, 1.3}) {
      const Shot hit = space.shotOf(corrector.hitFrom(
          space.spotOf({best.time, {best.aim.direction, best.aim.speed * faster}})));
      if (hit.hit() &&
          judge(problem.setup, hit, problem.request.work.budget).breach == Breach::none)
        return hit;
      if (!problem.setup.rule->hasOneHit()) break;
    }
  }
  if (const Shot hit = space.shotOf(best); hit.hit()) return hit;
  Shot shot = flownShot(problem, best, best.miss);
  shot.status = Status::outOfRange;
  return shot;
}

}  // namespace leadshot
