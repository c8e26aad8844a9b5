// When bounces have died out. docs/flights.md states it for users.
#pragma once

#include "math/vectors.hpp"

namespace leadshot {

class Settling {
 public:
  struct Impact {
    Vec3 normal;
    Vec3 arrival;
    Vec3 rebound;
    /// The acceleration of a projectile at rest.
    Vec3 push;
    /// A hop that is no higher than this is none.
    double lowestHop;
  };

  /// Takes each bounce in turn.
  bool diesOut(const Impact& impact, double dt);

 private:
  Vec3 normal_;
  /// Along that normal: the fastest arrival in a row of bounces on it, and the last rebound.
  double hardest_ = 0;
  double lastRebound_ = 0;
  double fastest_ = 0;
};

}  // namespace leadshot
