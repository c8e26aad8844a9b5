// The end of a search, for models that prove no bounds.
#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

/// Whether a launch at `airspeed` straight up has sunk below the target for good by `time`.
bool hasSunkBelowTarget(const Problem& problem, double airspeed, double time);

/// An airspeed that no launch at `speed` climbs faster than. The margin is for slanted shots, which
/// sink a little slower under drag.
inline double airspeedAbove(const Problem& problem, double speed) {
  return 1.25 * (speed + length(problem.inherited) + length(problem.setup.options.physics.wind));
}

}  // namespace leadshot
