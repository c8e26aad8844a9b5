#include "features/forces/ramps.hpp"

#include "features/gaps/summit.hpp"
#include "features/simulation/forces.hpp"

namespace leadshot {

double RampModel::straightFor(Trajectory& flight, double time, double tolerance) const {
  return straightUnderAllForces(flight, time, tolerance);
}

Summit RampModel::summit(Trajectory& flight, double until) const {
  const detail::Setup& setup = flight.setup;
  const double dt = setup.flight.dt;
  // Without steps, a top that is placed this finely has all its digits.
  const double usual =
      (length(flight.velocity) + length(setup.options.physics.wind)) / setup.gravity;
  const double stride = dt > 0 ? dt : 1e-8 * (usual > 0 ? lesser(usual, lesser(until, 1e12)) : 1);
  return summitByRise(flight, until, stride, [&](double strides) {
    return dot(velocityAt(flight, strides * stride + dt / 2), setup.up);
  });
}

Gap RampModel::gapTo(const Problem& problem, const Vec3& point, double time,
                     double /*accuracy*/) const {
  const double carry = time / (1 + problem.setup.flight.drag * time);
  return leveredGap(problem, point, time, carry, 0, problem.request.work.scratch.get<Vec3>(Vec3{}),
                    [&](const Vec3& goal, double lever, const Vec3& guess) {
                      return invert(problem, goal, time, lever, guess);
                    });
}

}  // namespace leadshot
