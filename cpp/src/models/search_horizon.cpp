#include "models/search_horizon.hpp"

namespace leadshot {

bool hasSunkBelowTarget(const Problem& problem, double airspeed, double time) {
  const detail::Setup& setup = problem.setup;
  const Physics& physics = setup.options.physics;
  const Vec3 up = unitOr(physics.pull() * -1, {});
  const MovingTarget centre = advanced(problem.trend.centre, time);
  if (setup.gravity == 0 || dot(centre.acceleration, up) < 0) return false;

  Trajectory flight{setup, physics.wind + up * airspeed, problem.request.work.budget, true};
  const double height = dot(flight.at(0.8 * time), up) + setup.options.barrel;
  const double rise = dot(setup.model->velocityAt(flight, 0.8 * time), up);
  return rise < 0 && height < dot(centre.position, up) - problem.trend.wobble &&
         0.8 * rise < dot(centre.velocity, up);
}

}  // namespace leadshot
