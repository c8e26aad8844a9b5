// The waits of a launcher that may have to turn first.
#pragma once

#include "core/hooks.hpp"
#include "core/mounting.hpp"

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

/// For a best try that was made for the launch of `planned`: a wait that is just its turn. On a
/// mount, it keeps the nearest allowed bearing.
inline TurnedAim settledTurn(const Problem& planned, const Aim& aim) {
  if (planned.setup.mounting != nullptr) return settledOnMount(planned, aim);
  const Request& request = planned.request;
  return {request.turns() ? Problem(request, waitFor(planned, aim.direction)) : planned, aim};
}

}  // namespace leadshot
