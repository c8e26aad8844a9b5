#include "math/roots.hpp"

namespace leadshot {
namespace {

/// The share of the way from `a` to `b` at which to look next. `c` is the point just dropped.
double nextShare(const Point& a, const Point& b, const Point& c) {
  const double xi = (a.x - b.x) / (c.x - b.x);
  const double phi = (a.y - b.y) / (c.y - b.y);
  const bool monotonic = phi * phi < xi && (1 - phi) * (1 - phi) < 1 - xi;
  if (!monotonic) return 0.5;
  return a.y / (b.y - a.y) * c.y / (b.y - c.y) +
         (c.x - a.x) / (b.x - a.x) * a.y / (c.y - a.y) * b.y / (c.y - b.y);
}

/// From `best` to the vertex of the parabola through the three points. NaN if there is none.
double stepToVertex(const Point& best, const Point& second, const Point& third) {
  const double r = (best.x - second.x) * (best.y - third.y);
  const double q = (best.x - third.x) * (best.y - second.y);
  return ((best.x - third.x) * q - (best.x - second.x) * r) / (2 * (r - q));
}

}  // namespace

Point findRoot(FunctionRef<double(double)> function, Point a, Point b, double tolerance,
               double precision) {
  double share = a.y / (a.y - b.y);
  Point best = abs(a.y) < abs(b.y) ? a : b;
  for (int round = 0; round < kMaxRootRounds && abs(best.y) > tolerance; ++round) {
    const double margin = precision * abs(best.x) / abs(b.x - a.x);
    if (!(margin < 0.5)) break;
    const double x = a.x + bounded(share, margin, 1 - margin) * (b.x - a.x);
    const Point next{x, function(x)};
    if (std::isnan(next.y)) break;

    Point dropped = a;
    if ((next.y < 0) != (a.y < 0)) dropped = std::exchange(b, a);
    a = next;
    best = abs(a.y) < abs(b.y) ? a : b;
    share = nextShare(a, b, dropped);
  }
  return best;
}

Point findMinimum(FunctionRef<double(double)> function, double low, Point best, double high,
                  double precision) {
  constexpr double kGolden = 0.3819660112501051;
  Point second = best;
  Point third = best;
  double step = 0;
  double stepBefore = 0;
  for (int round = 0; round < kMaxRootRounds; ++round) {
    const double least = precision * abs(best.x);
    const double room = best.x - low > high - best.x ? low - best.x : high - best.x;
    if (!(abs(room) > 2 * least)) break;

    const double vertex = stepToVertex(best, second, third);
    const bool trusted =
        abs(vertex) < abs(stepBefore) / 2 && best.x + vertex > low && best.x + vertex < high;
    stepBefore = trusted ? step : room;
    step = trusted ? vertex : kGolden * room;
    if (abs(step) < least) step = std::copysign(least, room);

    const Point next{best.x + step, function(best.x + step)};
    if (next.y < best.y) {
      (step > 0 ? low : high) = best.x;
      third = std::exchange(second, std::exchange(best, next));
      continue;
    }
    (step > 0 ? high : low) = next.x;
    if (next.y <= second.y || second.x == best.x) {
      third = std::exchange(second, next);
    } else if (next.y <= third.y || third.x == best.x || third.x == second.x) {
      third = next;
    }
  }
  return best;
}

}  // namespace leadshot
