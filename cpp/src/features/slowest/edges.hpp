#pragma once

#include <optional>

#include "time_search/limits.hpp"

namespace leadshot {

/// Replaces `found` by any slower allowed hit that lies just on this limit of the launch's angles
/// or speed. A walk misses a window of no width, and waits that fit only between two of its
/// samples.
void lowerToEdge(const Problem& problem, Breach limit, std::optional<Shot>& found);

}  // namespace leadshot
