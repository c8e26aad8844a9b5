#include "features/gaps/lever.hpp"

#include "core/flight_model.hpp"

namespace leadshot {

Gap leveredGap(const Problem& problem, const Vec3& point, double time, double carry,
               double leastLever, Vec3& last,
               FunctionRef<Inversion(const Vec3&, double, const Vec3&)> invert) {
  const double barrel = problem.setup.options.barrel;
  const double tolerance = problem.setup.model->traits.touchOfDistance / 50 * problem.distance;
  int& budget = problem.request.work.budget;
  Vec3 launch = last - problem.inherited;
  double lever = lesser(time / 4, barrel / (length(launch) + 1e-300)) + leastLever;
  Inversion found;
  // Newton's method finds the lever that fits its own launch.
  for (int round = 0; round < 12; ++round) {
    budget -= 8;
    found = invert(point + problem.inherited * lever, lever, last);
    if (isFinite(found.velocity)) last = found.velocity;
    launch = found.velocity - problem.inherited;
    const double speed = length(launch);
    const double made = (lever - leastLever) * speed;
    if (barrel == 0 || !(abs(made - barrel) > tolerance)) break;
    // One over the barrel that a lever makes is nearly linear in one over the lever.
    const double growth = greater(1 - lever * found.give / (speed * speed), 1e-9);
    const double shrink = 1 + (made / barrel - 1) / growth;
    if (!(shrink > 0.1)) {
      const Vec3 unaided = point - Trajectory{problem.setup, problem.inherited, budget}.at(time);
      if (!(length(unaided) > barrel)) return {time, unaided, carry};
    }
    lever = leastLever + (lever - leastLever) / (shrink > 1e-2 ? lesser(shrink, 1e3) : 1e-2);
  }
  return {.time = time,
          .offset = launch * carry + unitOr(launch, {}) * barrel,
          .carry = carry,
          .gain = bounded(carry / found.leastSlope, 1.0, 8.0)};
}

}  // namespace leadshot
