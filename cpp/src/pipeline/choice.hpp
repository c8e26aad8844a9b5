// Picks among the hits.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// The preferred hit that the limits allow, or else the best try.
Shot chooseShot(const Request& request);

/// The first hits that the limits allow.
ShotList listShots(const Request& request);

}  // namespace leadshot
