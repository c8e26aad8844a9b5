#include "flight/linear.hpp"

namespace leadshot {

namespace {

LinearFlight curveOf(const Physics& physics) {
  if (physics.dt == 0) {
    return {
        .drag = physics.drag, .drift = {}, .pull = physics.pull() + physics.wind * physics.drag};
  }
  const LinearStep& step = physics.step;
  LinearFlight flight;
  flight.dt = physics.dt;
  flight.stepsPerTime = 1 / physics.dt;
  flight.drag = abs(log(step.keep)) / physics.dt;

  const Basis<double> one = smoothBasis(flight, physics.dt);
  flight.stepCarry = one.carry / physics.dt;
  flight.stepFall = one.fall / physics.dt;
  flight.gain = step.move / one.carry;
  const double weight = flight.gain * step.kick / one.carry;
  const double lead = (step.drop - weight * one.fall) / physics.dt;
  flight.drift = physics.pull() * lead + physics.wind * (1 - flight.gain);
  flight.pull = physics.pull() * (weight + flight.drag * lead) + physics.wind * flight.drag;
  return flight;
}

}  // namespace

LinearFlight linearPartOf(const Physics& physics) {
  LinearFlight flight = curveOf(physics);
  flight.isStraight = flight.drag == 0 && flight.pull == Vec3{};
  return flight;
}

Bend unitBend(const LinearFlight& flight, double carryRate, double from, double span) {
  // The acceleration only decays, so its size at the start bounds it.
  double acceleration = carryRate;
  if (flight.dt > 0) {
    // The slack keeps rounding from turning one whole segment into two.
    const double slack = 4e-16 * (from + span);
    if (stepBefore(flight, from + slack) >= stepBefore(flight, from + span - slack)) return {};
    acceleration /= flight.stepCarry;
  }
  Bend bend = Bend::ofCurve(acceleration, span);
  if (flight.drag * span > 2) {
    // Drag lets the velocity change by no more than acceleration/drag, ever.
    bend.maxVelocityError = acceleration / flight.drag;
    bend.maxPositionError = lesser(bend.maxPositionError, bend.maxVelocityError / flight.drag);
  }
  return bend + cornerBend(flight, acceleration);
}

}  // namespace leadshot
