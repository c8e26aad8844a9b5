#include "contacts/rebound.hpp"

namespace leadshot {
namespace {

/// Friction ends the bounces within so many, or is too weak to count.
constexpr int kMostBouncesAtOnce = 256;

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
    if (inward > 0 && bounces < kMostBouncesAtOnce) {
      rebound = reboundOff(surface, cut);
      continue;
    }
    // They tend to a fall along the roof.
    const Vec3 level = across(surface.normal, setup.down);
    return cut + level * (lack / greater(dot(level, level), 1e-9));
  }
}

}  // namespace leadshot
