// When bounces have died out. docs/method.md lists the thresholds.
#pragma once

#include "math/vectors.hpp"

namespace leadshot {

/// A game's steps can keep a hop going for ever, at a rebound of up to so many steps' push.
inline constexpr double kJitterSteps = 6;
/// The cosine from which two contacts count as being with one surface.
inline constexpr double kSameSide = 0.99;
/// A slide looks for what a cast has found up to so many of the lowest hops beneath it.
inline constexpr double kProbeHops = 4;

struct Impact {
  Vec3 normal;
  Vec3 arrival;
  Vec3 rebound;
  /// The acceleration of a projectile at rest.
  Vec3 push;
  /// A hop that is no higher than this is none.
  double lowestHop;
};

class Settling {
 public:
  /// Takes each bounce in turn.
  bool diesOut(const Impact& impact, double dt);

 private:
  Vec3 normal_;
  /// Along that normal: the fastest arrival in a row of bounces on it, and the last rebound.
  double hardest_ = 0;
  double lastRebound_ = 0;
};

}  // namespace leadshot
