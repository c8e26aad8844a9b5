// Roots and minima of a function of one number, inside a bracket.
#pragma once

#include "leadshot/function_ref.hpp"
#include "math/lanes.hpp"

namespace leadshot {

inline constexpr int kMaxRootRounds = 200;

struct Point {
  double x;
  double y;
};

/// Where the function, whose sign differs at `a` and `b`, is nearest to 0. It stops when |y| is
/// within `tolerance`, or when the bracket is narrower than `precision`·|x|.
/// Chandrupatla's method (1997): inverse quadratic steps where they are safe, and else bisection.
Point findRoot(FunctionRef<double(double)> function, Point a, Point b, double tolerance,
               double precision = 4e-16);

/// A function's value and slope. Toward its root, it goes on for `untilJump` and then jumps.
struct Tangent {
  double y;
  double slope;
  /// A smaller |y| is a root.
  double tolerance;
  double untilJump = INFINITY;
};

/// Where a rising function passes 0, from `x` between `low` and `high`, which may be infinite.
/// Safeguarded Newton (rtsafe): it bisects where a step would leave the bracket, or gains little.
/// `function` gives a Tangent. It is inlined, which takes fewer bytes than a FunctionRef does.
double findRootByNewton(const auto& function, double low, double x, double high) {
  // The first steps may overshoot a corner, so they need not halve the residual.
  constexpr int kFreeRounds = 3;
  double lastY = 0;
  for (int round = 0; round < kMaxRootRounds; ++round) {
    const auto [y, slope, tolerance, untilJump] = function(x);
    if (!(abs(y) > tolerance)) return std::isnan(y) ? y : x;
    const double step = -y / slope;
    // No root lies before a jump that the step would pass.
    const double edge = abs(step) > untilJump ? x + std::copysign(untilJump, step) : x;
    (y < 0 ? low : high) = edge;
    if (!(high - low > 1e-13 * abs(edge))) return edge;
    const bool slow = round >= kFreeRounds && high - low < INFINITY && abs(y) > abs(lastY) / 2;
    x = x + step > low && x + step < high && !slow ? x + step : (low + high) / 2;
    lastY = y;
  }
  return x;
}

/// A local minimum between `low` and `high`, no higher than `best`, which lies between them.
/// Brent's method (1973): parabolas where they are safe, and else golden sections.
Point findMinimum(FunctionRef<double(double)> function, double low, Point best, double high,
                  double precision);

}  // namespace leadshot
