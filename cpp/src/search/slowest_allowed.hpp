// The rule that has no fixed quantity: each flight time has a hit, and the slowest wins.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// The nearest shot to `slowest` that the limits allow, or else `slowest`.
Shot slowestAllowed(const Problem& problem, const Shot& slowest);

}  // namespace leadshot
