// The positions of a flight that a game has recorded, one for each step.
#pragma once

#include <span>

#include "math/vectors.hpp"

namespace leadshot {

struct Positions {
  /// Positions that lag by a step, as Bullet's motion states do, have the launch point twice. One
  /// is dropped, unless the launch had no velocity.
  Positions(std::span<const Vec3> recorded, const Vec3& velocity);

  std::size_t steps() const { return points.size() - 1; }
  Vec3 moveOf(std::size_t step) const { return points[step + 1] - points[step]; }

  std::span<const Vec3> points;
  /// The farthest from the launch point.
  double travel = 0;
  /// The most that one rounding moves a point, and that all of them can explain of a misfit.
  double rounding = 0;
  double tolerance = 0;
};

}  // namespace leadshot
