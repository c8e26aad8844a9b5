#include "flight/axis.hpp"

namespace leadshot {
namespace {

/// Arcade lets the slowdown carry a velocity this far past zero.
constexpr double kSlowdownFuzz = 0.01;

}  // namespace

Axis::Axis(double kick, double keep, double loss)
    : kick_(kick), keep_(keep), loss_(keep < 1 ? 0 : loss) {
  if (keep == 1) return;
  decay_.drag = -log(greater(keep, 1e-300));
  const Basis<double> one = smoothBasis(decay_, 1.0);
  decay_.stepCarry = one.carry;
  decay_.stepFall = one.fall;
}

/// The geometric series, in the basis of a linear flight so that weak damping loses no digits.
Axis::State Axis::damped(const State& state, double steps) const {
  const Basis<double> basis = smoothBasis(decay_, steps);
  const double sum = basis.carry / decay_.stepCarry;
  const double sumOfSums =
      (basis.fall + sum * (decay_.stepCarry - decay_.stepFall)) / decay_.stepCarry;
  return {state.travel + keep_ * (state.velocity * sum + kick_ * sumOfSums),
          state.velocity * basis.carryRate + keep_ * kick_ * sum,
          state.travelSlope + keep_ * state.velocitySlope * sum,
          state.velocitySlope * basis.carryRate};
}

Axis::State Axis::after(State state, double steps, int& budget) const {
  if (keep_ < 1) return damped(state, steps);
  const double forwardAbove = loss_ > 0 ? loss_ - kSlowdownFuzz - kick_ : -kUnlimited;
  const double backwardBelow = lesser(forwardAbove, kSlowdownFuzz - loss_ - kick_);
  while (steps > 0) {
    if (--budget < 0) return {NAN, NAN};
    const bool forward = state.velocity > forwardAbove;
    if (!forward && !(state.velocity < kSlowdownFuzz - loss_ - kick_)) {
      // Stopped. If it was at rest already, it stays so.
      steps = state.velocity == 0 ? 0 : steps - 1;
      state.velocity = state.velocitySlope = 0;
      continue;
    }
    const double change = forward ? kick_ - loss_ : kick_ + loss_;
    const bool ends = forward ? change < 0 : change > 0;
    const double room = (forward ? forwardAbove : backwardBelow) - state.velocity;
    const double run = ends ? lesser(steps, greater(1.0, -floor(-room / change))) : steps;
    state.travel += run * (state.velocity + change * (run + 1) / 2);
    state.travelSlope += run * state.velocitySlope;
    state.velocity += change * run;
    steps -= run;
  }
  return state;
}

Axis::State Axis::at(double velocity, double steps, int& budget) const {
  const double whole = floor(steps);
  const State before = after({.velocity = velocity}, whole, budget);
  const State next = after(before, 1, budget);
  return {before.travel + next.velocity * (steps - whole), next.velocity,
          before.travelSlope + next.velocitySlope * (steps - whole), next.velocitySlope};
}

Axis::State Axis::launchFor(double goal, double steps, double lever, double guess,
                            int& budget) const {
  // The travel is linear in pieces, so Newton's method ends on the first one that holds the root.
  // The bracket is the launch without a slowdown, give or take all that the slowdown can take.
  const double fall = kick_ * steps * (steps + 1) / 2;
  const double free = (goal - fall) / (steps + lever);
  const double doubt = (loss_ + kSlowdownFuzz + abs(kick_)) * (steps + 1) + 1e-9 * abs(free);
  double low = free - doubt;
  double high = free + doubt;
  double velocity = loss_ > 0 && guess > low && guess < high ? guess : free;
  double lastMiss = kUnlimited;
  for (int round = 0;; ++round) {
    const State end = at(velocity, steps, budget);
    const double excess = end.travel + lever * velocity - goal;
    const double slope = end.travelSlope + lever;
    const double next = velocity - excess / slope;
    if (loss_ == 0) return {.velocity = next, .travelSlope = slope};
    const double size = abs(goal) + abs(fall) + abs(velocity) * steps;
    if (std::isnan(excess)) return {NAN, NAN};
    if (abs(excess) <= 1e-14 * size || round == 100)
      return {.velocity = velocity, .travelSlope = slope};
    (excess < 0 ? low : high) = velocity;
    const bool trusted = next > low && next < high && (round < 4 || abs(excess) < lastMiss / 2);
    velocity = trusted ? next : (low + high) / 2;
    lastMiss = abs(excess);
  }
}

}  // namespace leadshot
