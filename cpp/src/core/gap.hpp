// What a launch must do to hit at a given time. Every launch rule is a condition on this.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// The shot along `offset`, at the speed for which barrel + speed·carry = |offset|, hits at `time`.
struct Gap {
  double time = 0;
  /// NaN if it could not be found.
  Vec3 offset;
  double carry = 0;
  /// Of the flight's basis, in a closed form.
  double carryRate = 1;
  /// How far `offset` may be off. 0 when it is as good as the model can make it.
  double error = 0;
  /// How far `offset` moves when the target moves by one unit.
  double gain = 1;
  /// A longer offset is past the fastest launch that is tried, and is no hit.
  double longest = kUnlimited;

  /// Negative when the barrel alone reaches past the target.
  double speed(double barrel) const { return (length(offset) - barrel) / carry; }
};

/// The error that a caller can bear in a gap, as a share of the problem's size.
inline constexpr double kExact = 0;
inline constexpr double kRough = 1e-2;
/// For a finite difference: with the same error as the last gap, so that it cancels.
inline constexpr double kLikeLast = kUnlimited;

/// `point` counts from the shooter.
Gap gapTo(const Problem& problem, const Vec3& point, double time, double accuracy);
/// To the target.
Gap gapAt(const Problem& problem, double time, double accuracy);

/// A search need not look for roots with a longer offset at this time.
double longestUseful(const Problem& problem, const Gap& gap);

/// The launch that closes the gap.
Aim aimAcross(const Problem& problem, const Gap& gap);

}  // namespace leadshot
