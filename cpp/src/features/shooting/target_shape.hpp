// The target as a box that is rounded by a radius, and what reaches it.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

struct TargetShape {
  explicit TargetShape(const AimOptions& options)
      : extent(options.extent.value_or(Vec3{})),
        radius(options.radius.value_or(0)),
        blast(options.blast.value_or(0)) {}

  /// From the shape to a point at this offset from its centre. It is at most 0 inside.
  double distanceTo(const Vec3& offset) const;
  /// Whether such a point touches it. `tolerance` is what a hit on a centre may miss by.
  bool holds(const Vec3& offset, double tolerance) const;
  /// To such a point, from the nearest that lies a little inside the shape.
  Vec3 offsetFromInside(const Vec3& offset) const;
  /// The farthest from the centre that a shot can be a hit.
  double reach() const { return length(extent) + radius + blast; }

  Vec3 extent;
  double radius;
  double blast;
};

/// Whether nothing solid lies between a burst and the nearest point of the target. `offset` is from
/// the target's centre to the burst, and `normal` that of the flight's last contact, or zero.
bool isExposed(const Problem& problem, double time, const Vec3& offset, const Vec3& normal);

}  // namespace leadshot
