#include "features/arcade/axis.hpp"

#include "math/roots.hpp"

namespace leadshot {
namespace {

/// Arcade lets the slowdown carry a velocity this far past zero.
constexpr double kSlowdownFuzz = 0.01;

}  // namespace

Axis::Axis(double kick, double keep, double loss, double most)
    : kick_(kick), keep_(keep), loss_(keep < 1 ? 0 : loss), most_(most) {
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

double Axis::unclampedAfter(double velocity) const {
  const double kicked = (velocity + kick_) * keep_;
  return kicked - bounded(kicked, -loss_, loss_);
}

double Axis::stepsUnclamped(double velocity, double change) const {
  const double room = (change > 0 ? most_ : -most_) - velocity;
  if (change == 0 || most_ == kUnlimited) return kUnlimited;
  if (keep_ == 1) return greater(1.0, floor(room / change));
  const double left = 1 - room / change * (1 - keep_);
  return left > 0 ? greater(1.0, floor(-log(left) / decay_.drag)) : kUnlimited;
}

Axis::State Axis::after(State state, double steps, int& budget) const {
  if (keep_ < 1 && most_ == kUnlimited) return damped(state, steps);
  const double forwardAbove = loss_ > 0 ? loss_ - kSlowdownFuzz - kick_ : -kUnlimited;
  const double backwardBelow = lesser(forwardAbove, kSlowdownFuzz - loss_ - kick_);
  while (steps > 0) {
    if (--budget < 0) return {NAN, NAN};
    const double next = unclampedAfter(state.velocity);
    if (abs(next) > most_) {
      const double cut = next > 0 ? most_ : -most_;
      const double run = state.velocity == cut ? steps : 1;
      state = {state.travel + run * cut, cut, state.travelSlope, 0};
      steps -= run;
      continue;
    }
    if (keep_ < 1) {
      const double run = lesser(steps, stepsUnclamped(state.velocity, next - state.velocity));
      state = damped(state, run);
      steps -= run;
      continue;
    }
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
    const double run = lesser(ends ? lesser(steps, greater(1.0, -floor(-room / change))) : steps,
                              stepsUnclamped(state.velocity, change));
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
  const bool clamps = most_ < kUnlimited;
  if (clamps) {
    // All launches past the clamp fly alike. A goal beyond them gets a launch that misses, as if
    // the clamp gave way, so that the gap has no cliff.
    high = (most_ + loss_) / keep_ + abs(kick_);
    low = -high;
    for (const double edge : {low, high}) {
      const double left = goal - at(edge, steps, budget).travel - lever * edge;
      if (left / edge >= 0)
        return {.velocity = edge + left / (steps + lever), .travelSlope = steps + lever};
    }
  }
  const bool isLinear = loss_ == 0 && !clamps;
  Tangent last{};
  const auto excessAt = [&](double velocity) {
    const State end = at(velocity, steps, budget);
    const double size = abs(goal) + abs(fall) + abs(velocity) * steps;
    return last = {end.travel + lever * velocity - goal, end.travelSlope + lever,
                   isLinear ? kUnlimited : 1e-14 * size};
  };
  const double first = !isLinear && guess > low && guess < high ? guess : bounded(free, low, high);
  const double root = findRootByNewton(excessAt, low, first, high);
  return {.velocity = isLinear ? root - last.y / last.slope : root, .travelSlope = last.slope};
}

}  // namespace leadshot
