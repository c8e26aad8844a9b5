// The hits that a gap does not show: those of a clamped launch, those beside a jump of the flight,
// and those within a `radius`. They are sought among launches.
#pragma once

#include "core/launch_rule.hpp"

namespace leadshot {

/// As LaunchRule::findHits(). A root that misses when it is flown is refined to the hit beside it.
SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit);

/// After findHits().
bool mayHaveHitsPastGap(const Problem& problem);

/// For when no root is an allowed hit: a hit that the gap has hidden, or else a best try.
Shot searchPastGap(const Problem& problem, Arc arc, const Shot& bestTry);

/// That of `miss`, or `unresolved` if a jump of the flight can account for it.
Status statusOfMiss(const detail::Setup& setup, const Shot& miss);

}  // namespace leadshot
