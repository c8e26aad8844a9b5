// What the closed form proves about the gap. docs/method.md derives it.
#include <array>

#include "kernels/chase.hpp"
#include "models/linear.hpp"

namespace leadshot {
namespace {

/// As a share of a term. One that runs along the cone, as at a pitch of 45°, is tipped by this much
/// in rounding, and would cross the cone only far past the horizon.
constexpr double kAlongCone = 1e-15;

struct Term {
  Vec3 offset;
  double carry;
  /// How far the target's wobble can add to `offset`.
  double doubt;
};

/// From here on, the gap is  now + carry·rate + fall·pull + (t²/2 − fall)·push,  and none of the
/// three factors is negative. So it stays on one side of the cone if all four terms lie there.
bool staysOnOneSide(const Cone& cone, const std::array<Term, 4>& terms, double drag) {
  const Vec3 now = cone.sideOf(terms[0].offset);
  const bool outside = length(now) > cone.radiusOf(terms[0].offset, terms[0].carry) + cone.barrel;
  const Vec3 outward = unitOr(now, {});
  const auto margin = [&](const Term& term, double barrel) {
    const Vec3 side = cone.sideOf(term.offset);
    const double radius = cone.radiusOf(term.offset, term.carry) + barrel;
    return (outside ? dot(outward, side) - radius : radius - length(side)) -
           term.doubt * cone.sensitivity();
  };
  const auto drift = [&](const Term& term) {
    return margin(term, 0) + kAlongCone * length(term.offset);
  };
  const double rate = drift(terms[1]);
  // With drag, carry never exceeds 1/drag.
  const double loss = rate < 0 ? -rate / drag : 0;
  return margin(terms[0], cone.barrel) > loss && drift(terms[2]) >= 0 &&
         (drag == 0 || drift(terms[3]) >= 0);
}

Bend wider(const Bend& a, const Bend& b) { return a.maxPositionError > b.maxPositionError ? a : b; }

ConeBend wider(const ConeBend& a, const ConeBend& b) {
  return {wider(a.gap, b.gap), wider(a.side, b.side), wider(a.radius, b.radius)};
}

}  // namespace

bool LinearModel::endsBy(const Problem& problem, const Cone& cone, double time) const {
  const LinearFlight& flight = problem.setup.flight;
  const Trend& trend = problem.trend;
  // The segments of a stepped flight join points of the smooth curve.
  if (flight.dt > 0) time = stepBefore(flight, time);
  const Basis<double> basis = smoothBasis(flight, time);
  const MovingTarget centre = advanced(trend.centre, time);
  const Vec3 carried = curveVelocity(flight, problem.inherited);
  const Vec3 dropped = carried * basis.carry + flight.pull * basis.fall;
  const Vec3 rate = centre.velocity - carried * basis.carryRate - flight.pull * basis.fallRate;
  const Vec3 pull = centre.velocity * flight.drag - flight.pull + centre.acceleration;
  const double slack = cone.barrelCut + length(centre.acceleration) * flight.dt * flight.dt / 8;

  // Either the wobble's speed or its size may settle it.
  std::array<Term, 4> terms{{{problem.targetAt(time) - dropped, flight.gain * basis.carry, slack},
                             {rate, flight.gain * basis.carryRate, trend.wobbleSpeed},
                             {pull, 0, trend.wobbleSpeed * flight.drag},
                             {centre.acceleration, 0, 0}}};
  if (staysOnOneSide(cone, terms, flight.drag)) return true;
  if (problem.isPolynomial()) return false;
  terms[0] = {centre.position - dropped, terms[0].carry, slack + trend.wobble};
  terms[1].doubt = terms[2].doubt = 0;
  return staysOnOneSide(cone, terms, flight.drag);
}

ConeBend LinearModel::bendBetween(const Problem& problem, const Cone& cone, const Sample& a,
                                  const Sample& b) const {
  const LinearFlight& flight = problem.setup.flight;
  const double span = b.time() - a.time();
  const Vec3& push = problem.trend.centre.acceleration;
  const Vec3 pull = curveVelocity(flight, problem.inherited) * flight.drag - flight.pull;
  const double carryChange = -flight.gain * flight.drag;
  const Bend unit = unitBend(flight, a.gap.carryRate, a.time(), span);
  if (foldsAcceleration(flight) || push == Vec3{})
    return cone.bendOf(unit, pull + push, carryChange);
  const ConeBend apart =
      cone.bendOf(unit, pull, carryChange) + cone.bendOf(Bend::ofCurve(1, span), push, 0);
  if (flight.drag * span > 2 || unit.maxVelocityError == 0) return apart;

  // A falling target's acceleration cancels most of the flight's. Their sum is greatest at an end.
  const Bend curve = Bend::ofCurve(1, span);
  const auto smoothAt = [&](double carryRate) {
    return cone.bendOf(curve, pull * carryRate + push, carryChange * carryRate);
  };
  const double first = a.gap.carryRate / flight.stepCarry;
  const double last = b.gap.carryRate * greater(0.0, 1 - flight.drag * flight.dt);
  const ConeBend together = wider(smoothAt(first), smoothAt(last)) +
                            cone.bendOf(cornerBend(flight, first), pull, carryChange);
  return together.maxError() < apart.maxError() ? together : apart;
}

}  // namespace leadshot
