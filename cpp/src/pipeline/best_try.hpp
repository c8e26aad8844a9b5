// What to fire when nothing hits.
#pragma once

#include "core/launch_rule.hpp"
#include "time_search/limits.hpp"

namespace leadshot {

/// For a search that found no hit. `problem` is that before any turn.
Shot bestTry(const Problem& problem, const SearchReport& report);

/// In place of a hit that a limit forbids.
Shot refuse(const Request& request, const Shot& hit, Breach breach);

/// Straight at the target, for when nothing better is finite.
Shot lastResort(const Problem& problem, Status status);

}  // namespace leadshot
