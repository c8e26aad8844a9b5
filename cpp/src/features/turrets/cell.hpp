// Bounds on a turret's two equations over a rectangle of waits and flight times, as
// search/chord.hpp has them for one equation over a span.
#pragma once

#include <array>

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
  /// `turned` is the angle that the launcher turns from the first wait to the last. No
  /// offset over `longest` counts.
  Cell(const Corners& corners, const CurvatureEstimate& error, double turned, double longest);

  /// Whether it holds no root.
  bool isEmpty() const { return empty_; }
  /// Whether it holds at most one, to which Newton's method will lead.
  bool isRegular() const { return regular_; }
  /// Where the root would be if both equations were linear, as shares of the wait and of the time.
  std::array<double, 2> likelyRoot() const { return root_; }

 private:
  bool empty_ = true;
  bool regular_ = false;
  std::array<double, 2> root_{0.5, 0.5};
};

}  // namespace leadshot
