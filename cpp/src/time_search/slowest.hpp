#pragma once

#include <optional>

#include "core/problem.hpp"

namespace leadshot {

/// To this share, a best try needs the time of the slowest shot.
inline constexpr double kBestTryPrecision = 3e-3;

/// The least-speed launch by the complete search, ignoring limits and walls. Nothing where a longer
/// flight is always slower. `precision` is that of its time, in a model that pays for each digit.
std::optional<TimedAim> searchSlowest(const Problem& problem, double precision);

/// By the model's direct solve, or else by that search. Where a longer flight is always slower, it
/// is the slowest within the scale's patience, or the soonest after that within `maxSpeed`.
TimedAim slowestLaunch(const Problem& problem);

}  // namespace leadshot
