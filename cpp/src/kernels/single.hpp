// The kernels for one row.
#pragma once

#include "kernels/fixed_speed.hpp"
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

Solution<double> fixedSpeedFor(const Muzzle& muzzle, const Chase<double>& chase, Arc arc,
                               const Vec3& velocity = {}, double turnSpeed = 0);
/// `target.distance` is that at launch.
Solution<double> fixedSpeedOnPath(const detail::Setup& setup, const Vec3& from,
                                  const PathTarget& target, const Vec3& inherited, Arc arc);
Solution<double> leastSpeedFor(const detail::Setup& setup, const Chase<double>& chase);
Solution<double> leastSpeedOnPath(const detail::Setup& setup, const Vec3& from,
                                  const PathTarget& target, const Vec3& inherited);

}  // namespace leadshot
