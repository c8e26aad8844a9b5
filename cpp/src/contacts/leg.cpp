#include "contacts/leg.hpp"

#include "flight/mixture.hpp"
#include "flight/step_order.hpp"

namespace leadshot {
namespace {

constexpr LinearFlight kStraight{};

const LinearFlight* curveOf(const detail::Setup& setup, const FlightLeg& leg) {
  if (isStraight(setup, leg)) return &kStraight;
  return setup.freeModel->traits.fitsKernels ? &setup.flight : nullptr;
}

}  // namespace

Vec3 afterMove(const detail::Setup& setup, const Vec3& velocity) {
  const Physics& physics = setup.options.physics;
  if (physics.dt == 0 || physics.ownStep) return velocity;
  if (!physics.isBallistic()) return Mixture(setup, velocity, false, false).afterMove(velocity);
  // The airspeed that the linear step would have started from, to make that move.
  const LinearStep& step = physics.step;
  const Vec3 pull = physics.pull();
  Vec3 air = (velocity - physics.wind) * (physics.dt / step.move) - pull * (step.drop / step.move);
  if (physics.quadraticDrag > 0 && comesBefore(physics.order, Stage::move, Stage::drag)) {
    const bool kicked = comesBefore(physics.order, Stage::gravity, Stage::drag);
    const Vec3 dragged = air + pull * (kicked ? physics.dt : 0);
    air = air - dragged * lesser(physics.quadraticDrag * length(dragged) * physics.dt, 1.0);
  }
  return physics.wind + air * step.keep + pull * step.kick;
}

LegPath::LegPath(const detail::Setup& setup, const FlightLeg& leg, int& budget)
    : start(leg.position),
      dt(isStraight(setup, leg) ? 0 : setup.flight.dt),
      curve(curveOf(setup, leg)),
      curveStart(curve != nullptr ? curveVelocity(*curve, leg.velocity) : Vec3{}),
      freeFlight(setup, leg.velocity, budget) {
  freeFlight.model = setup.freeModel;
}

Vec3 LegPath::at(double elapsed) {
  if (curve == nullptr) return elapsed > 0 ? start + freeFlight.at(elapsed) : start;
  const Basis<double> basis = basisAt(*curve, elapsed);
  return start + (curveStart * basis.carry + curve->pull * basis.fall);
}

Vec3 LegPath::velocityAt(double elapsed) {
  if (curve == nullptr) return freeFlight.model->velocityAt(freeFlight, elapsed);
  const Basis<double> basis = basisAt(*curve, elapsed);
  return curveStart * basis.carryRate + curve->pull * basis.fallRate;
}

double LegPath::arrivalTo(double elapsed) const {
  if (dt == 0) return elapsed;
  return greater(0.5, stepsBegunBy(freeFlight.setup.flight, elapsed) - 0.5) * dt;
}

}  // namespace leadshot
