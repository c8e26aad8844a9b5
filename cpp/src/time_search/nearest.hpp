#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// The launch under the launcher's rule that passes nearest to the target, and when it does.
TimedAim nearestPass(const Problem& problem);

}  // namespace leadshot
