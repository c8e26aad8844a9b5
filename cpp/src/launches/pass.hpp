// The allowed launch that passes nearest: for `radius`, and for the best try where there is no gap.
#pragma once

#include <optional>

#include "core/problem.hpp"

namespace leadshot {

/// Under the rule and the launcher's own limits, from `seed` and from a fan. It is out of range
/// unless it happens to hit. `problem` is that before any turn.
std::optional<Shot> nearestAllowed(const Problem& problem, const std::optional<TimedAim>& seed);

/// In place of a `pass` that meets a wall, the nearest within `radius` that does not.
std::optional<Shot> clearOfWalls(const Problem& problem, const Shot& pass, double radius);

}  // namespace leadshot
