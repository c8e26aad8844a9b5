// The search for hits among launches.
#pragma once

#include "launches/found_hits.hpp"

namespace leadshot {

struct HuntReport {
  SearchReport report;
  /// Whether some launch under the rule nearly hit.
  bool cameClose;
};

/// Offers what it adds to `hits`. If it is `seeded`, the seeds have been tried already.
HuntReport hunt(const Problem& problem, Arc arc, FoundHits& hits, bool seeded);

/// What such a search leaves of the budget, for the best try.
int sparedIn(const Problem& problem);

}  // namespace leadshot
