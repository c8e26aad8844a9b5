#include "features/drag/quadratic_drag.hpp"

#include "core/launch_rule.hpp"
#include "features/drag/air.hpp"
#include "features/gaps/search_horizon.hpp"

namespace leadshot {
namespace {

/// A flight that goes on from where it was last asked about.
struct Cursor {
  explicit Cursor(const Trajectory& flight)
      : air(flight.setup.options.physics), now(launchOf(flight)), before(now) {}

  static AirState<double> launchOf(const Trajectory& flight) {
    return {{}, flight.velocity - flight.setup.options.physics.wind};
  }

  Air air;
  AirState<double> now;
  /// The last time but one, which is where a root finder comes back to.
  AirState<double> before;
};

const Cursor& flownTo(Trajectory& flight, double time) {
  auto& cursor = flight.scratch.get<Cursor>(flight);
  if (time < cursor.now.time) {
    cursor.now = time < cursor.before.time ? Cursor::launchOf(flight) : cursor.before;
  }
  cursor.before = cursor.now;
  while (cursor.air.advance(cursor.now, time, flight.rough, flight.budget)) {
  }
  return cursor;
}

}  // namespace

Vec3 QuadraticDragModel::positionAt(Trajectory& flight, double time) const {
  const Cursor& cursor = flownTo(flight, time);
  return cursor.air.positionAt(cursor.now, time) + flight.setup.options.physics.wind * time;
}

Vec3 QuadraticDragModel::velocityAt(Trajectory& flight, double time) const {
  const Cursor& cursor = flownTo(flight, time);
  return cursor.air.ratesOf(cursor.now.airspeed).velocity + flight.setup.options.physics.wind;
}

double QuadraticDragModel::straightFor(Trajectory& flight, double time, double tolerance) const {
  // Drag only ever weakens the acceleration.
  const Cursor& cursor = flownTo(flight, time);
  return straightUnder(length(cursor.air.ratesOf(cursor.now.airspeed).acceleration), tolerance);
}

Summit QuadraticDragModel::summit(Trajectory& flight, double until) const {
  const Vec3& up = flight.setup.up;
  const Physics& physics = flight.setup.options.physics;
  const Air& air = flight.scratch.get<Cursor>(flight).air;
  const double end = lesser(until, kEndOfTime);
  const auto riseOf = [&](const AirState<double>& state) {
    return dot(air.ratesOf(state.airspeed).velocity + physics.wind, up);
  };
  Summit best;
  const auto consider = [&](double time, const Vec3& position) {
    const double height = dot(position + physics.wind * time, up);
    if (height > best.height) best = {time, height};
  };

  // With nothing to turn it round, a flight that rises never stops.
  const bool endless =
      flight.setup.gravity == 0 && dot(physics.wind, up) >= 0 && dot(flight.velocity, up) > 0;
  if (endless && until == kUnlimited) return {until, until};
  // Without an updraft, a flight that sinks never rises again.
  const bool mayRecover = dot(physics.wind, up) > 0 || dot(physics.pull(), up) > 0;
  AirState<double> low = Cursor::launchOf(flight);
  AirState<double> high = low;
  double lowRise = riseOf(low);
  double highRise = lowRise;
  for (bool flying = true; !(lowRise > 0 && highRise <= 0);) {
    if (highRise <= 0 && !mayRecover) return best;
    if (!flying) {
      consider(end, air.positionAt(high, end));
      return best;
    }
    low = high;
    lowRise = highRise;
    flying = air.advance(high, end, flight.rough, flight.budget);
    highRise = riseOf(high);
  }

  // The top is inside this stride: false position on the upward velocity.
  for (int round = 0; round < 24 && high.time - low.time > 1.5 * physics.dt; ++round) {
    const double guess = low.time + (high.time - low.time) * lowRise / (lowRise - highRise);
    const double time = bounded(guess, low.time + 1.25 * physics.dt, high.time - 0.25 * physics.dt);
    AirState<double> middle = low;
    while (air.advance(middle, time, flight.rough, flight.budget)) {
    }
    const double rise = riseOf(middle);
    const double slowing = -dot(air.ratesOf(middle.airspeed).acceleration, up);
    if (physics.dt == 0 && abs(rise) < (flight.rough ? 3e-2 : 1e-3) * slowing * time) {
      // The rest is a parabola.
      const double rest = rise / slowing;
      consider(time + rest, middle.position + (middle.airspeed - up * (rise / 2)) * rest);
      return best;
    }
    (rise > 0 ? low : high) = middle;
    (rise > 0 ? lowRise : highRise) = rise;
  }
  consider(high.time, high.position);
  return best;
}

bool QuadraticDragModel::findsEveryLaunch(const Problem& problem) const {
  if (!problem.setup.rule->fixesSpeed()) return true;
  const Physics& physics = problem.setup.options.physics;
  const double carried = length(problem.inherited - physics.wind);
  return problem.setup.options.rule.value + carried <= maxStableAirspeed(physics);
}

ConeBend QuadraticDragModel::bendBetween(const Problem& problem, const Cone& cone, const Sample& a,
                                         const Sample& b) const {
  const Physics& physics = problem.setup.options.physics;
  const double span = b.time() - a.time();
  // A gap that goes straight is shorter in the middle, and there its speed carries it farther.
  const double sag =
      (length(a.gap.offset) + length(b.gap.offset) - length(a.gap.offset + b.gap.offset)) / 2;
  const double bulge = abs(cone.speed) * greater(a.gap.carry, b.gap.carry) *
                       (exp(bounded(physics.quadraticDrag * sag, 0.0, 4.0)) - 1);
  // The corners between an engine's steps.
  const double kick = span < physics.dt / 16 ? 0 : 2 * physics.dt * problem.setup.gravity;
  return {.radius = {bulge + kick * lesser(span, physics.dt) / 4,
                     kick + (bulge > 0 ? 4 * bulge / span : 0)}};
}

bool QuadraticDragModel::endsBy(const Problem& problem, const Cone& cone, double time) const {
  return hasSunkBelowTarget(problem, cone.sideVertical > 0 ? cone.speed : fastestLaunch(problem),
                            time);
}

const FlightModel& quadraticDragModel() {
  static constexpr QuadraticDragModel kModel({.hitError = 5e-7,
                                              .touchOfDistance = 1e-8,
                                              .touchOfGap = 1e-8,
                                              .minimumPrecision = 1e-4,
                                              .edgePrecision = 1e-7,
                                              .sameSpeed = 1e-3,
                                              .sameTime = 1e-4,
                                              .rangePrecision = 1e-5,
                                              .rangeMargin = 1e-6,
                                              .provesBounds = false,
                                              .fitsKernels = false});
  return kModel;
}

}  // namespace leadshot
