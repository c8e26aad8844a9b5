#pragma once

#include "contacts/leg.hpp"
#include "contacts/touch.hpp"

namespace leadshot {

/// The first plane that a leg meets within `span`, which is whole steps in a leg with corners. In
/// that time its velocity along any line must change sign at most once.
///
/// A flight whose `origin` is in front of a plane never gets behind it, whatever rounding does.
std::optional<Touch> firstPlane(LegPath& path, double span, const Collisions& collisions,
                                const Vec3& origin);

}  // namespace leadshot
