// The solver in time, for a model that has a gap. An aim goes: seed from `previous` → the model's
// direct solve → search what is left → limits → best try. The rule runs the two in the middle.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// A hit that differs from the previous one by less than this is that one's arc.
inline constexpr double kSameArc = 0.1;

/// How unlike a hit is to the previous one.
inline double changeFrom(const PreviousShot& previous, const Vec3& direction, double time) {
  return length(direction - previous.direction) +
         abs(time - previous.time) / (time + previous.time);
}

/// The preferred hit that the limits allow, or else the best try.
Shot chooseShot(const Request& request);
/// The same, without the hits that the gap does not show.
Shot chooseAmongRoots(const Request& request);

/// The first hits that the limits allow.
LEADSHOT_ONLY_WITH(arcs) void listShots(const Request& request, ShotList& list);

}  // namespace leadshot
