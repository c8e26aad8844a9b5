// Finds a place on a path.
#pragma once

#include "leadshot/physics.hpp"
#include "leadshot/target.hpp"
#include "math/vectors.hpp"

namespace leadshot {

/// A straight stretch of a path. Its distances count on through the laps of a loop. Beyond the
/// ends of an open path are two endless legs with no heading.
struct Leg {
  Vec3 anchor;
  /// The distance at `anchor`.
  double anchorDistance = 0;
  Vec3 heading;
  double first = 0;
  double last = 0;

  /// Counted from `origin`, on the leg's line.
  Vec3 offsetAt(double distance, const Vec3& origin) const {
    return (anchor - origin) + heading * (distance - anchorDistance);
  }
};

/// Its cost does not grow with the path, unless the legs differ wildly in length.
Leg legAt(const Path& path, double distance);

/// When the target leaves by the end that it heads for. One that stands still heads forward.
inline double exitTime(const PathTarget& target) {
  const Path& path = *target.path;
  if (!path.exit || path.loop) return kUnlimited;
  const double left = target.speed < 0 ? target.distance : path.length() - target.distance;
  return left > 0 ? left / abs(target.speed) : 0;
}

}  // namespace leadshot
