// One shooter and one target, as seen from the moment of launch.
#pragma once

#include "core/motion.hpp"
#include "core/only_with.hpp"
#include "core/work.hpp"
#include "flight/linear.hpp"
#include "leadshot/shot.hpp"

namespace leadshot {

struct KernelFindings;

inline bool hasSurfaces(const detail::Setup& setup) { return setup.model != setup.freeModel; }
/// As a share of the speed, more than a game's loop loses to rounding.
inline constexpr double kClearOfJump = 1e-11;

/// One call of the API.
struct Request {
  const detail::Setup& setup;
  Vec3 from;
  Course course;
  const AimOptions& options;
  /// Every stage of the call draws on it.
  Work& work;
  /// Added to the target, to aim beside it.
  Vec3 aimOffset{};
  /// What the kernels have tried already, on a plain aim.
  const KernelFindings* findings = nullptr;
  /// Whether each root counts as a hit without being flown, since it is only a seed.
  bool wantsSeeds = false;

  /// Whether the launcher has to turn first.
  bool turns() const { return options.facing && setup.turnRate < kUnlimited; }
};

/// Without what leaves it to the game whether a shot is a hit: walls, `accept` and any size.
AimOptions withoutJudges(AimOptions options);

/// By how much the solver may lengthen the delay.
inline double delaySpanOf(const AimOptions& options) {
  const double most = options.maxDelay.value_or(options.delay);
  const double span = most - options.delay;
  // Rounding must not take the sum past `maxDelay`.
  return options.delay + span > most ? span * (1 - 0x1p-52) : span;
}

/// A launch, without what the shooter's motion adds.
struct Aim {
  Vec3 direction;
  double speed;
};

struct TimedAim {
  double time;
  Aim aim;
};

/// Times count from launch, and positions from where the shooter is then.
struct Problem {
  /// `wait` comes on top of the request's delay.
  explicit Problem(const Request& request, double wait = 0);

  /// The same call, with its launch this much later.
  Problem after(double wait) const;
  Vec3 targetAt(double time) const;
  bool isPolynomial() const { return trend.known && trend.wobbleSpeed == 0; }
  /// Whether the target keeps its velocity.
  bool isSteady() const { return isPolynomial() && trend.centre.acceleration == Vec3{}; }
  /// Whether flight and target both have proven bounds.
  bool isProvable() const;
  bool isTooClose() const;
  /// A bound on the target's speed until `time`, as the projectile's start sees it.
  double targetSpeed(double time) const;
  /// How near a hit must come. `travel` is its speed × time.
  double tolerance(double travel) const;

  /// The Shot of a launch that has not been flown: it has no status, impact or miss.
  Shot plan(double time, const Aim& aim) const;
  /// Flies a launch until `time`. It is a hit if it arrives as near as a hit promises, and else
  /// out of range.
  Shot fire(double time, const Aim& aim) const;
  /// The same, for a launch that is known to miss by so much.
  Shot report(double time, const Aim& aim, double miss) const;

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
