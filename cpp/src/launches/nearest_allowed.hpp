// The allowed launch that passes nearest: for `radius`, and for the best try where there is no gap.
#pragma once

#include <optional>

#include "launches/space.hpp"

namespace leadshot {

/// Under the rule and the launcher's own limits, from `seed` and from a fan. It is out of range
/// unless it happens to hit. `problem` is that before any turn.
std::optional<Shot> nearestAllowed(const Problem& problem, const std::optional<TimedAim>& seed);

/// Whether it is exact, and keeps the rule and the launcher's limits.
bool isAllowed(const LaunchSpace& space, const Attempt& attempt);
/// The Shot of an attempt that misses by so much. Only a flight that jumps is flown again, to be
/// kept off the edge of a jump.
Shot flownShot(const Problem& problem, const Attempt& attempt, double miss);

}  // namespace leadshot
