// Bounds on a turret's two equations over a rectangle of waits and flight times, as
// time_search/chord.hpp has them for one equation over a span.
#pragma once

#include <array>

#include "features/turrets/turn.hpp"
#include "time_search/curvature_estimate.hpp"

namespace leadshot {

/// Both equations at one wait and time.
struct Node {
  double wait;
  Sample sample;
  Vec3 direction;
  double lateness;
};

/// The corner at index 1 has the later wait, that at 2 the later time, and that at 3 both.
using Corners = std::array<const Node*, 4>;

class Cell {
 public:
  /// No offset over `longest` counts.
  Cell(const Corners& corners, const CurvatureEstimate& error, const Turn& turn, double longest);

  /// Whether it holds no root.
  bool isEmpty() const { return empty_; }
  /// Whether it holds at most one, to which Newton's method will lead.
  bool isRegular() const { return regular_; }
  /// Whether the angle of the turn jumps in it.
  bool holdsJump() const { return jump_ > 0; }
  /// Where the root would be if both equations were linear, as shares of the wait and of the time.
  std::array<double, 2> likelyRoot() const { return root_; }

 private:
  bool empty_ = true;
  bool regular_ = false;
  double jump_ = 0;
  std::array<double, 2> root_{0.5, 0.5};
};

}  // namespace leadshot
