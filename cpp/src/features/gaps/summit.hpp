#pragma once

#include "core/trajectory.hpp"

namespace leadshot {

/// The top of a flight that rises at most once, up to `until`. `riseAt` gives the upward velocity
/// after a whole number of strides, and the top is placed on one of those.
Summit summitByRise(Trajectory& flight, double until, double stride,
                    FunctionRef<double(double)> riseAt);

}  // namespace leadshot
