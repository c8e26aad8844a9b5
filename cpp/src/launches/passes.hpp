// A flight among surfaces can pass its target many times, each by another route.
#pragma once

#include "core/problem.hpp"
#include "core/trajectory.hpp"

namespace leadshot {

struct RoughPass {
  double time;
  double miss;
  /// As in an Attempt.
  double route;
};

/// Each local minimum of the distance until `end` and within so many bounces, or only the end under
/// a fixed time. `extent` grows along each axis that the flight or the target uses.
void forEachPass(const Problem& problem, Trajectory& flight, double end, int mostBounces,
                 Vec3& extent, FunctionRef<void(const RoughPass&)> visit);

double routeUntil(Trajectory& flight, double time);

inline bool isSameRoute(double a, double b) { return abs(a - b) < 0.25; }

}  // namespace leadshot
