// Bounds on a cone between two samples.
#pragma once

#include "core/cone.hpp"

namespace leadshot {

/// What the flight and the target's known motion contribute.
ConeBend bendBetween(const Problem& problem, const Cone& cone, const Sample& a, const Sample& b);

/// The excess if side and radius ran straight from one sample to the other. It is convex.
class Chord {
 public:
  Chord(const Sample& a, const Sample& b);

  /// The share of the way at which it is least, and its value there.
  double lowestShare() const { return lowestShare_; }
  double lowest() const { return lowest_; }
  /// Whether the true excess only rises or only falls.
  bool isMonotonic(const ConeBend& bend) const;

 private:
  const Sample& a_;
  const Sample& b_;
  double sideChange_;
  double firstSlope_;
  double lastSlope_;
  double lowestShare_;
  double lowest_;
};

}  // namespace leadshot
