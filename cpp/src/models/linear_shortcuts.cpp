// The direct solves of the closed form, each with its proof.
#include "core/hooks.hpp"
#include "kernels/single.hpp"
#include "models/linear.hpp"

namespace leadshot {
namespace {

/// The problem as the kernels take it, if they can.
std::optional<Pursuit<double>> steadyPursuit(const Problem& problem) {
  const LinearFlight& flight = problem.setup.flight;
  const MovingTarget& target = problem.trend.centre;
  if (!problem.isPolynomial() || !(target.acceleration == Vec3{} || foldsAcceleration(flight)))
    return std::nullopt;
  return pursuitOf(flight, target, problem.inherited);
}

/// A target on a path, with its distance at launch.
std::optional<PathTarget> creepOf(const Problem& problem) {
  const auto* creep = std::get_if<PathTarget>(&problem.request.course.target);
  if (creep == nullptr) return std::nullopt;
  return PathTarget{creep->path, creep->distance + creep->speed * problem.delay, creep->speed};
}

std::optional<Shot> kernelHit(const Problem& problem, Arc arc) {
  if (!hasKernelFor(problem.setup, arc)) return std::nullopt;
  const KernelFindings* findings = problem.request.findings;
  Solution<double> found{};
  if (findings != nullptr && findings->arc == arc) {
    found = findings->hit;
  } else if (const auto creep = creepOf(problem)) {
    found = hitOnPath(problem.setup, problem.from - problem.request.aimOffset, *creep,
                      problem.inherited, arc);
  } else if (const auto row = steadyPursuit(problem)) {
    found = hitFor(problem.setup, *row, arc);
  }
  if (!found.proven) return std::nullopt;
  Shot shot = problem.report(found.time, {found.direction, found.speed}, found.miss);
  shot.status = Status::hit;
  return shot;
}

}  // namespace

std::optional<Shot> LinearModel::outermostHit(const Problem& problem, const Cone& /*cone*/,
                                              Arc arc) const {
  return kernelHit(problem, arc);
}

std::optional<Shot> LinearModel::onlyHit(const Problem& problem) const {
  return problem.request.turns() ? std::nullopt : kernelHit(problem, Arc::low);
}

std::optional<TimedAim> LinearModel::slowest(const Problem& problem, double /*precision*/) const {
  const KernelFindings* findings = problem.request.findings;
  Solution<double> least{};
  if (findings != nullptr && !findings->hit.proven) {
    least = findings->slowest;
  } else if (const auto creep = creepOf(problem)) {
    least = leastSpeedOnPath(problem.setup, problem.from - problem.request.aimOffset, *creep,
                             problem.inherited);
  } else if (const auto row = steadyPursuit(problem)) {
    least = leastSpeedFor(problem.setup, row->chase);
  }
  if (!least.proven) return std::nullopt;
  return TimedAim{least.time, {least.direction, least.speed}};
}

}  // namespace leadshot
