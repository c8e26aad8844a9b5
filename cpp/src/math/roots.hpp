// Roots and minima of a function of one number, inside a bracket.
#pragma once

#include <limits>

#include "leadshot/function_ref.hpp"

namespace leadshot {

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
  double untilJump = std::numeric_limits<double>::infinity();
};

/// Where a rising function passes 0, from `x` between `low` and `high`, which may be infinite.
/// Safeguarded Newton (rtsafe): it bisects where a step would leave the bracket, or gains little.
double findRootByNewton(FunctionRef<Tangent(double)> function, double low, double x, double high);

/// A local minimum between `low` and `high`, no higher than `best`, which lies between them.
/// Brent's method (1973): parabolas where they are safe, and else golden sections.
Point findMinimum(FunctionRef<double(double)> function, double low, Point best, double high,
                  double precision);

}  // namespace leadshot
