// A problem's own units of speed and time, so that seconds, ticks and milliseconds all work.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

struct Scale {
  /// A typical speed of the projectile.
  double speed;
  /// About as long as the quickest shot takes.
  double quick;
  /// No hit later than this counts. docs/method.md lists its sizes.
  double horizon;
  /// The longest flight that is chosen where slower is always possible.
  double patience;
  /// The time in which a long flight plays out, whatever `maxTime` is.
  double longFlight;
};

Scale scaleOf(const Problem& problem);

}  // namespace leadshot
