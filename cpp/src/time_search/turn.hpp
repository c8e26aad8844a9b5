// A launcher that has to turn first. Its wait must be just the time of the turn to its aim.
#pragma once

#include "core/gap.hpp"

namespace leadshot {

/// Waits count on from the request's delay, and `problem` is that with no wait.
class Turn {
 public:
  explicit Turn(const Problem& problem);

  /// The target `time` after a launch, as the shooter sees it at that launch.
  Vec3 pointAt(double wait, double time) const;
  /// The angle that is left to turn after the wait. It is zero for a shot.
  double lateness(double wait, const Vec3& direction) const {
    return angleTo(direction) - rate * wait;
  }
  double angleTo(const Vec3& direction) const { return angleBetween(facing_, direction); }

  /// The time of the turn to an aim.
  double waitFor(const Vec3& direction) const { return lesser(angleTo(direction) / rate, longest); }

  const double rate;
  /// The time of half a turn.
  const double longest;

 private:
  const Problem& problem_;
  Vec3 facing_;
};

/// Calls `visit` with each wait, shortest first, and the gap of the shot that flies for `time`
/// after it, until it returns false. A launcher that need not turn has one wait, of 0.
void forEachTurn(const Problem& problem, double time, double accuracy,
                 FunctionRef<bool(double, const Gap&)> visit);

/// What `aimFor` gives after a wait that is about the turn to that aim.
TimedAim aimAfterTurn(const Problem& problem, FunctionRef<TimedAim(const Problem&)> aimFor);

}  // namespace leadshot
