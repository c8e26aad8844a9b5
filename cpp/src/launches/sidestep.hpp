// Within a `radius`, a shot may get past a wall that stops the one at the centre.
#pragma once

#include <optional>

#include "core/problem.hpp"

namespace leadshot {

/// In place of a `pass` that meets a wall, the nearest within `radius` that does not.
std::optional<Shot> clearOfWalls(const Problem& problem, const Shot& pass, double radius);

}  // namespace leadshot
