// The nearest launch that a rule allows, and what to fire when nothing hits.
#pragma once

#include "core/launch_rule.hpp"

namespace leadshot {

/// Offers the hits in the order of `arc`. If there is none, it returns the best try.
std::optional<Shot> offerHits(const Problem& problem, Arc arc, HitVisitor visit);

/// For a target at the shooter or inside the barrel.
Shot pointBlank(const Problem& problem);

/// `closest` is the slowest shot. The best try points that way, as far as the rule lets it.
/// `decided` says whether the search showed that there is no hit.
Shot bestTry(const Problem& problem, const Shot& closest, bool decided);

}  // namespace leadshot
