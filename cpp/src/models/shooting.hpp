// Aiming a flight that has no closed form, by the shooting method: Newton's method on the launch,
// with a simulated flight in each round.
#pragma once

#include <optional>

#include "core/gap.hpp"

namespace leadshot {

/// The fastest launch that is simulated. Beyond it, the gap goes on in a straight line, so that
/// each time has one.
double simulatedSpeedLimit(const Problem& problem, const Scale& scale);

Gap simulatedGap(const Problem& problem, const Scale& scale, double time, const Vec3* near);

/// The low arc at a fixed speed, when the target is too slow for another hit to come before it.
std::optional<Shot> quickSimulatedHit(const Problem& problem);

}  // namespace leadshot
