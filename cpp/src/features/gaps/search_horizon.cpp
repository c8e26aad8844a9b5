#include "features/gaps/search_horizon.hpp"

#include "flight/bounds.hpp"

namespace leadshot {

bool hasSunkBelowTarget(const Problem& problem, double speed, double time) {
  const detail::Setup& setup = problem.setup;
  const Physics& physics = setup.options.physics;
  const Vec3 up = unitOr(physics.pull() * -1, {});
  const MovingTarget centre = advanced(problem.trend.centre, time);
  if (setup.gravity == 0 || dot(centre.acceleration, up) < 0) return false;

  // The margin is for slanted shots, which sink a little slower under drag.
  const double airspeed = lesser(1.25 * (speed + length(problem.inherited) + windSpeed(physics)),
                                 maxStableAirspeed(physics));
  Trajectory flight{setup, physics.wind + up * airspeed, problem.request.work.budget, true};
  const double height = dot(flight.at(0.8 * time), up) + setup.options.barrel;
  const double rise = dot(setup.model->velocityAt(flight, 0.8 * time), up);
  return rise < 0 && height < dot(centre.position, up) - problem.trend.wobble &&
         0.8 * rise < dot(centre.velocity, up);
}

}  // namespace leadshot
