// What the solver needs to know of a target. Times count from now.
#pragma once

#include "leadshot/physics.hpp"
#include "leadshot/target.hpp"
#include "math/bend.hpp"

namespace leadshot {

struct LandingTarget;

/// A target is a polynomial trend plus a bounded wobble.
struct Trend {
  MovingTarget centre;
  /// The target never leaves the centre by more than this.
  double wobble = 0;
  /// The greatest speed of the wobble.
  double wobbleSpeed = 0;
  /// The time after which the wobble repeats.
  double lap = kUnlimited;
  /// False when nothing is known beyond the present, so that only sampling can tell.
  bool known = true;
};

/// A target as it is now, from the shooter. It may also stray from that course at up to
/// `turnSpeed`.
struct Sighting {
  MovingTarget offset;
  double turnSpeed = 0;
};

/// A target, and what takes its place when it has a floor to land on.
struct Course {
  const Target& target;
  const LandingTarget* landing = nullptr;
};

inline MovingTarget advanced(const MovingTarget& target, double time) {
  return {target.position + (target.velocity + target.acceleration * (time / 2)) * time,
          target.velocity + target.acceleration * time, target.acceleration};
}

inline MovingTarget seenFrom(const MovingTarget& target, const Vec3& origin) {
  return {target.position - origin, target.velocity, target.acceleration};
}
inline Vec3 runnerOffset(const MovingTarget& target, double time, const Vec3& origin) {
  return advanced(seenFrom(target, origin), time).position;
}

/// The smooth motion that meets a stepped target on each whole step. `lead` is Setup::targetLead.
inline MovingTarget asStepped(const MovingTarget& target, double lead) {
  return {target.position, target.velocity + target.acceleration * lead, target.acceleration};
}
/// Any other form stays as it is.
Target asStepped(const Target& target, double lead);

bool isValid(const Target& target);
/// It cannot be hit after this time.
double goneAfter(const Target& target);
/// Counted from `origin`, which keeps the digits when both are far from zero.
Vec3 offsetAt(const Course& course, double time, const Vec3& origin);
Trend trendOf(const Course& course, const Vec3& origin);
/// The bend of the wobble alone.
Bend wobbleBend(const Course& course, double from, double to);
/// The time of a sharp turn near `time`, or NaN.
double cornerNear(const Course& course, double time);

}  // namespace leadshot
