#include "core/scale.hpp"

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"
#include "flight/bounds.hpp"

namespace leadshot {

Scale scaleOf(const Problem& problem) {
  const detail::Setup& setup = problem.setup;
  const LauncherOptions& options = setup.options;
  const bool proven = setup.model->traits.provesBounds && !setup.ruleIsFlown;
  const Trend& trend = problem.trend;
  const double drag = setup.flight.drag;
  const double push = length(trend.centre.acceleration);
  const double own = typicalSpeedWithThrust(
      setup, setup.rule->typicalSpeed(setup, problem.distance), problem.distance);
  double speed = own + length(trend.centre.velocity - problem.inherited) + trend.wobbleSpeed +
                 sqrt((setup.gravity + push) * problem.distance);
  if (drag > 0 || !proven) speed += windSpeed(options.physics);
  speed += problem.distance / options.maxTime;
  speed += speedLostToFriction(options.physics, problem.distance);
  // With nothing moving, thrust, the drag or else the unit of time is the only scale there is.
  if (speed == 0) speed = speedFromThrust(options.physics, problem.distance);
  if (speed == 0) speed = problem.distance * (drag > 0 ? drag : 1);

  // A fast target must not cut short the time that a slow shot needs.
  const double slowest = own > 0 ? own : speed;
  const double time =
      longFlightTime(setup, speed, problem.distance, push) + problem.distance / slowest;
  double horizon = options.maxTime;
  double patience = horizon;
  if (horizon == kUnlimited) {
    patience = 8 * time;
    // Samples cost more than bounds do. But without gravity, a chase can be won very late.
    const bool endless = setup.gravity == 0 && proven;
    horizon = (trend.known && proven ? 0x1p20 : endless ? 1024 : 16) * time;
    // Hits on a target that goes round and round may never end.
    const double drift = length(trend.centre.velocity);
    const double crossing = 2 * trend.wobble / slowest + (drift > 0 ? problem.distance / drift : 0);
    horizon = lesser(horizon, 16 * (time + trend.lap + crossing));
  }
  horizon = lesser(kEndOfTime, horizon);
  return {speed, greater(lesser(2 * problem.distance / speed, horizon), 1e-70), horizon,
          lesser(patience, horizon), time};
}

}  // namespace leadshot
