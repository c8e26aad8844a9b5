#include "features/shooting/seeds.hpp"

#include "core/scale.hpp"
#include "flight/bounds.hpp"
#include "setup/setup.hpp"
#include "time_search/slowest.hpp"

namespace leadshot {

bool hasEverySeed(const Problem& problem) {
  return problem.setup.isLaunchGiven && problem.setup.flightEnd == kUnlimited && problem.isSteady();
}

void forEachSeed(const Problem& problem, Arc arc, bool slowestFirst,
                 FunctionRef<bool(const PreviousShot&)> visit) {
  const detail::Setup& setup = problem.setup;
  const Request& request = problem.request;
  const auto offer = [&](const Shot& shot) {
    return visit({shot.direction, shot.time, shot.speed, shot.delay});
  };
  if (hasEverySeed(problem)) return static_cast<void>(setup.rule->findHits(problem, arc, offer));
  detail::Setup simple =
      setupOf({.physics = closedFormFor(setup.options.physics),
               .rule = setup.options.rule,
               .maxTime = lesser(setup.lastTime,
                                 setup.fixedTime > 0 ? kUnlimited : scaleOf(problem).horizon),
               .barrel = setup.options.barrel,
               .inherit = setup.options.inherit,
               .up = setup.up + Vec3{}});
  if (simple.error != nullptr) return;
  simple.turnRate = setup.turnRate;
  simple.mounting = setup.mounting;
  const AimOptions options = withoutJudges(request.options);
  Work work(simple);
  work.budget = kReserveBudget;
  const Request unhindered{simple, request.from, request.course, options, work, request.aimOffset};
  const Problem free(unhindered);
  const auto offerSlowest = [&] {
    const auto [time, aim] = slowestLaunch(free);
    return visit({aim.direction, time, aim.speed});
  };
  if (slowestFirst && (!offerSlowest() || setup.rule->hasOneHit())) return;
  bool hasHit = false;
  simple.rule->findHits(free, arc, [&](const Shot& hit) {
    hasHit = true;
    return offer(hit);
  });
  if (!hasHit && !slowestFirst && !setup.isLaunchGiven) offerSlowest();
}

}  // namespace leadshot
