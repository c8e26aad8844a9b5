// Direct solves under quadratic drag. They vouch for an answer on the conditions that prove it in a
// closed form, with a margin. docs/method.md has both.
#include "core/launch_rule.hpp"
#include "core/refine.hpp"
#include "features/drag/quadratic_drag.hpp"

namespace leadshot {
namespace {

/// The direction in which a move of the target raises the excess, and how fast.
Vec3 outwardAt(const Problem& problem, const Cone& cone, const Sample& root) {
  if (cone.flownOffset != nullptr) return problem.setup.up * -1;
  const Vec3 point = problem.targetAt(root.time());
  const double nudge = kNudge * (problem.distance + length(point));
  const auto excessAt = [&](const Vec3& move) {
    return sampleOf(problem, cone, gapTo(problem, point + move, root.time(), kLikeLast)).excess();
  };
  const double here = excessAt({});
  return Vec3{excessAt({nudge, 0, 0}) - here, excessAt({0, nudge, 0}) - here,
              excessAt({0, 0, nudge}) - here} *
         (1 / nudge);
}

/// Whether a flight at terminal velocity falls away from the target, along the unit `outward`.
bool fallsBehind(const Problem& problem, const Vec3& outward, double time) {
  const Physics& physics = problem.setup.options.physics;
  const MovingTarget centre = advanced(problem.trend.centre, time);
  const Vec3 down = unitOr(physics.pull(), {});
  const double sinking = -dot(outward, down) * terminalSpeed(problem.setup);
  return sinking > 0 && dot(outward, centre.acceleration) >= 0 &&
         sinking / 2 > dot(outward, physics.wind - centre.velocity) + problem.trend.wobbleSpeed;
}

/// About when a launch straight up comes back down to the target.
double fallingTime(const Problem& problem, double speed) {
  const double gravity = problem.setup.gravity;
  const double terminal = terminalSpeed(problem.setup);
  const double rise = speed / sqrt(1 + 0.45 * (speed / terminal) * (speed / terminal));
  const double depth = dot(problem.start, problem.setup.options.physics.pull());
  return (rise + sqrt(greater(0.0, rise * rise + 2 * depth))) / gravity;
}

}  // namespace

std::optional<Shot> QuadraticDragModel::outermostHit(const Problem& problem, const Cone& cone,
                                                     Arc arc) const {
  const detail::Setup& setup = problem.setup;
  const bool first = arc == Arc::low;
  if (!problem.trend.known || !(first || (cone.sideVertical > 0 && setup.gravity > 0)))
    return std::nullopt;
  // Drag makes a straight shot take longer.
  const double depth = cone.speed > 0 ? setup.options.physics.quadraticDrag * problem.distance : 0;
  const double seed =
      first ? cone.likelyTime * (1 + lesser(depth, 4.0) / 2) : fallingTime(problem, cone.speed);
  const std::optional<Root> root = refineRoot(problem, cone, seed, 16, 4 * kRough);
  if (!root || root->sample.time() > setup.options.maxTime) return std::nullopt;

  const double time = root->sample.time();
  const Vec3 gradient = outwardAt(problem, cone, root->sample);
  const Vec3 outward = unitOr(gradient, {});
  // How far the target's velocity can differ from that at the hit.
  const double swerve =
      2 * problem.trend.wobbleSpeed + length(problem.trend.centre.acceleration) * time;
  if (!((first ? -root->slope : root->slope) > 1.5 * swerve * length(gradient)))
    return std::nullopt;
  if (!first && !fallsBehind(problem, outward, time)) return std::nullopt;
  const bool startsOutside =
      dot(outward, problem.start) > setup.options.barrel + 0.1 * problem.distance;
  if (first && cone.flownOffset == nullptr && !startsOutside) return std::nullopt;

  const std::optional<Shot> shot = setup.rule->shotAt(problem, root->sample.gap);
  if (!shot || !shot->hit()) return std::nullopt;
  if (cone.flownOffset == nullptr) return shot;
  // A hit on the way down is the first if the flight tops out well above the target.
  const Summit top =
      Trajectory{setup, shot->velocity, problem.request.work.budget, true}.summit(time);
  const double reach = problem.targetSpeed(time) * time;
  return dot(problem.start, setup.up) + reach < 0.9 * top.height ? shot : std::nullopt;
}

std::optional<TimedAim> QuadraticDragModel::slowest(const Problem& problem,
                                                    double precision) const {
  const detail::Setup& setup = problem.setup;
  // The speed has one minimum unless the target can dart past.
  const double lob = sqrt(2 * problem.distance / setup.gravity);
  const double gusts = length(setup.options.physics.wind) + length(problem.inherited);
  const bool targetIsSlow = problem.isPolynomial() && problem.trend.centre.acceleration == Vec3{} &&
                            (problem.targetSpeed(0) + gusts) * lob < problem.distance;
  if (!targetIsSlow || !(lob < setup.options.maxTime)) return std::nullopt;

  const double early = lob / 3;
  const double late = lesser(3 * lob, setup.options.maxTime);
  const Gap least = refineSlowest(problem, early, gapAt(problem, lob, kRough / 3), late, precision);
  const Aim aim = aimAcross(problem, least);
  const bool inside = least.time > 1.05 * early && least.time < 0.95 * late;
  if (!inside || !(aim.speed > 0) || !fallsBehind(problem, aim.direction, least.time))
    return std::nullopt;
  return TimedAim{least.time, aim};
}

}  // namespace leadshot
