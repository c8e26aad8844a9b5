// Shooters who miss on purpose, at a true rate.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// The work that is held back from the search, so that a shot which is meant to miss always can.
inline int heldForSkill(const Request& request) {
  const bool mayMiss = request.options.skill && request.options.skill->hitChance < 1;
  if (!mayMiss || !request.setup.isOpaque) return 0;
  return lesser(request.setup.options.physics.maxFlights / 3, 14) * kOwnFlightCost;
}

/// Spoils the perfect shot, by aiming at a point beside the target under the same rule and limits.
Shot scatter(const Request& request, const Skill& skill, const Shot& perfect);

}  // namespace leadshot
