#include "features/shooting/seeds.hpp"

#include "core/scale.hpp"
#include "flight/bounds.hpp"
#include "setup/setup.hpp"
#include "time_search/slowest.hpp"

namespace leadshot {

void forEachSeed(const Problem& problem, Arc arc, bool slowestFirst,
                 FunctionRef<bool(const TimedAim&)> visit) {
  const detail::Setup& setup = problem.setup;
  const Request& request = problem.request;
  if (setup.isLaunchGiven) return;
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
  if (slowestFirst && (!visit(slowestLaunch(free)) || setup.rule->hasOneHit())) return;
  bool hasHit = false;
  simple.rule->findHits(free, arc, [&](const Shot& hit) {
    hasHit = true;
    return visit({hit.time, {hit.direction, hit.speed}});
  });
  if (!hasHit && !slowestFirst) visit(slowestLaunch(free));
}

}  // namespace leadshot
