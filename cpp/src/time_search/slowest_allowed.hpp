#pragma once

#include <optional>

#include "core/problem.hpp"

namespace leadshot {

/// The slowest hit that the limits and walls allow, after any turn. The search starts from
/// `slowest`, which ignores them. `problem` is that before the turn.
std::optional<Shot> slowestAllowed(const Problem& problem, const TimedAim& slowest);

}  // namespace leadshot
