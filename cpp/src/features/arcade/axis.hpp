// One axis of a flight under Phaser Arcade's drag and clamp, in closed pieces. Time counts in
// steps.
#pragma once

#include "flight/linear.hpp"
#include "leadshot/physics.hpp"

namespace leadshot {

class Axis {
 public:
  struct State {
    /// The sum of the velocities after each step, which is the position over dt.
    double travel = 0;
    double velocity = 0;
    /// How each of the two changes with the velocity at launch.
    double travelSlope = 0;
    double velocitySlope = 1;
  };

  /// `kick` is what gravity adds in a step, `loss` what the slowdown takes, and `most` the clamp.
  Axis(double kick, double keep, double loss, double most);

  /// Each piece is taken from `budget`. When that runs out, the travel is NaN.
  State after(State state, double steps, int& budget) const;
  /// The same for a time that may lie between two steps. The velocity is that of the segment.
  State at(double velocity, double steps, int& budget) const;
  /// The launch velocity v for which travel + lever·v = `goal`, near `guess`, and the slope of
  /// that sum. The lever must be above 0.
  State launchFor(double goal, double steps, double lever, double guess, int& budget) const;

  bool isDamped() const { return keep_ < 1; }
  /// The rate of that damping, per step.
  double decay() const { return decay_.drag; }
  double kick() const { return kick_; }
  /// A flight that turns round is held for a step if it falls into this range of velocities.
  double deadZone() const { return abs(kick_) > loss_ ? 2 * loss_ : 0; }

 private:
  State damped(const State& state, double steps) const;
  double unclampedAfter(double velocity) const;
  /// At least one, for a velocity whose next step is not clamped.
  double stepsUnclamped(double velocity, double change) const;

  double kick_;
  double keep_;
  double loss_;
  double most_;
  LinearFlight decay_;
};

}  // namespace leadshot
