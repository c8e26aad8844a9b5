// The hits of a launcher that has to turn first: the roots of a cone in wait and flight time.
#pragma once

#include <optional>

#include "core/cone.hpp"
#include "time_search/turn.hpp"

namespace leadshot {

struct TurnedRoot {
  double wait;
  Gap gap;

  double landing() const { return wait + gap.time; }
};

/// Newton's method on both together. Nothing if it strays by more than `waitLeash` or `timeLeash`.
/// `accuracy` is that of its first gap.
std::optional<TurnedRoot> refineTurnedRoot(const Problem& problem, const Cone& cone, double wait,
                                           double time, double waitLeash, double timeLeash,
                                           double accuracy);

/// Calls `visit` for each root until it returns false: the first to land first for the low arc,
/// and the longest flight first for the high. Returns false if the search gave up on some part.
bool forEachTurnedRoot(const Problem& problem, const Cone& cone, Arc order,
                       FunctionRef<bool(const TurnedRoot&)> visit);

}  // namespace leadshot
