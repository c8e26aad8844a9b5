// Where a flight passes a height.
#pragma once

#include <optional>

#include "core/trajectory.hpp"

namespace leadshot {

/// The time, up to `until`, at which the flight is at `height` above its start: on its way down, or
/// else on its way up.
LEADSHOT_ONLY_WITH(limits)
std::optional<double> timeAtHeight(Trajectory& flight, double height, bool descending,
                                   double until);

}  // namespace leadshot
