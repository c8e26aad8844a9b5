// Which input the solver must take, and which it must refuse.
#pragma once

#include "scenario.hpp"

namespace leadshot::testing {

/// Empty where either is right: an apex in an updraft or with next to no gravity, or a function
/// that strays past the limits.
std::optional<bool> isValidInput(const Scenario& scenario);
/// Whether its rule is an apex, and the projectile may never fall along its up.
bool mayHaveNoApex(const Scenario& scenario);

}  // namespace leadshot::testing
