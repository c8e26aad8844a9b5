// The end of a search, for models that prove no bounds.
#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

/// Whether every launch at up to `speed` has sunk below the target for good by `time`.
bool hasSunkBelowTarget(const Problem& problem, double speed, double time);

}  // namespace leadshot
