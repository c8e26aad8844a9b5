// What can forbid a shot that hits.
#pragma once

#include <cstdint>

#include "core/problem.hpp"

namespace leadshot {

/// In the order in which they are tested: the game's own ray test costs most, and comes last.
enum class Breach : std::uint8_t { none, tooFlat, tooSteep, tooFast, ceiling, wall };

/// The launcher's own limits.
Breach breachOf(const detail::Setup& setup, const Shot& shot);
/// Those, and the walls.
Breach breachOf(const Request& request, const Shot& shot);

/// The unit vector with the heading of `direction` and the given pitch.
Vec3 withPitch(const Vec3& direction, const Vec3& up, double pitch);
/// Fires the nearest launch that the launcher can make, and gives it `status`.
Shot fireWithinLimits(const Problem& problem, double time, Vec3 direction, double speed,
                      Status status);
/// The best try in place of a forbidden hit.
Shot refuse(const Request& request, const Shot& shot, Breach breach);

}  // namespace leadshot
