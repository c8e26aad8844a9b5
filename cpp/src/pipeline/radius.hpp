#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// For a request with a `radius`, in place of a best try: the allowed launch that passes nearest.
Shot withinRadius(const Request& request, const Shot& bestTry);

}  // namespace leadshot
