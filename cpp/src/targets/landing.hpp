// A target that falls, lands on a floor, and then runs on level.
#pragma once

#include "leadshot/target.hpp"

namespace leadshot {

struct LandingTarget {
  /// One that never rises to `floor` lands at the height that it has now.
  LandingTarget(const MovingTarget& target, const Vec3& up, double floor);

  /// Above the floor.
  double heightAt(double t) const { return t < time ? height + (rise + lift * t / 2) * t : 0; }

  /// The point on the floor under it.
  MovingTarget shadow;
  Vec3 up;
  /// The upward parts of its position, velocity and acceleration now.
  double height;
  double rise;
  double lift;
  /// Of the landing. Infinite if there is none.
  double time;
};

}  // namespace leadshot
