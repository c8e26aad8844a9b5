// What a launch must do to hit at a given time. Every launch rule is a condition on this.
#pragma once

#include "core/scale.hpp"

namespace leadshot {

/// The shot along `offset`, at the speed for which barrel + speed·carry = |offset|, hits at `time`.
struct Gap {
  double time = 0;
  /// NaN if it could not be found.
  Vec3 offset;
  double carry = 0;
  /// Of the flight's basis.
  double carryRate = 1;

  /// Negative when the barrel alone reaches past the target.
  double speed(double barrel) const { return (length(offset) - barrel) / carry; }
};

/// `near` may give the offset at a time close by, from which a simulated flight starts its search.
Gap gapAt(const Problem& problem, const Scale& scale, double time, const Vec3* near = nullptr);

/// Fires the shot that closes the gap.
Shot fireAcross(const Problem& problem, const Gap& gap);

}  // namespace leadshot
