// Motion along one line, in closed pieces: an axis of a flight, or the speed of a straight one.
#pragma once

#include "flight/linear.hpp"

namespace leadshot {

using detail::Ramp;

struct RampState {
  double position = 0;
  /// In steps, that of the segment.
  double velocity = 0;
  /// How each of the two changes with the velocity at launch.
  double positionSlope = 0;
  double velocitySlope = 1;
  /// By how much the launch can sink and rise before the position jumps.
  double roomBelow = kUnlimited;
  double roomAbove = kUnlimited;
  /// Whether the velocity was zero on a whole step, so that rounding says when the pull changes.
  bool isTied = false;
};

/// Along a unit axis, with the physics' drag, wind and pull. It has no clamps yet.
Ramp rampAlong(const Vec3& axis, const detail::Setup& setup);

/// Each piece is taken from `budget`. When that runs out, the position is NaN. A flight that
/// `isUnderWay` has its first step behind it.
RampState rampAt(const Ramp& ramp, double launch, double time, int& budget,
                 bool isUnderWay = false);

/// A launch velocity, and the slope of what it was solved for.
struct RampLaunch {
  double velocity;
  double slope;
};

/// The launch v for which position + lever·v = `goal`. So that there always is one, a launch past
/// the upper clamp counts as going a little farther, and a jump as belonging to its edge.
RampLaunch rampLaunchFor(const Ramp& ramp, double goal, double time, double lever, double guess,
                         int& budget);

}  // namespace leadshot
