#include "features/contacts/rebound.hpp"

namespace leadshot {
namespace {

/// Friction ends the bounces within so many, unless the roof is all but level.
constexpr int kMostBouncesAtOnce = 4096;

}  // namespace

Vec3 reboundOff(const Surface& surface, const Vec3& arrival) {
  const double inward = dot(arrival, surface.normal);
  return (arrival - surface.normal * inward) * (1 - surface.friction) +
         surface.normal * (abs(inward) * surface.restitution.value_or(0));
}

Vec3 leavingWithinFall(const detail::Setup& setup, const Surface& surface, Vec3 rebound) {
  for (int bounces = 0;; ++bounces) {
    const double excess = dot(rebound, setup.down) - setup.options.physics.maxFallSpeed;
    if (!(excess > 0)) return rebound;
    const Vec3 cut = rebound - setup.down * excess;
    const double inward = -dot(cut, surface.normal);
    // It must leave by more than rounding.
    const double lack = inward + 1e-9 * length(cut);
    if (!(lack > 0)) return rebound;
    if (inward > 0 && surface.friction > 0 && bounces < kMostBouncesAtOnce) {
      rebound = reboundOff(surface, cut);
      continue;
    }
    // They tend to a fall along the roof.
    const Vec3 level = across(surface.normal, setup.down);
    return cut + level * (lack / greater(dot(level, level), 1e-9));
  }
}

bool fallsAlong(const detail::Setup& setup, const Vec3& normal, const Vec3& arrival) {
  return setup.flight.dt == 0 &&
         dot(arrival, setup.down) >= setup.options.physics.maxFallSpeed * (1 - 1e-9) &&
         abs(dot(arrival, normal)) < 1e-4 * length(arrival);
}

}  // namespace leadshot
