#pragma once

#include <optional>

#include "search/limits.hpp"

namespace leadshot {

/// The slowest allowed hit that lies just on a limit of the pitch, or on `maxSpeed`. A turret's
/// hits lie on several curves, and a walk along one of them does not come by the others.
std::optional<Shot> slowestOnEdge(const Problem& problem, Breach limit);

}  // namespace leadshot
