#include "core/trajectory.hpp"

#include <utility>

#include "core/flight_model.hpp"

namespace leadshot {

Trajectory::Trajectory(const detail::Setup& setup, const Vec3& velocity, int& budget, bool rough)
    : setup(setup), model(setup.model), velocity(velocity), budget(budget), rough(rough) {}

Trajectory::Trajectory(const detail::Setup& setup, const Shot& shot, int& budget, bool rough)
    : Trajectory(setup, shot.velocity, budget, rough) {
  origin = shot.origin;
  direction = shot.direction;
  delay = shot.delay;
  controls = shot.controls;
}

Vec3 Trajectory::at(double time) { return model->positionAt(*this, time); }

Vec3 Trajectory::arrivalAt(double time) {
  const double half = setup.flight.dt / 2;
  if (half == 0) return model->velocityAt(*this, time);
  // A bounce is a jump all the same.
  double early = greater(0.0, time - half);
  double late = untilContact(early, time + half);
  while (late > early && late < time * (1 - 1e-9))
    early = std::exchange(late, untilContact(late, time + half));
  const Vec3 before = at(early);
  return (at(late) - before) * (1 / (late - early));
}

Summit Trajectory::summit(double until) {
  const Summit top = model->summit(*this, until);
  return summedUntil > 0 && highest.height >= top.height ? highest : top;
}

void Trajectory::sumUpUntil(double time) {
  highest = summit(time);
  if (setup.options.physics.speedCap < kUnlimited) fastest = topSpeed(time);
  summedUntil = time;
}

double Trajectory::topSpeed(double until) {
  const Physics& physics = setup.options.physics;
  const auto size = [&](const Vec3& v) { return physics.capPerAxis ? largestPart(v) : length(v); };
  // Each part of a ballistic velocity changes one way only, so it is greatest at one end.
  // A flight that is summed up has been seen at each sample.
  const int parts = (model->traits.isOpaque ? fliesOnce : physics.isBallistic()) ? 1 : 32;
  // Under a time scale, the engine's own velocity is not that of the move.
  const double slowMotion =
      physics.dt > 0 ? greater(1.0, physics.dt * physics.step.keep / physics.step.move) : 1;
  double top = greater(fastest, size(velocity));
  for (int part = 1; part <= parts; ++part) {
    // An engine clamps after gravity and before or after damping: one more kick covers each.
    const Vec3 now = model->velocityAt(*this, until * part / parts) * slowMotion;
    top = greater(top, greater(size(now), size(now + physics.pull() * physics.dt)));
  }
  return top;
}

double Trajectory::pieceEnd(double time, double tolerance) {
  const LinearFlight& flight = setup.flight;
  const double end = time + model->straightFor(*this, time, tolerance);
  if (flight.dt == 0) return end;
  // Pieces end on steps, and a piece of one step is exact.
  return greater(stepBefore(flight, end), stepBefore(flight, time + 1.5 * flight.dt));
}

double Trajectory::untilContact(double time, double until) {
  return model->contactAfter(*this, time, until).time;
}

}  // namespace leadshot
