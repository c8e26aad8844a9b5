#include "flight/linear.hpp"

#include "flight/step_order.hpp"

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

double targetLeadOf(const Physics& physics, const LinearFlight& flight) {
  const auto& [keep, kick, move, drop] = physics.step;
  const double half = physics.dt / 2;
  if (physics.dt == 0) return 0;
  if (const std::optional<StepOrder> order = orderOf(physics))
    return comesBefore(*order, Stage::gravity, Stage::move) ? half : -half;
  // A step that was learned without gravity shows no order.
  if (kick == 0) return half;
  // Drag that comes once, after all substeps, leaves them to be seen.
  if (abs(kick - keep * physics.dt) <= 1e-12 * kick) return drop / move - half;
  const double carry = flight.stepCarry * physics.dt;
  const double lead = drop * carry * flight.stepCarry / (move * kick) - flight.stepFall;
  // Substeps lead by half of one. Drag in each blurs that, by less than the share that it takes.
  const double ofSubsteps = half / floor(half / lead + 0.5);
  return abs(ofSubsteps - lead) <= (1 - keep) * half ? ofSubsteps : lead;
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
