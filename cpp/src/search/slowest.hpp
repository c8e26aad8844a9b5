#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// The least-speed shot, ignoring limits and walls.
Shot slowestShot(const Problem& problem);

/// The shot with the least launch speed, by the complete search. It is a hit unless that gave up.
Shot searchSlowest(const Problem& problem);

}  // namespace leadshot
