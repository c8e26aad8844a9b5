// The functions of turn.hpp, for a launcher that does have to turn.
#pragma once

#include "core/gap.hpp"

namespace leadshot {

void forEachWait(const Problem& problem, double time, double accuracy,
                 FunctionRef<bool(double, const Gap&)> visit);
TimedAim aimAfterWait(const Problem& problem, FunctionRef<TimedAim(const Problem&)> aimFor);

}  // namespace leadshot
