#pragma once

#include <optional>

#include "core/problem.hpp"

namespace leadshot {

/// The slowest hit that the limits and walls allow, after any turn. The slowest of all flies for
/// `time`, and is forbidden. `problem` is that before the turn.
std::optional<Shot> slowestAllowed(const Problem& problem, double time);

}  // namespace leadshot
