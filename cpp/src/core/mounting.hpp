// All that other code asks of features/mounts. It is called only for an aim with a `mount`.
#pragma once

#include "core/cone.hpp"
#include "core/launch_rule.hpp"

namespace leadshot {

/// Yaws this near to each other, in radians, differ only by rounding.
inline constexpr double kSameYaw = 1e-9;

/// False for a `forward` along `up`.
bool isValid(const Mount& mount);
/// Runs `call` on a copy of `setup` that has the Mounting of these options.
void withMounting(const detail::Setup& setup, const AimOptions& options,
                  FunctionRef<void(const detail::Setup&)> call);

/// How the angle of a turn depends on the aim, round one aim.
struct TurnShape {
  /// The most by which it changes when the aim moves by a radian.
  double gain;
  /// From this aim to the nearest at which it has a corner, in radians.
  double clearance;
  /// Whether some of these aims may lie past the middle of the gap, where it jumps.
  bool mayJump = false;
};

/// A turret on a hull. A bearing is a direction that is fixed to the hull, as it points now.
class Mounting {
 public:
  Mounting(const detail::Setup& setup, const Mount& mount, const std::optional<Vec3>& facing);

  /// Times count from now.
  Vec3 directionAt(const Vec3& bearing, double time) const;
  Vec3 bearingAt(const Vec3& direction, double time) const { return directionAt(direction, -time); }

  /// Within half a turn of the middle of the yaw range.
  double yawOf(const Vec3& bearing) const;
  /// The level bearing with this yaw.
  Vec3 headingAt(double yaw) const;
  bool isInRanges(const LauncherOptions& options, const Vec3& bearing) const;
  /// Whether the mount is that of a 2D game seen from the side, and may point within its plane.
  bool isSideOn() const;
  /// The nearest bearing within the launcher's ranges of yaw and pitch.
  Vec3 withinRanges(const LauncherOptions& options, const Vec3& bearing) const;

  /// The time of the turn from the facing, as the angle that the slowest motor covers in it.
  double angleTo(const Vec3& bearing) const;
  double widestAngle() const;
  /// For the aims within `reach` radians of a unit bearing.
  TurnShape shapeAround(const Vec3& bearing, double reach) const;

  const Vec3 up;
  const Vec3 turn;
  /// The length of `turn`.
  const double spin;
  const double middleYaw;

 private:
  bool isInYawRange(double yaw) const;
  /// The angles that the yaw and the pitch must cover.
  std::array<double, 2> sweepsTo(const Vec3& bearing) const;

  Vec3 forward_;
  Vec3 left_;
  /// Of the yaw range. It is infinite without one.
  double halfWidth_;
  /// With two motors, the rate of the slowest as a share of that of each. They are 0 with one.
  double yawShare_;
  double pitchShare_;
  Vec3 facing_;
  double facingYaw_;
  double facingPitch_;
};

/// The cone's own, after this wait.
inline Vec3 upAfter(const Problem& problem, const Cone& cone, double wait) {
  return cone.isOnHull ? problem.setup.mounting->directionAt(cone.up, wait) : cone.up;
}

struct TurnedAim {
  Problem turned;
  Aim aim;
};

/// As settledTurn() of time_search/turn.hpp.
TurnedAim settledOnMount(const Problem& planned, const Aim& aim);

// For the search among launches, which chooses a bearing. Each `problem` is that before any turn.

/// What headings and pitches count from, and those that are worth trying.
struct AimFrame {
  /// Toward the target.
  Vec3 ahead;
  Vec3 up;
  PitchSpan pitches;
  /// Clockwise from `ahead`.
  double minHeading = -kUnlimited;
  double maxHeading = kUnlimited;
};

/// `ruleSpan` holds the pitches that the rule allows, from the world's level.
AimFrame frameOnMount(const Problem& problem, const PitchSpan& ruleSpan);
/// The direction of the launch, once the turret has turned to this bearing, and the reverse.
Vec3 launchedOnMount(const Problem& problem, const Vec3& bearing, const PitchSpan& ruleSpan);
Vec3 bearingOfLaunch(const Problem& problem, const Vec3& direction);
/// Zero along each axis that the mount's turn and yaw range leave out, as a 2D game's do.
Vec3 axesUsedByMount(const Problem& problem);

}  // namespace leadshot
