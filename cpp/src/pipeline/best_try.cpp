#include "pipeline/best_try.hpp"

#include "pipeline/limits.hpp"
#include "search/slowest.hpp"

namespace leadshot {

Shot pointBlank(const Problem& problem) {
  const Vec3 level = perpendicular(problem.setup.up);
  const Vec3 facing = unitOr(problem.request.options.facing.value_or(level), level);
  return fireWithinLimits(problem, 0, unitOr(problem.start, facing),
                          problem.setup.rule->leastSpeed(problem.setup), Status::tooClose);
}

Shot bestTry(const Problem& problem, const Shot& closest, bool decided) {
  const Aim aim = problem.setup.rule->obey(problem, {closest.direction, closest.speed});
  return fireWithinLimits(problem, closest.time, aim.direction, aim.speed,
                          decided ? Status::outOfRange : Status::unresolved);
}

std::optional<Shot> offerHits(const Problem& problem, Arc arc, HitVisitor visit) {
  if (problem.isTooClose()) return pointBlank(problem);
  bool offered = false;
  const SearchReport report = problem.setup.rule->findHits(problem, arc, [&](const Shot& hit) {
    offered = true;
    return visit(hit);
  });
  if (offered) return std::nullopt;
  return bestTry(problem, report.nearest ? *report.nearest : slowestShot(problem), report.complete);
}

}  // namespace leadshot
