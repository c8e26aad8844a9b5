// The search for hits among surfaces. Each near pass of a spread of launches is a seed, unless a
// launch beside it passes nearer by the same route.
#pragma once

#include "launches/corrector.hpp"
#include "launches/found_hits.hpp"

namespace leadshot {

/// From a seed to the hit nearby, or as near to one as it came.
Attempt bankFrom(Corrector& corrector, const Spot& seed);

/// `catchFrom` settles a seed and keeps its hit. Where the slowest hit is preferred, it also lowers
/// `slowest`, past which no launch is tried.
void searchBanks(LaunchSpace& space, FoundHits& hits, FunctionRef<Attempt(const Spot&)> catchFrom,
                 const double& slowest);

}  // namespace leadshot
