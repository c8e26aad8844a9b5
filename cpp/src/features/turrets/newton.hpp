// Newton's method on a turret's wait and flight time together.
#pragma once

#include "core/hooks.hpp"
#include "features/turrets/turn.hpp"

namespace leadshot {

Sample sampleAfter(const Problem& problem, const Turn& turn, const Cone& cone, double wait,
                   double time, double accuracy);

/// Nothing if it strays by more than `waitLeash` or `timeLeash`. `accuracy` is that of its first
/// gap.
std::optional<TurnedRoot> refineTurnedRoot(const Problem& problem, const Cone& cone, double wait,
                                           double time, double waitLeash, double timeLeash,
                                           double accuracy);

}  // namespace leadshot
