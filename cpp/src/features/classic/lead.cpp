#include "leadshot/classic.hpp"
#include "math/vectors.hpp"

namespace leadshot::classic {

ArcShot vacuumArc(const ArcProblem& problem) {
  const Vec3 offset = problem.target - problem.from;
  const Vec3& g = problem.gravity;
  const double gg = dot(g, g);
  const double pp = dot(offset, offset);
  const double b = problem.speed * problem.speed + dot(g, offset);
  const double discriminant = b * b - gg * pp;
  const bool inRange = discriminant >= 0 && b > 0;

  double timeSquared = 0;
  if (inRange) {
    // The low arc's 2(b − √Δ)/|g|², without the cancellation. With no gravity it is the only arc.
    const double sum = b + sqrt(discriminant);
    timeSquared = problem.arc == Arc::high && gg > 0 ? 2 * sum / gg : 2 * pp / sum;
  } else if (gg > 0) {
    // Far overhead b is negative, and the time of the least-speed shot stands in.
    timeSquared = b > 0 ? 2 * b / gg : 2 * sqrt(pp / gg);
  }
  const double time = sqrt(timeSquared);
  const Vec3 direction = unitOr(offset - g * (timeSquared / 2), unitOr(g * -1.0, {0, 1, 0}));
  return {direction * problem.speed, lesser(time, kMaxMagnitude), inRange && time <= kMaxMagnitude};
}

ArcShot iterateLead(const ArcProblem& problem, const Vec3& targetVelocity,
                    const LeadOptions& options, FunctionRef<void(const LeadStep&)> visit) {
  ArcProblem led = problem;
  ArcShot shot;
  double guess = 0;
  for (int round = 0; round < options.iterations; ++round) {
    guess += options.alpha * (shot.time - guess);
    led.target = problem.target + targetVelocity * guess;
    shot = vacuumArc(led);
    if (visit) visit({shot.time, led.target});
    if (abs(shot.time - guess) < options.epsilon) return shot;
  }
  shot.hit = false;
  return shot;
}

}  // namespace leadshot::classic
