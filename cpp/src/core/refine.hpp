// From a seed to the nearest answer, in any model. Each round asks for no more accuracy than the
// next guess will have, so a simulated flight is mostly flown once a round.
#pragma once

#include <optional>

#include "core/cone.hpp"

namespace leadshot {

/// The share by which a time is changed, for a finite difference.
inline constexpr double kNudge = 1e-6;

/// The accuracy that suits a guess after a step of Newton's method of this relative size.
inline double accuracyAfter(double step) { return lesser(step * step / 4, 4 * kRough); }

struct Root {
  Sample sample;
  /// Of the excess, in time.
  double slope;
};

/// Newton's method in time. Nothing if it turns round, or strays by more than the factor `leash`.
/// `accuracy` is that of its first gap.
std::optional<Root> refineRoot(const Problem& problem, const Cone& cone, double time, double leash,
                               double accuracy);

/// The gap at a local minimum of the speed between two times, which is no faster than `best`.
Gap refineSlowest(const Problem& problem, double from, const Gap& best, double to,
                  double precision);

/// Infinite where there is no such launch.
double speedAcross(const Problem& problem, const Gap& gap);

}  // namespace leadshot
