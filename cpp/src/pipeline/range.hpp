#pragma once

#include "leadshot/detail/setup.hpp"

namespace leadshot {

/// The farthest still target at this height that the launcher hits, downwind.
double rangeOf(const detail::Setup& setup, double height);

}  // namespace leadshot
