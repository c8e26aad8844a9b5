#include "core/trajectory.hpp"

#include "core/flight_model.hpp"

namespace leadshot {

Trajectory::Trajectory(const detail::Setup& setup, const Vec3& velocity, int& budget, bool rough)
    : setup(setup), velocity(velocity), budget(budget), rough(rough) {}

Trajectory::Trajectory(const detail::Setup& setup, const Shot& shot, int& budget, bool rough)
    : Trajectory(setup, shot.velocity, budget, rough) {
  origin = shot.origin;
}

Vec3 Trajectory::at(double time) { return setup.model->positionAt(*this, time); }

Vec3 Trajectory::arrivalAt(double time) {
  const double half = setup.flight.dt / 2;
  if (half == 0) return setup.model->velocityAt(*this, time);
  const double early = greater(0.0, time - half);
  const Vec3 before = at(early);
  return (at(time + half) - before) * (1 / (time + half - early));
}

Summit Trajectory::summit(double until) { return setup.model->summit(*this, until); }

double Trajectory::topSpeed(double until) {
  const Physics& physics = setup.options.physics;
  const auto size = [&](const Vec3& v) { return physics.capPerAxis ? largestPart(v) : length(v); };
  // Each part of a ballistic velocity changes one way only, so it is greatest at one end.
  const int parts = physics.isBallistic() ? 1 : 32;
  double top = size(velocity);
  for (int part = 1; part <= parts; ++part) {
    // An engine clamps after gravity and before or after damping: one more kick covers each.
    const Vec3 now = setup.model->velocityAt(*this, until * part / parts);
    top = greater(top, greater(size(now), size(now + physics.pull() * physics.dt)));
  }
  return top;
}

double Trajectory::pieceEnd(double time, double tolerance) {
  const LinearFlight& flight = setup.flight;
  const double end = time + setup.model->straightFor(*this, time, tolerance);
  if (flight.dt == 0) return end;
  // Pieces end on steps, and a piece of one step is exact.
  return greater(stepBefore(flight, end), stepBefore(flight, time + 1.5 * flight.dt));
}

}  // namespace leadshot
