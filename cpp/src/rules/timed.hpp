// For rules that choose a flight time. Only a turret can then have several hits.
#pragma once

#include "core/launch_rule.hpp"

namespace leadshot {

/// Offers the hits that fly for `time`, in the order of `arc`. Returns whether each launch that it
/// found did hit.
bool offerHitsAt(const Problem& problem, double time, Arc arc, HitVisitor visit);

}  // namespace leadshot
