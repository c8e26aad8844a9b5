// A launcher that has to turn first. Its wait must be just the time of the turn to its aim.
#pragma once

#include "core/gap.hpp"
#include "core/mounting.hpp"

namespace leadshot {

/// An aim this near to the facing, in radians, needs no turn.
inline constexpr double kAligned = 1e-12;

/// The most that the angle of a turn has jumped, if it has changed so while the aim swung by
/// `swing`. Past upright, a jump shows only as more change than the swing can explain.
inline double jumpIn(double change, double swing, const TurnShape& shape) {
  const double explained = swing * shape.gain;
  if (shape.mayJump) return abs(change) + explained;
  return abs(change) > 2 * explained + kSameYaw ? abs(change) : 0;
}

/// Waits count on from the request's delay, and `problem` is that with no wait.
class Turn {
 public:
  explicit Turn(const Problem& problem);

  /// The target `time` after a launch, as the shooter sees it at that launch.
  Vec3 pointAt(double wait, double time) const;
  /// The angle that is left to turn after the wait. It is zero for a shot.
  double lateness(double wait, const Vec3& direction) const {
    return angleTo(wait, direction) - rate * wait;
  }
  /// For the directions within `reach` radians of a unit one.
  TurnShape shapeAround(double wait, const Vec3& direction, double reach) const;
  /// The time of the turn to an aim.
  double waitFor(const Vec3& direction) const;
  /// Where the launcher points after the wait, if it does not turn.
  Vec3 facingAfter(double wait) const;

  const Mounting* const mounting;
  const double rate;
  /// The time of the widest turn.
  const double longest;
  /// The rate at which the hull turns meanwhile.
  const double spin;

 private:
  double angleTo(double wait, const Vec3& direction) const;
  Vec3 bearingAfter(double wait, const Vec3& direction) const;
  double waitOnTurningHull(const Vec3& direction) const;

  const Problem& problem_;
  Vec3 facing_;
};

}  // namespace leadshot
