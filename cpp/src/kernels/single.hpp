// The kernels for one row.
#pragma once

#include "kernels/pursuit.hpp"
#include "leadshot/shot.hpp"
#include "leadshot/target.hpp"

namespace leadshot {

/// What the kernels made of an aim that they could not settle.
struct KernelFindings {
  Arc arc;
  Solution<double> hit;
  /// Sought only if no hit is proven.
  Solution<double> slowest;
};

/// Whether the launcher's kernel finds the hit that this arc prefers.
inline bool hasKernelFor(const detail::Setup& setup, Arc arc) {
  return setup.kernel.kind >= (arc == Arc::low ? detail::Kernel::cone : detail::Kernel::fixedTime);
}

/// `offset` is from the shooter, and the acceleration must be zero unless the flight folds it.
LEADSHOT_INLINE Pursuit<double> pursuitOf(const LinearFlight& flight, const MovingTarget& offset,
                                          const Vec3& inherited, double turnSpeed = 0) {
  const auto& [position, velocity, acceleration] = offset;
  return {chaseOf(flight, position, velocity, acceleration, inherited), velocity, turnSpeed,
          inherited};
}

/// By the launcher's own kernel. Limits are not tested, but for `maxTime`.
Solution<double> hitFor(const detail::Setup& setup, const Pursuit<double>& row, Arc arc);

Solution<double> leastSpeedFor(const detail::Setup& setup, const Chase<double>& chase);
/// The best try of a fixed speed at a target that outruns it, where neither way bends.
Solution<double> straightMiss(const detail::Setup& setup, const Chase<double>& chase);
/// The one shot that hits then.
Solution<double> launchAt(const detail::Setup& setup, const Chase<double>& chase, double time);

}  // namespace leadshot
