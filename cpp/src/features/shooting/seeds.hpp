// The launches that a search tries first: the hits of a simpler flight, which has a closed form.
#pragma once

#include "core/launch_rule.hpp"

namespace leadshot {

/// Gives a few, the likeliest first, until `visit` returns false. They pay the limits no heed.
void forEachSeed(const Problem& problem, Arc arc, bool slowestFirst,
                 FunctionRef<bool(const TimedAim&)> visit);

}  // namespace leadshot
