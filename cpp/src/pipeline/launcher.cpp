#include "leadshot/launcher.hpp"

#include "core/trajectory.hpp"
#include "pipeline/batch.hpp"
#include "pipeline/best_try.hpp"
#include "pipeline/choice.hpp"
#include "pipeline/direct.hpp"
#include "pipeline/limits.hpp"
#include "pipeline/range.hpp"
#include "pipeline/setup.hpp"
#include "pipeline/skill.hpp"

namespace leadshot {
namespace {

bool isValid(const detail::Setup& setup, const Vec3& from, const Target& target,
             const AimOptions& options) {
  return setup.error == nullptr && inBounds(from) && isValid(target) && isValid(options);
}

/// Overflow, or a search that ran out of steps, can leave a best try that is not finite.
Shot keptFinite(const Shot& shot, const Request& request) {
  const double sum = shot.speed + shot.delay + shot.time + shot.miss;
  if (std::isfinite(sum) && isFinite(shot.velocity + shot.direction + shot.origin + shot.impact)) {
    return shot;
  }
  const Problem problem(request, request.options.delay);
  if (!std::isfinite(problem.distance)) return {};
  if (problem.isTooClose()) return pointBlank(problem);
  const Rule& rule = request.setup.options.rule;
  return fireWithinLimits(problem, 0, unitOr(problem.start, request.setup.up),
                          request.setup.rule->fixesSpeed() ? rule.value : 0,
                          shot.hit() ? Status::unresolved : shot.status);
}

LEADSHOT_OUTLINE Shot aimInFull(const detail::Setup& setup, const Vec3& from, const Target& target,
                                const AimOptions& options) {
  if (!isValid(setup, from, target, options)) return {};
  int budget = kStepBudget;
  const Request request{setup, from, target, options, budget};
  const Shot shot = chooseShot(request);
  return keptFinite(shot.hit() && options.skill ? scatter(request, *options.skill, shot) : shot,
                    request);
}

}  // namespace

Launcher::Launcher(const LauncherOptions& options) : setup_(setupOf(options)) {}

Shot Launcher::aim(const Vec3& from, const Target& target, const AimOptions& options) const {
  const auto* steady = std::get_if<MovingTarget>(&target);
  const bool plain = options.delay == 0 && options.blockedTolerance == 0 && !options.facing &&
                     !options.blocked && !options.previous && !options.skill;
  Shot shot;
  const bool done = steady != nullptr && plain &&
                    clearlyInBounds(from, steady->position, steady->velocity, steady->acceleration,
                                    options.shooterVelocity) &&
                    aimDirectly(setup_, from, *steady, options.shooterVelocity,
                                options.arc.value_or(setup_.options.arc), shot);
  if (!done) shot = aimInFull(setup_, from, target, options);
  return shot;
}

ShotList Launcher::aimAll(const Vec3& from, const Target& target, const AimOptions& options) const {
  if (!isValid(setup_, from, target, options)) return {};
  int budget = kStepBudget;
  return listShots({setup_, from, target, options, budget});
}

void Launcher::aimMany(const Batch& batch, const BatchResult& result) const {
  if (batch.dimensions == 2 || batch.dimensions == 3) {
    solveBatch(*this, batch, result);
    return;
  }
  for (std::size_t row = 0; row < batch.rows; ++row) result.status[row] = Status::invalid;
}

Vec3 Launcher::positionAt(const Launch& launch, double time) const {
  if (error() != nullptr || !(time >= 0)) return {NAN, NAN, NAN};
  int budget = kStepBudget;
  return launch.origin + Trajectory{setup_, launch.velocity, budget}.at(time);
}

void Launcher::trace(const Launch& launch, double time, std::size_t segments,
                     FunctionRef<void(const Vec3&)> visit) const {
  if (error() != nullptr || !(time >= 0) || segments == 0) return;
  int budget = kStepBudget;
  Trajectory flight{setup_, launch.velocity, budget};
  for (std::size_t i = 0; i <= segments; ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(segments);
    // Stopping at a point cuts a step of the integrator short, which is not the flight's fault.
    if (budget > 0 && budget < kStepBudget) budget += 6;
    visit(launch.origin + flight.at(time * share));
  }
}

double Launcher::range(double height) const {
  return error() == nullptr && inBounds(height) ? rangeOf(setup_, height) : 0;
}

}  // namespace leadshot
