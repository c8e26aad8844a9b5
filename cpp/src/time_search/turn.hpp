// The waits of a launcher that may have to turn first.
#pragma once

#include "core/hooks.hpp"

namespace leadshot {

/// Calls `visit` with each wait, shortest first, and the gap of the shot that flies for `time`
/// after it, until it returns false. A launcher that need not turn has one wait, of 0.
inline void forEachTurn(const Problem& problem, double time, double accuracy,
                        FunctionRef<bool(double, const Gap&)> visit) {
  if (problem.request.turns()) return forEachWait(problem, time, accuracy, visit);
  visit(0, gapAt(problem, time, accuracy));
}

/// What `aimFor` gives after a wait that is about the turn to that aim.
inline TimedAim aimAfterTurn(const Problem& problem, FunctionRef<TimedAim(const Problem&)> aimFor) {
  return problem.request.turns() ? aimAfterWait(problem, aimFor) : aimFor(problem);
}

}  // namespace leadshot
