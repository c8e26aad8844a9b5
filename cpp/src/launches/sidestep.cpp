#include "launches/sidestep.hpp"

#include "launches/corrector.hpp"
#include "launches/nearest_allowed.hpp"
#include "search/limits.hpp"

namespace leadshot {
namespace {

/// Each round against a wall is a series of ray tests in the game.
constexpr int kWallRounds = 7;

/// The same launch, up to just before the wall, if it keeps its rule there.
std::optional<Shot> endedShort(const Problem& problem, const Shot& pass) {
  Shot clear = pass;
  clear.time = 0;
  Shot tried = pass;
  for (double step = pass.time / 2; step > 2e-4 * pass.time; step /= 2) {
    tried.time = clear.time + step;
    if (!meetsWall(problem.request, tried)) clear.time = tried.time;
  }
  const Aim aim{pass.direction, pass.speed};
  Trajectory flight{problem.setup, pass, problem.request.work.budget};
  const LaunchRule& rule = *problem.setup.rule;
  if (!(clear.time > 0 && (abs(rule.excessOf(flight, aim, clear.time)) <= 1e-6 ||
                           rule.nearlyKeeps(flight, clear.time))))
    return std::nullopt;
  return problem.after(pass.delay - problem.delay).fire(clear.time, aim);
}

}  // namespace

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
    if (shot.miss > radius || lateness(request, shot) > 0 || request.work.rayTests <= 0 ||
        meetsWall(request, shot))
      return false;
    radius = shot.miss;
    best = shot;
    return true;
  };

  if (problem.setup.fixedTime == 0) best = endedShort(problem, pass);
  if (best && !(best->miss <= radius)) best.reset();
  if (best) radius = best->miss;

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
    double clear =
        sqrt(greater(0.0, radius * radius - pass.miss * pass.miss)) * (best ? 0.9 : 0.999);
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
