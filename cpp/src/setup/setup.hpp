#pragma once

#include "leadshot/detail/setup.hpp"

namespace leadshot {

/// The error of a physics whose model this build leaves out.
inline constexpr std::array kNotLinked = std::to_array("physics has no model");

/// Checks a launcher's options, and works out what all its shots share.
detail::Setup setupOf(const LauncherOptions& options);

/// The same launcher, with no limit but `maxTime`. A search of it tries only its seeds.
detail::Setup withoutLimits(detail::Setup setup);

bool isValid(const AimOptions& options);

}  // namespace leadshot
