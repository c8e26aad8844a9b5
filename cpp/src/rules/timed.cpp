#include "rules/timed.hpp"

#include "time_search/turn.hpp"

namespace leadshot {

bool offerHitsAt(const Problem& problem, double time, Arc arc, HitVisitor visit) {
  const LaunchRule& rule = *problem.setup.rule;
  bool complete = true;
  ShotList late;
  forEachTurn(problem, time, kExact, [&](double wait, const Gap& gap) {
    const Problem turned = problem.after(wait);
    if (turned.isTooClose()) return true;
    const Shot shot = turned.fire(time, rule.obey(turned, aimAcross(turned, gap)));
    complete = complete && (shot.hit() || problem.isProvable());
    if (!shot.hit()) return true;
    return arc == Arc::low || !problem.request.turns() ? visit(shot) : late.add(shot);
  });
  for (std::size_t left = late.count; left > 0 && visit(late.items[left - 1]); --left) {
  }
  return complete && problem.request.work.budget >= 0;
}

}  // namespace leadshot
