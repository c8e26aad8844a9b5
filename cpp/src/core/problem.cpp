#include "core/problem.hpp"

#include "core/flight_model.hpp"
#include "kernels/chase.hpp"

namespace leadshot {

Problem::Problem(const Request& request, double delay)
    : request(request),
      setup(request.setup),
      delay(delay),
      from(request.from + request.options.shooterVelocity * delay),
      inherited(inheritedFrom(request.options.shooterVelocity, setup.options.inherit)),
      trend(trendOf(request.target, from)) {
  trend.centre = advanced(trend.centre, delay);
  trend.centre.position = trend.centre.position + request.aimOffset;
  start = targetAt(0);
  distance = length(start);
}

Vec3 Problem::targetAt(double time) const {
  if (isPolynomial()) return advanced(trend.centre, time).position;
  return offsetAt(request.target, delay + time, from) + request.aimOffset;
}

bool Problem::hasProvenFlight() const { return setup.model->traits.provesBounds; }

bool Problem::isTooClose() const { return distance <= setup.options.barrel + kLeastDistance; }

double Problem::tolerance(double travel) const {
  // Half of the promise. The other half is for rounding, or for the integrator's own error.
  return setup.model->traits.hitError * greater(greater(1.0, distance), travel);
}

Shot Problem::fire(double time, const Vec3& direction, double speed) const {
  const Vec3 velocity = direction * speed + inherited;
  const Vec3 muzzle = direction * setup.options.barrel;
  const Vec3 target = targetAt(time);
  int budget = kStepBudget;
  const double miss = length(muzzle + Trajectory{setup, velocity, budget}.at(time) - target);
  request.budget -= kStepBudget - budget;

  const bool hit = miss <= tolerance(speed * time) && speed < 1e100;
  return {.status = hit ? Status::hit : Status::outOfRange,
          .velocity = velocity,
          .direction = direction,
          .speed = speed,
          .origin = from + muzzle,
          .delay = delay,
          .time = time,
          .impact = offsetAt(request.target, delay + time, {}),
          .miss = miss};
}

}  // namespace leadshot
