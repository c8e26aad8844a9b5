#include "features/contacts/leg.hpp"

#include "features/simulation/mixed.hpp"
#include "flight/step_order.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

constexpr LinearFlight kStraight{};

const LinearFlight* curveOf(const detail::Setup& setup, const FlightLeg& leg) {
  if (isStraight(setup, leg)) return &kStraight;
  const bool hops = setup.flight.dt > 0 && leg.supports.any();
  return setup.freeModel->traits.fitsKernels && !hops ? &setup.flight : nullptr;
}

}  // namespace

Vec3 afterMove(const detail::Setup& setup, const Vec3& velocity, bool isFirstStep) {
  const Physics& physics = setup.options.physics;
  if (physics.dt == 0 || physics.ownStep) return velocity;
  if (setup.hasStages) return StepRule(setup, isFirstStep).afterMove(velocity);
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
      supports(leg.supports),
      dt(isStraight(setup, leg) ? 0 : setup.flight.dt),
      curve(curveOf(setup, leg)),
      freeFlight(setup, leg.velocity, budget) {
  freeFlight.model = setup.freeModel;
  freeFlight.isUnderWay = leg.time > 0;
  if (curve != nullptr) curveStart = freePart(curveVelocity(*curve, leg.velocity), supports);
  if (!supports.any()) return;
  if (dt > 0) {
    loop.emplace(setup, leg, budget);
  } else if (curve != nullptr) {
    LinearFlight& sliding = slideCurve_.emplace(*curve);
    sliding.pull = freePart(sliding.pull, supports);
    curve = &sliding;
  } else {
    freeFlight.model = &mixedModel();
    freeFlight.supports = &supports;
  }
}

Vec3 LegPath::at(double elapsed) {
  if (loop) return loop->positionAt(elapsed);
  if (curve == nullptr)
    return elapsed > 0 ? start + freePart(freeFlight.at(elapsed), supports) : start;
  const Basis<double> basis = basisAt(*curve, elapsed);
  return start + (curveStart * basis.carry + curve->pull * basis.fall);
}

Vec3 LegPath::velocityAt(double elapsed) {
  if (loop) return loop->velocityAt(elapsed);
  if (curve == nullptr)
    return freePart(freeFlight.model->velocityAt(freeFlight, elapsed), supports);
  const Basis<double> basis = basisAt(*curve, elapsed);
  return curveStart * basis.carryRate + curve->pull * basis.fallRate;
}

double LegPath::arrivalTo(double elapsed) const {
  if (dt == 0) return elapsed;
  if (supports.any()) return greater(0.0, elapsed - 2 * kOnStep * dt);
  return greater(0.5, stepsBegunBy(freeFlight.setup.flight, elapsed) - 0.5) * dt;
}

double LegPath::summitTime(double span) {
  if (!supports.any()) return freeFlight.summit(span).time;
  const auto depthAt = [&](double time) { return -dot(at(time), freeFlight.setup.up); };
  if (loop) {
    // A loop runs only forward, so one sweep of its steps is cheaper than a search.
    Point top{0, depthAt(0)};
    for (double time = 0; time < span;) {
      time = lesser(time + dt, span);
      if (const double depth = depthAt(time); depth <= top.y) top = {time, depth};
    }
    return top.x;
  }
  constexpr double kPrecision = 1e-6;
  const Point top = findMinimum(depthAt, 0, {span / 2, depthAt(span / 2)}, span, kPrecision);
  return depthAt(span) <= top.y ? span : top.x;
}

}  // namespace leadshot
