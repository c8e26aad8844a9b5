#include "models/linear.hpp"

namespace leadshot {

Vec3 LinearModel::positionAt(Trajectory& flight, double time) const {
  const LinearFlight& curve = flight.setup.flight;
  const Basis<double> basis = basisAt(curve, time);
  return curveVelocity(curve, flight.velocity) * basis.carry + curve.pull * basis.fall;
}

Vec3 LinearModel::velocityAt(Trajectory& flight, double time) const {
  const Physics& physics = flight.setup.options.physics;
  const LinearFlight& curve = flight.setup.flight;
  const bool inSteps = curve.dt > 0;
  const Basis<double> basis = smoothBasis(curve, inSteps ? stepBefore(curve, time) : time);
  const double kick = inSteps ? physics.step.kick / (curve.stepCarry * curve.dt) : 1;
  return physics.wind + (flight.velocity - physics.wind) * basis.carryRate +
         physics.pull() * (kick * basis.carry);
}

double LinearModel::straightFor(Trajectory& flight, double time, double tolerance) const {
  const LinearFlight& curve = flight.setup.flight;
  return straightUnder(length(curve.pull - curveVelocity(curve, flight.velocity) * curve.drag) *
                           smoothBasis(curve, time).carryRate,
                       tolerance);
}

Summit LinearModel::summit(Trajectory& flight, double until) const {
  const LinearFlight& curve = flight.setup.flight;
  const double rise = dot(curveVelocity(curve, flight.velocity), flight.setup.up);
  const double sink = -dot(curve.pull, flight.setup.up);
  Summit best;
  const auto consider = [&](double time) {
    const Basis<double> basis = basisAt(curve, time);
    const double height = rise * basis.carry - sink * basis.fall;
    if (height > best.height) best = {time, height};
  };
  if (rise > 0 && sink > 0) {
    const double inVacuum = lesser(rise / sink, 1e200);
    const double top = inVacuum * dragFactor(curve.drag * inVacuum);
    const double before = curve.dt > 0 ? stepBefore(curve, top) : top;
    consider(lesser(before, until));
    if (curve.dt > 0) consider(lesser(before + curve.dt, until));
  } else if (std::isfinite(until)) {
    consider(until);
  } else if (rise > 0 || sink < 0) {
    return {until, until};
  }
  return best;
}

Gap LinearModel::gapTo(const Problem& problem, const Vec3& point, double time,
                       double /*accuracy*/) const {
  // Its share of a search is mostly the bounds.
  problem.request.work.budget -= 12;
  const LinearFlight& curve = problem.setup.flight;
  const Basis<double> basis = basisAt(curve, time);
  const Vec3 dropped =
      curveVelocity(curve, problem.inherited) * basis.carry + curve.pull * basis.fall;
  return {time, point - dropped, curve.gain * basis.carry, basis.carryRate};
}

const FlightModel& linearModel() {
  static constexpr LinearModel kModel({.hitError = 5e-10,
                                       .touchOfDistance = 2e-12,
                                       .touchOfGap = 4e-15,
                                       .minimumPrecision = 1e-9,
                                       .edgePrecision = 1e-14,
                                       .sameSpeed = 1e-6,
                                       .sameTime = 1e-8,
                                       .rangePrecision = 1e-14,
                                       .rangeMargin = 2e-12,
                                       .provesBounds = true,
                                       .fitsKernels = true});
  return kModel;
}

}  // namespace leadshot
