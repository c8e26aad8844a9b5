// What a rule picks from a curve of hits.
#pragma once

#include "launches/curve.hpp"
#include "launches/found_hits.hpp"

namespace leadshot {

/// Adds the hits that keep the rule between the sample at `index` and the one or two before it.
void catchRoots(HitCurve& curve, Corrector& corrector, std::size_t index, FoundHits& hits);

/// Follows a curve that has been started both ways. Adds its slowest hit, and the slowest that the
/// limits and walls allow. Returns the speed of that one.
double catchSlowest(HitCurve& curve, Corrector& corrector, FoundHits& hits);

}  // namespace leadshot
