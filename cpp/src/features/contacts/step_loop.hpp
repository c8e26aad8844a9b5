// One leg, taken step by step as the game takes it. With round numbers, a flight often meets a
// surface exactly at the end of a step. The game's rounding then says which step bounces, and no
// formula can. Nor can one follow the hops of a slide.
#pragma once

#include "features/simulation/step_rule.hpp"
#include "leadshot/flight.hpp"

namespace leadshot {

/// A time this share of a step from a whole step counts as that step.
inline constexpr double kOnStep = 1e-9;

class StepLoop {
 public:
  /// Each step is taken from `budget`.
  StepLoop(const detail::Setup& setup, const FlightLeg& leg, int& budget);

  /// Goes to the step with this index.
  void seek(double step);
  /// Times count from the start of the leg.
  Vec3 positionAt(double time);
  Vec3 velocityAt(double time);

  /// Of the step in hand: where it starts and ends, and the velocity with which it moves.
  Vec3 start;
  Vec3 end;
  Vec3 velocity;
  /// If it hops: how long after its start, and the velocity from there on.
  double hopTime = kUnlimited;
  Vec3 rebound;

 private:
  void restart();
  void move();

  StepRule rule_;
  FlightLeg leg_;
  double dt_;
  int& budget_;
  double step_ = 0;
};

}  // namespace leadshot
