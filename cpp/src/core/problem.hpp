// One shooter and one target, as seen from the moment of launch.
#pragma once

#include "flight/linear.hpp"
#include "flight/simulation.hpp"
#include "leadshot/detail/setup.hpp"
#include "leadshot/shot.hpp"
#include "targets/motion.hpp"

namespace leadshot {

/// One call of the API.
struct Request {
  const detail::Setup& setup;
  Vec3 from;
  const Target& target;
  const AimOptions& options;
  /// The work that is left, in simulation steps. Every search of the call draws on it.
  int& budget;
  /// Added to the target, to aim beside it.
  Vec3 aimOffset{};
};

/// Times count from launch, and positions from where the shooter is then.
struct Problem {
  Problem(const Request& request, double delay);

  Vec3 targetAt(double time) const;
  /// Whether all bounds on the flight are proven.
  bool hasProvenFlight() const;
  bool isPolynomial() const { return trend.known && trend.wobbleSpeed == 0; }
  bool isTooClose() const;
  /// How near a hit must come. `travel` is its speed × time.
  double tolerance(double travel) const;

  /// Flies a launch until `time`. It is a hit if it arrives as near as a hit promises, and else
  /// out of range.
  Shot fire(double time, const Vec3& direction, double speed) const;

  const Request& request;
  const detail::Setup& setup;
  double delay;
  Vec3 from;
  Vec3 inherited;
  Trend trend;
  /// The target at launch.
  Vec3 start;
  double distance;
};

}  // namespace leadshot
