#pragma once

namespace leadshot {

/// Bounds on how far a curve strays, over a span of time, from the straight line between its ends.
struct Bend {
  double maxPositionError = 0;
  double maxVelocityError = 0;

  /// For a curve whose acceleration is at most `acceleration`.
  static Bend ofCurve(double acceleration, double span) {
    return {acceleration * span * span / 8, acceleration * span / 2};
  }
  friend Bend operator+(const Bend& a, const Bend& b) {
    return {a.maxPositionError + b.maxPositionError, a.maxVelocityError + b.maxVelocityError};
  }
  friend Bend operator*(const Bend& a, double scale) {
    return {a.maxPositionError * scale, a.maxVelocityError * scale};
  }
};

}  // namespace leadshot
