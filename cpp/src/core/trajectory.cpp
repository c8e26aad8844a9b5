#include "core/trajectory.hpp"

#include "core/flight_model.hpp"

namespace leadshot {

Vec3 Trajectory::at(double time) { return setup.model->positionAt(*this, time); }

Summit Trajectory::summit(double until) { return setup.model->summit(*this, until); }

double Trajectory::topSpeed(double until) {
  const Physics& physics = setup.options.physics;
  // Each part of the velocity changes one way only, so it is greatest at one end of the flight.
  // An engine clamps after gravity and before or after damping: one more kick covers each.
  const Vec3 last = setup.model->velocityAt(*this, until);
  const Vec3 kicked = last + physics.gravity * physics.dt;
  const auto size = [&](const Vec3& v) { return physics.capPerAxis ? largestPart(v) : length(v); };
  return greater(size(velocity), greater(size(last), size(kicked)));
}

double Trajectory::pieceEnd(double time, double tolerance) {
  const LinearFlight& flight = setup.flight;
  const double end = time + sqrt(8 * tolerance / setup.model->accelerationFrom(*this, time));
  if (flight.dt == 0) return end;
  // Pieces end on steps, and a piece of one step is exact.
  return greater(stepBefore(flight, end), stepBefore(flight, time + 1.5 * flight.dt));
}

}  // namespace leadshot
