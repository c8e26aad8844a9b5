#include "core/scale.hpp"

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"
#include "math/elementary.hpp"

namespace leadshot {
namespace {

/// The time in which a long flight plays out.
double longTime(const Problem& problem, double speed) {
  const Physics& physics = problem.setup.options.physics;
  const double gravity = problem.setup.gravity;
  const double distance = problem.distance;
  const double acceleration = length(problem.trend.centre.acceleration);
  const double slowestClamp = lesser(physics.maxFallSpeed, physics.topSpeed);
  double time = distance / lesser(speed, slowestClamp) + physics.dt;
  if (acceleration > 0) time += speed / acceleration;
  // A steady slowdown takes this long to stop a shot at the target.
  const double slowdown = length(physics.axisDrag.slowdown) + greater(0.0, -physics.thrust);
  if (slowdown > 0 && gravity == 0) time += sqrt(distance / slowdown);
  if (gravity == 0) {
    return physics.quadraticDrag > 0 ? time * exp(lesser(physics.quadraticDrag * distance, 12.0))
                                     : time;
  }
  // Going up and down, and then sinking as far as the target at terminal velocity.
  const double slowness = problem.setup.flight.drag + sqrt(physics.quadraticDrag * gravity);
  const double fall =
      1 / sqrt(lesser(physics.fallGravity, 1.0)) + speed / (4 * physics.maxFallSpeed);
  return time + (speed * fall + distance * slowness) / gravity;
}

}  // namespace

Scale scaleOf(const Problem& problem) {
  const LauncherOptions& options = problem.setup.options;
  const bool proven = problem.setup.model->traits.provesBounds && !problem.setup.ruleIsFlown;
  const Trend& trend = problem.trend;
  const double drag = problem.setup.flight.drag;
  const double acceleration = problem.setup.gravity + length(trend.centre.acceleration);
  double own = problem.setup.rule->typicalSpeed(problem.setup, problem.distance);
  // A rocket that starts from rest does not take as long as its launch speed suggests.
  if (const double thrust = options.physics.thrust; thrust > 0 && own > 0)
    own = greater(own, 1 / (64 * (sqrt(2 / (thrust * problem.distance)) + drag / thrust)));
  double speed = own + length(trend.centre.velocity - problem.inherited) + trend.wobbleSpeed +
                 sqrt(acceleration * problem.distance);
  if (drag > 0 || !proven) speed += length(options.physics.wind);
  speed += problem.distance / options.maxTime;
  // With nothing moving, the drag or else the unit of time is the only scale there is.
  if (speed == 0) speed = problem.distance * (drag > 0 ? drag : 1);

  double horizon = options.maxTime;
  double patience = horizon;
  if (horizon == kUnlimited) {
    // A fast target must not cut short the time that a slow shot needs.
    const double slowest = own > 0 ? own : speed;
    const double time = longTime(problem, speed) + problem.distance / slowest;
    patience = 8 * time;
    // Samples cost more than bounds do. But without gravity, a chase can be won very late.
    const bool endless = problem.setup.gravity == 0 && proven;
    horizon = (trend.known && proven ? 0x1p20 : endless ? 1024 : 16) * time;
    // Hits on a target that goes round and round may never end.
    const double drift = length(trend.centre.velocity);
    const double crossing = 2 * trend.wobble / slowest + (drift > 0 ? problem.distance / drift : 0);
    horizon = lesser(horizon, 16 * (time + trend.lap + crossing));
  }
  horizon = lesser(kEndOfTime, horizon);
  return {speed, greater(lesser(2 * problem.distance / speed, horizon), 1e-70), horizon,
          lesser(patience, horizon)};
}

}  // namespace leadshot
