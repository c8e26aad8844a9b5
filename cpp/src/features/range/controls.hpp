#pragma once

#include "leadshot/detail/setup.hpp"

namespace leadshot {

/// The greatest that `rangeOf` gives, for a copy of `setup` whose step is held to some controls.
double farthestOverControls(const detail::Setup& setup,
                            FunctionRef<double(const detail::Setup&)> rangeOf);

}  // namespace leadshot
