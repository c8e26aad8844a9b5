// features/surfaces has these, which only a physics with planes calls.
#pragma once

#include "features/contacts/leg.hpp"
#include "features/contacts/touch.hpp"

namespace leadshot {

/// How far the centre stays from a plane with this unit normal.
inline double standOff(const Collisions& collisions, const Vec3& normal) {
  return collisions.radius + dot({abs(normal.x), abs(normal.y), abs(normal.z)}, collisions.extent);
}

/// The first plane that a leg meets within `span`, which is whole steps in a leg with corners. In
/// that time its velocity along any line must change sign at most once.
///
/// A flight whose `origin` is in front of a plane never gets behind it, whatever rounding does.
std::optional<Touch> firstPlane(LegPath& path, double span, const Collisions& collisions,
                                const Vec3& origin);

/// A little less than the distance to the nearest plane, on either side of it.
double clearanceOf(const Vec3& point, const Collisions& collisions,
                   const Surface* except = nullptr);
/// A bound on the length of a move, which needs no square root.
inline double mostWay(const Vec3& velocity, double span) {
  return (abs(velocity.x) + abs(velocity.y) + abs(velocity.z)) * span;
}

/// A straight move, or what is left of one. `end` is as the game has rounded it.
struct Move {
  Vec3 start;
  Vec3 end;
  Vec3 velocity;
  double span;
};

/// The same for one move. A move that ends on a plane has met it.
std::optional<Touch> firstPlane(const Move& move, const Collisions& collisions, const Vec3& origin);
/// The same for the moves of so many steps, one after the other.
std::optional<Touch> firstPlane(StepLoop& loop, double steps, double dt,
                                const Collisions& collisions, const Vec3& origin);

}  // namespace leadshot
