#pragma once

#include "leadshot/detail/setup.hpp"

namespace leadshot {

/// Checks a launcher's options, and works out what all its shots share.
detail::Setup setupOf(const LauncherOptions& options);

bool isValid(const AimOptions& options);

}  // namespace leadshot
