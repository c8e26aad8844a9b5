#include "models/shooting.hpp"

#include <array>

#include "core/launch_rule.hpp"
#include "kernels/single.hpp"

namespace leadshot {
namespace {

/// `centre` in lane 0, and one axis nudged in each other lane.
Vector3<Bundle> nudged(const Vec3& centre, double nudge) {
  const auto axis = [&](double value, std::size_t own) {
    return Bundle::gather([&](std::size_t lane) { return lane == own ? value + nudge : value; });
  };
  return {axis(centre.x, 1), axis(centre.y, 2), axis(centre.z, 3)};
}

/// How the end of a flight moves with its launch.
class Jacobian {
 public:
  /// `stiffness` is added to the diagonal, since drag that stops an axis leaves it singular.
  Jacobian(const Vector3<Bundle>& ends, double nudge, double stiffness) {
    const Vec3 centre = laneOf(ends, 0);
    const auto column = [&](std::size_t lane) {
      return (laneOf(ends, lane) - centre) * (1 / nudge);
    };
    columns_ = {column(1) + Vec3{stiffness, 0, 0}, column(2) + Vec3{0, stiffness, 0},
                column(3) + Vec3{0, 0, stiffness}};
  }

  /// The change of launch that moves the end by `shift`. Cramer's rule.
  Vec3 solve(const Vec3& shift) const {
    const auto& [a, b, c] = columns_;
    return Vec3{dot(shift, cross(b, c)), dot(shift, cross(c, a)), dot(shift, cross(a, b))} *
           (1 / dot(a, cross(b, c)));
  }

 private:
  std::array<Vec3, 3> columns_;
};

/// The linear drag under which a straight shot takes as long over the distance.
LinearFlight equivalentFlight(const Problem& problem, double speed) {
  const Physics& physics = problem.setup.options.physics;
  const double depth = physics.quadraticDrag * problem.distance / 3;
  const Vec3& keep = physics.axisDrag.keep;
  double drag = problem.setup.flight.drag + largestPart(physics.axisDrag.slowdown) / speed +
                physics.quadraticDrag * speed / (1 + depth + depth * depth);
  if (physics.dt > 0) drag += largestPart(Vec3{1, 1, 1} - keep) / physics.dt;
  return {.drag = drag, .drift = {}, .pull = physics.gravity + physics.wind * drag};
}

}  // namespace

double simulatedSpeedLimit(const Problem& problem, const Scale& scale) {
  const Physics& physics = problem.setup.options.physics;
  const Rule& rule = problem.setup.options.rule;
  const bool fixed = problem.setup.rule->fixesSpeed();
  // From 0.5/(quadraticDrag·dt) on, a faster launch leaves the first step slower.
  const double turningPoint = 0.45 / (physics.quadraticDrag * physics.dt);
  const double limit = lesser((fixed ? 4 : 1000) * scale.speed, turningPoint);
  return fixed ? greater(limit, 1.01 * rule.value) : limit;
}

Gap simulatedGap(const Problem& problem, const Scale& scale, double time, const Vec3* near) {
  const Physics& physics = problem.setup.options.physics;
  const double barrel = problem.setup.options.barrel;
  const double limit = simulatedSpeedLimit(problem, scale);
  const double carry =
      time / (1 + (problem.setup.flight.drag + physics.quadraticDrag * scale.speed) * time);
  const Vec3 target = problem.targetAt(time);
  int& budget = problem.request.budget;
  const auto endsOf = [&](const Vector3<Bundle>& offsets) {
    const Bundle reach = length(offsets) + 1e-300;
    const Bundle speed = bounded((reach - barrel) * (1 / carry), Bundle(0), Bundle(limit));
    const Vector3<Bundle> launch = offsets * (speed / reach);
    Simulation flight(physics, launch + spread<Bundle>(problem.inherited), budget);
    return flight.flyAllTo(time) + (offsets - launch * carry);
  };

  Vec3 next =
      near != nullptr ? *near : target - Simulation(physics, problem.inherited, budget).flyTo(time);
  Vec3 best = next;
  Vec3 step;
  double leastMiss = kUnlimited;
  const double size = problem.distance + length(target);
  for (int round = 0; round < 80 && budget > 0; ++round) {
    const double nudge = 1e-7 * length(next) + 1e-10 * size;
    const Vector3<Bundle> ends = endsOf(nudged(next, nudge));
    const Vec3 shift = target - laneOf(ends, 0);
    if (const double miss = length(shift); miss < leastMiss) {
      best = next;
      leastMiss = miss;
      step = Jacobian(ends, nudge, 1e-9).solve(shift);
      const double longest = 2 * length(best) + miss;
      if (length(step) > longest) step = unitOr(step, {}) * longest;
      // Newton's method squares the error, so this last step need not be flown.
      if (miss < 1e-7 * size && length(step) < 1e-6 * length(best))
        return {time, best + step, carry};
      if (miss < 1e-11 * size) break;
    } else {
      step = step * 0.4;
      if (length(step) < 1e-3 * nudge) break;
    }
    next = best + step;
  }
  // Far outside the simulated speeds, a rough answer is enough to show that there is no hit.
  const bool hopeless = length(best) - barrel > limit * carry + 4 * leastMiss;
  return {time, leastMiss < 1e-7 * size || hopeless ? best : Vec3{NAN, NAN, NAN}, carry};
}

std::optional<Shot> quickSimulatedHit(const Problem& problem) {
  const LauncherOptions& options = problem.setup.options;
  const Trend& trend = problem.trend;
  const double speed = options.rule.value;
  const auto targetVelocity = [&](double time, const Vec3& target) {
    return (problem.targetAt(time * (1 + 1e-7)) - target) * (1e7 / time);
  };

  const LinearFlight linear = equivalentFlight(problem, speed);
  const Solution<double> seed = fixedSpeedFor(
      {linear, speed, options.barrel, kUnlimited},
      chaseOf(linear, problem.start, trend.centre.velocity, {}, problem.inherited), Arc::low);
  if (!seed.proven || !trend.known) return std::nullopt;

  double time = seed.time;
  Vec3 direction = seed.direction;
  // A few long integration steps at first, and fine ones once the aim is near.
  double stepError = options.physics.dt > 0 ? kFineSteps : 1e-4;
  for (int round = 0; round < 14; ++round) {
    const Vector3<Bundle> directions = nudged(direction, 1e-7);
    Simulation flight(options.physics, directions * speed + spread<Bundle>(problem.inherited),
                      problem.request.budget, stepError);
    const Vector3<Bundle> ends = flight.flyAllTo(time) + directions * options.barrel;
    const Vec3 target = problem.targetAt(time);
    const Vec3 shift = target - laneOf(ends, 0);
    const Vec3 arrival = flight.velocity();

    // The change of launch, for now and for each unit of extra time, must keep the speed.
    const Jacobian jacobian(ends, 1e-7, 1e-9 * problem.distance);
    const Vec3 now = jacobian.solve(shift);
    const Vec3 later = jacobian.solve(targetVelocity(time, target) - arrival);
    if (!(dot(direction, later) < 0)) break;
    const double wait = bounded(-dot(direction, now) / dot(direction, later), -time / 2, time / 2);
    const Vec3 turn = now + later * wait;
    direction = unitOr(direction + turn, direction);
    time += wait;

    const double change = length(turn) + abs(wait) / time;
    if (change < 3e-2 && stepError > kFineSteps) {
      stepError = kFineSteps;
    } else if (change < 1e-4) {
      const double fastest = length(trend.centre.velocity) + trend.wobbleSpeed +
                             length(trend.centre.acceleration) * time;
      const bool first = 2 * fastest < length(arrival) && dot(direction, problem.start) > 0;
      if (!first || time > options.maxTime) break;
      const Shot shot = problem.fire(time, direction, speed);
      if (shot.hit()) return shot;
    }
  }
  return std::nullopt;
}

}  // namespace leadshot
