#pragma once

#include <optional>

#include "search/limits.hpp"

namespace leadshot {

/// The slowest allowed hit that lies just on a limit of the pitch, or on `maxSpeed`. A walk
/// through the flight times misses a window of no width, and all but one of a turret's waits.
std::optional<Shot> slowestOnEdge(const Problem& problem, Breach limit);

}  // namespace leadshot
