// A launcher that has to turn first. Each arc points another way, so each has its own delay.
#pragma once

#include "pipeline/best_try.hpp"

namespace leadshot {

/// As offerHits(), with the delay worked out from the request.
std::optional<Shot> offerTurnedHits(const Request& request, Arc arc, HitVisitor visit);

}  // namespace leadshot
