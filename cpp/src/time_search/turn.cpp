#include "time_search/turn.hpp"
#include "core/hooks.hpp"

namespace leadshot {

Turn::Turn(const Problem& problem)
    : rate(problem.setup.options.turnRate),
      longest(lesser(kPi / rate, kEndOfTime)),
      problem_(problem),
      facing_(unitOr(problem.request.options.facing.value_or(Vec3{}), {})) {}

Vec3 Turn::pointAt(double wait, double time) const {
  if (problem_.request.work.budget < 0) return {};
  return problem_.targetAt(wait + time) - problem_.request.options.shooterVelocity * wait;
}

void forEachTurn(const Problem& problem, double time, double accuracy,
                 FunctionRef<bool(double, const Gap&)> visit) {
  if (problem.request.turns()) return forEachWait(problem, time, accuracy, visit);
  visit(0, gapAt(problem, time, accuracy));
}

TimedAim aimAfterTurn(const Problem& problem, FunctionRef<TimedAim(const Problem&)> aimFor) {
  return problem.request.turns() ? aimAfterWait(problem, aimFor) : aimFor(problem);
}

}  // namespace leadshot
