#include "launches/pass.hpp"

#include "core/flight_model.hpp"
#include "launches/corrector.hpp"
#include "launches/fan.hpp"
#include "search/limits.hpp"

namespace leadshot {
namespace {

/// Each round against a wall is a series of ray tests in the game.
constexpr int kWallRounds = 7;
/// For a best try. A `radius`, which can make a hit of it, gets twice as much.
constexpr int kPassBudget = 16'000;

/// A pass this near, as a share, may lie beside a hit that the search for hits has lost.
constexpr double kNearlyHit = 0.02;

bool mayHaveLostHits(const detail::Setup& setup) {
  return setup.model->traits.launchSearch != LaunchSearch::never;
}

/// Only a flight that jumps has to be flown again, to be kept off the edge of a jump.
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

}  // namespace

std::optional<Shot> nearestAllowed(const Problem& problem, const std::optional<TimedAim>& seed) {
  const bool ownStep = static_cast<bool>(problem.setup.options.physics.ownStep);
  const int allowance = problem.request.options.radius ? 2 * kPassBudget : kPassBudget;
  LaunchSpace space(problem, ownStep ? 0 : greater(0, problem.request.work.budget - allowance));
  Corrector corrector(space);
  Attempt best;
  const auto settleFrom = [&](const Spot& spot) {
    corrector.forget();
    const Attempt found = corrector.settle(spot, {Keep::ruleAndLimits});
    if (found.miss < best.miss && isAllowed(space, found)) best = found;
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
  if (best.miss == kUnlimited) return std::nullopt;
  if (!space.shotOf(best).hit() && best.miss < kNearlyHit * space.sizeOf(best) &&
      mayHaveLostHits(problem.setup)) {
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

std::optional<Shot> clearOfWalls(const Problem& problem, const Shot& pass, double radius) {
  const Request& request = problem.request;
  std::optional<Shot> best;
  // Aims beside the target, and keeps the shot if it is clear and nearer.
  const auto isClear = [&](const Vec3& offset) {
    Request beside = request;
    beside.aimOffset = request.aimOffset + offset;
    const Problem shifted(beside);
    LaunchSpace space(shifted, 0);
    const Attempt found = Corrector(space).settle(
        space.spotOf({pass.time, {pass.direction, pass.speed}}), {Keep::ruleAndLimits});
    if (!isAllowed(space, found)) return false;
    const double miss = length(Vec3{found.rows[0], found.rows[1], found.rows[2]} + offset);
    const Shot shot = flownShot(problem, found, miss);
    if (shot.miss > radius || request.work.rayTests <= 0 || meetsWall(request, shot)) return false;
    radius = shot.miss;
    best = shot;
    return true;
  };

  Trajectory flight{problem.setup, pass, request.work.budget, true};
  const Vec3 way = unitOr(flight.arrivalAt(pass.time), pass.direction);
  const Vec3& up = problem.setup.up;
  const bool inXy = way.z == 0 && problem.start.z == 0 && pass.velocity.z == 0;
  const bool topDown =
      problem.setup.gravity == 0 && dot(way, up) == 0 && dot(pass.velocity, up) == 0;
  // A flat game's shot stays in its plane.
  const Vec3 side = unitOr(inXy      ? cross(way, {0, 0, 1})
                           : topDown ? cross(way, up)
                                     : across(up, way),
                           perpendicular(way));
  const int sides = inXy || topDown ? 2 : 8;
  for (int turn = 0; turn <= sides; ++turn) {
    const auto [sine, cosine] = sineCosine(2 * kPi * turn / sides);
    const Vec3 direction =
        turn == sides ? way * -1 : side * cosine + cross(way, side) * (sides > 2 ? sine : 0);
    double clear = radius * (best ? 0.9 : 0.999);
    if (!isClear(direction * clear)) continue;
    double walled = 0;
    for (int round = 0; round < kWallRounds; ++round) {
      const double middle = (walled + clear) / 2;
      (isClear(direction * middle) ? clear : walled) = middle;
    }
  }
  return best;
}

}  // namespace leadshot
