// The gap of a model that finds a launch by inversions in one dimension. A barrel adds barrel/speed
// times the launch to the end of the flight, and that factor is the lever.
#pragma once

#include "core/gap.hpp"

namespace leadshot {

struct Inversion {
  /// The velocity v for which  flight(v) + lever·v  is the goal.
  Vec3 velocity;
  /// How that sum grows with v, along the direction in which it grows least.
  double leastSlope = kUnlimited;
  /// The sum of each part of the launcher's own launch, squared, over its slope.
  double give = 0;

  void addSlope(double own, double slope) {
    leastSlope = lesser(leastSlope, slope);
    give += own * own / slope;
  }
};

/// `invert` takes a goal, a lever of at least `leastLever`, and the last velocity as a guess. That
/// is `last`, which this keeps up to date.
Gap leveredGap(const Problem& problem, const Vec3& point, double time, double carry,
               double leastLever, Vec3& last,
               FunctionRef<Inversion(const Vec3&, double, const Vec3&)> invert);

}  // namespace leadshot
