// A target on a path, taken as a steady runner on the line of one leg.
#pragma once

#include "features/targets/legs.hpp"
#include "leadshot/detail/setup.hpp"
#include "leadshot/target.hpp"

namespace leadshot {

/// Legs to try before the complete search takes over.
inline constexpr int kLegAttempts = 5;

struct Runner {
  /// From the shooter, at launch.
  Vec3 offset;
  Vec3 velocity;
  /// How far the target has travelled since launch while it is on this leg.
  struct Span {
    double first;
    double last;

    bool holds(double travelled) const { return travelled >= first && travelled <= last; }
  } span;
};

/// On the leg where the target is at `time`.
inline Runner runnerAt(const PathTarget& target, const Vec3& from, double time) {
  const Leg leg = legAt(*target.path, target.distance + target.speed * time);
  return {leg.offsetAt(target.distance, from),
          leg.heading * target.speed,
          {leg.first - target.distance, leg.last - target.distance}};
}

/// A rough flight time, for the choice of the first leg.
inline double roughTime(const detail::Setup& setup, double distance, Arc arc) {
  const detail::KernelPlan& plan = setup.kernel;
  if (plan.kind == detail::Kernel::fixedTime) return setup.fixedTime;
  if (plan.earliest > 0) return 2 * plan.earliest;
  if (plan.speed == 0) return sqrt(2 * distance / setup.gravity);
  return arc == Arc::high && setup.gravity > 0 ? 2 * plan.speed / setup.gravity
                                               : distance / plan.speed;
}

}  // namespace leadshot
