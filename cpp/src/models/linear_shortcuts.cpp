// The direct solves of the closed form, each with its proof.
#include "core/launch_rule.hpp"
#include "kernels/single.hpp"
#include "models/linear.hpp"

namespace leadshot {
namespace {

/// The problem as the kernels take it, if they can.
std::optional<Chase<double>> steadyChase(const Problem& problem) {
  const LinearFlight& flight = problem.setup.flight;
  const auto& [offset, velocity, acceleration] = problem.trend.centre;
  const bool steady =
      problem.isPolynomial() && (acceleration == Vec3{} || foldsAcceleration(flight));
  if (!steady) return std::nullopt;
  return chaseOf(flight, offset, velocity, acceleration, problem.inherited);
}

/// The earliest root of any cone with no barrel cut, proven as it is for a fixed speed.
std::optional<Gap> firstRoot(const LinearFlight& flight, const Chase<double>& chase,
                             const Cone& cone) {
  const Basis<double> first = basisAt(flight, cone.earliest);
  const Vec3 opening = chase.gapAt(first);
  const Vec3 bending = chase.perFall - chase.perCarry * flight.drag;
  const double size = length(chase.start);
  double time = cone.earliest;
  for (int round = 0; round < 12; ++round) {
    const Basis<double> basis = basisAt(flight, time);
    const Vec3 gap = chase.gapAt(basis);
    // With the side's direction held still, the excess is linear in the gap.
    const Vec3 outward = cone.sideOf(unitOr(cone.sideOf(gap), {})) - cone.up * cone.radiusVertical;
    const double speed = cone.speed * flight.gain;
    const double excess = dot(outward, gap) - speed * basis.carry;
    const double slope = dot(outward, chase.gapRateAt(basis)) - speed * basis.carryRate;
    if (abs(excess) <= 1e-13 * size) {
      const bool proven = slope < 0 && dot(outward, opening) - speed * first.carry > 1e-9 * size;
      if (!proven || !(time > cone.earliest)) break;
      return Gap{time, gap, flight.gain * basis.carry};
    }
    // To where the parabola through here comes down to zero.
    const double curvature = (dot(outward, bending) + speed * flight.drag) * basis.carryRate;
    time += 2 * excess / (sqrt(slope * slope - 2 * excess * curvature) - slope);
    if (!(time > 0 && time < kEndOfTime)) break;
  }
  return std::nullopt;
}

/// A target on a path, with its distance at launch.
std::optional<PathTarget> creepOf(const Problem& problem) {
  const auto* creep = std::get_if<PathTarget>(&problem.request.course.target);
  if (creep == nullptr) return std::nullopt;
  return PathTarget{creep->path, creep->distance + creep->speed * problem.delay, creep->speed};
}

std::optional<Shot> hitAtFixedSpeed(const Problem& problem, Arc arc) {
  const KernelFindings* findings = problem.request.findings;
  Solution<double> found{};
  if (findings != nullptr && findings->arc == arc) {
    found = findings->hit;
  } else if (const auto creep = creepOf(problem)) {
    found = fixedSpeedOnPath(problem.setup, problem.from - problem.request.aimOffset, *creep,
                             problem.inherited, arc);
  } else if (const auto chase = steadyChase(problem)) {
    found = fixedSpeedFor(muzzleOf(problem.setup), *chase, arc);
  }
  if (!found.proven) return std::nullopt;
  Shot shot = problem.fire(found.time, {found.direction, found.speed});
  shot.status = Status::hit;
  shot.miss = found.miss;
  return shot;
}

}  // namespace

std::optional<Shot> LinearModel::outermostHit(const Problem& problem, const Cone& cone,
                                              Arc arc) const {
  const detail::Setup& setup = problem.setup;
  if (setup.hasKernel) return hitAtFixedSpeed(problem, arc);
  const auto chase = steadyChase(problem);
  if (arc == Arc::high || !chase || cone.barrelCut > 0 || setup.pitchCosine == 0)
    return std::nullopt;
  const std::optional<Gap> root = firstRoot(setup.flight, *chase, cone);
  if (!root || root->time > setup.options.maxTime) return std::nullopt;
  const double speed = greater(root->speed(setup.options.barrel), 0.0);
  const Aim aim = setup.rule->obey(problem, {unitOr(root->offset, setup.up), speed});
  const Shot shot = problem.fire(root->time, aim);
  if (!shot.hit()) return std::nullopt;
  return shot;
}

std::optional<TimedAim> LinearModel::slowest(const Problem& problem, double /*precision*/) const {
  const KernelFindings* findings = problem.request.findings;
  Solution<double> least{};
  if (findings != nullptr && !findings->hit.proven) {
    least = findings->slowest;
  } else if (const auto creep = creepOf(problem)) {
    least = leastSpeedOnPath(problem.setup, problem.from - problem.request.aimOffset, *creep,
                             problem.inherited);
  } else if (const auto chase = steadyChase(problem)) {
    least = leastSpeedFor(problem.setup, *chase);
  }
  if (!least.proven) return std::nullopt;
  return TimedAim{least.time, {least.direction, least.speed}};
}

}  // namespace leadshot
