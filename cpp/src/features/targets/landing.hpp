// A target that falls, lands on a floor, and then runs on level.
#pragma once

#include "leadshot/target.hpp"

namespace leadshot {

struct LandingTarget {
  /// One that never rises to `floor` lands at the height that it has now.
  LandingTarget(const MovingTarget& target, const Vec3& up, double floor);

  /// Above where it starts, since a height above a far floor would lose digits.
  double climbAt(double t) const { return t < time ? (rise + lift * t / 2) * t : -height; }

  /// Its motion across up, from where it starts.
  MovingTarget level;
  /// The point on the floor under it.
  MovingTarget shadow;
  Vec3 up;
  /// Above the floor, and the upward parts of its velocity and acceleration, now.
  double height;
  double rise;
  double lift;
  /// Of the landing. Infinite if there is none.
  double time;
};

}  // namespace leadshot
