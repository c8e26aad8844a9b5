// Hits, in any model. Where a gap does not show them all, they are sought among launches.
#pragma once

#include "core/launch_rule.hpp"

namespace leadshot {

/// As LaunchRule::findHits(). Among launches, the order holds only within each stage of the search.
SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit);
/// As LaunchRule::hitNear().
std::optional<Shot> hitNear(const Problem& problem, const PreviousShot& previous);

}  // namespace leadshot
