#pragma once

#include "leadshot/detail/setup.hpp"

namespace leadshot {

/// For each axis of a search among launches. Known forces leave only a few hits to find, and a
/// whole gap leaves only the nearest pass.
inline constexpr double kSamplesOfKnownForces = 64;
inline constexpr double kSamplesPastWholeGap = 12;

/// Checks a launcher's options, and works out what all its shots share.
detail::Setup setupOf(const LauncherOptions& options);

/// What the solvers need to know of the physics. The model may then change it.
void describeFlights(detail::Setup& setup);

/// The same launcher, with no limit but `maxTime`. A search of it tries only its seeds.
detail::Setup withoutLimits(detail::Setup setup);

bool isValid(const AimOptions& options);

inline bool isMaterial(const std::optional<double>& restitution, double friction) {
  const double bounce = restitution.value_or(0);
  return bounce >= 0 && bounce <= kMaxMagnitude && friction >= 0 && friction <= 1;
}

}  // namespace leadshot
