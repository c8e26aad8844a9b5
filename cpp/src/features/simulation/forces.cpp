#include "features/simulation/forces.hpp"

namespace leadshot {

double straightUnderAllForces(Trajectory& flight, double time, double tolerance) {
  const Physics& physics = flight.setup.options.physics;
  // A clamp or `firstKeep` can cut the launch after its first move.
  if (time < physics.dt && (physics.hasClamp() || physics.firstKeep)) return 0;
  const double airspeed = length(flight.model->velocityAt(flight, time) - physics.wind);
  const double linear = physics.keepByAxis
                            ? largestPart(Vec3{1, 1, 1} - *physics.keepByAxis) / physics.dt
                            : flight.setup.flight.drag;
  const double push = length(physics.gravity) * greater(physics.fallGravity, 1.0) +
                      length(physics.acceleration) + abs(physics.thrust);
  return straightUnder(push + (linear + physics.quadraticDrag * airspeed) * airspeed, tolerance);
}

}  // namespace leadshot
