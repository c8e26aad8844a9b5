#pragma once

#include "draw.hpp"
#include "scenario.hpp"

namespace leadshot::testing {

/// Any physics, target, rule and options, at any magnitude, valid or not.
Scenario anyScenario(Draw& draw);
/// The same, with forces beside gravity, a game's own step, surfaces or a cast.
Scenario intricateScenario(Draw& draw);
/// An ordinary scenario in any units, whose target is put in the way of a shot that is flown first.
Scenario plantedScenario(Draw& draw);
/// One of the first two kinds, with legs, a mount or a launch that is given.
Scenario equippedScenario(Draw& draw);

}  // namespace leadshot::testing
