// The launches that a search tries first: the hits of a simpler flight, which has a closed form.
#pragma once

#include "core/launch_rule.hpp"

namespace leadshot {

/// Gives a few, the likeliest first, until `visit` returns false. They pay the limits no heed.
void forEachSeed(const Problem& problem, Arc arc, bool slowestFirst,
                 FunctionRef<bool(const PreviousShot&)> visit);

/// How far a steady target moves over the delays that may be chosen, as the shooter sees it.
Vec3 sweepOf(const Problem& problem);
/// Whether its seeds are all the nearest passes that there are, as for a given launch in free
/// flight.
bool hasEverySeed(const Problem& problem);

}  // namespace leadshot
