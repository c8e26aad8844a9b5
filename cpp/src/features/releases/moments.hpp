#pragma once

#include "core/launch_rule.hpp"

namespace leadshot {

/// Offers each release of a free flight that passes nearer to a steady target than those beside it:
/// first those that can hit, in the order of `arc`, and then the nearest of the others.
void forEachMoment(const Problem& problem, const Aim& given, Arc arc, HitVisitor visit);

}  // namespace leadshot
