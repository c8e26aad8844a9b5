#include "pipeline/best_try.hpp"

#include "core/hooks.hpp"
#include "time_search/nearest.hpp"
#include "time_search/slowest.hpp"
#include "time_search/turn.hpp"

namespace leadshot {
namespace {

/// The nearest launch that the launcher can make.
Aim withinLimits(const Problem& problem, double time, const Aim& aim) {
  const detail::Setup& setup = problem.setup;
  return hasLaunchLimits(setup) ? keptWithinLimits(problem, time, aim) : aim;
}

Shot fireAs(Status status, const Problem& problem, double time, const Aim& aim) {
  Shot shot = problem.fire(time, aim);
  shot.status = status;
  return shot;
}

Aim straightAt(const Problem& problem) {
  const Vec3 level = perpendicular(problem.setup.up);
  const Vec3 facing = unitOr(problem.request.options.facing.value_or(level), level);
  return withinLimits(
      problem, 0,
      {unitOr(problem.start, facing), problem.setup.rule->speedAlong(problem.setup, level)});
}

/// It points as the slowest launch does, as far as the rule and the limits let it.
TimedAim nearestLaunch(const Problem& problem, std::optional<TimedAim> nearest) {
  if (problem.isTooClose()) return {0, straightAt(problem)};
  const detail::Setup& setup = problem.setup;
  if (!nearest) nearest = setup.rule->nearest(problem);
  if (!nearest) nearest = setup.model->slowest(problem, kBestTryPrecision);
  if (!nearest) nearest = searchSlowest(problem, kBestTryPrecision);
  if (!nearest) nearest = nearestPass(problem);
  return {nearest->time,
          withinLimits(problem, nearest->time, setup.rule->obey(problem, nearest->aim))};
}

/// For an aim that was made for the launch of `planned`.
Shot fireAfterTurn(Status status, const Problem& planned, double time, const Aim& aim) {
  const auto [turned, settled] = settledTurn(planned, aim);
  return turned.isTooClose() ? lastResort(turned, status) : fireAs(status, turned, time, settled);
}

/// A best try needs some work of its own, and may be made from a launch of any speed.
void keepReserve(const Request& request) {
  Work& work = request.work;
  work.budget = greater(work.budget, kReserveBudget);
  work.usefulSpeed = kUnlimited;
}

}  // namespace

Shot bestTry(const Problem& problem, const SearchReport& report) {
  const Request& request = problem.request;
  keepReserve(request);
  if (problem.setup.model->traits.searchesLaunches()) request.work.budget = kReserveBudget / 4;
  const auto [time, aim] = aimAfterTurn(
      problem, [&](const Problem& turned) { return nearestLaunch(turned, report.nearest); });
  const bool certain = report.complete && problem.setup.model->findsEveryLaunch(problem);
  const Status missed = certain ? Status::outOfRange : Status::unresolved;
  if (!request.turns())
    return fireAs(problem.isTooClose() ? Status::tooClose : missed, problem, time, aim);
  return fireAfterTurn(missed, problem.after(waitFor(problem, aim.direction)), time, aim);
}

Shot refuse(const Request& request, const Shot& hit, Breach breach) {
  keepReserve(request);
  const Problem problem(request, hit.delay - request.options.delay);
  const Aim kept = withinLimits(problem, hit.time, {hit.direction, hit.speed});
  if (kept.direction == hit.direction || !request.turns())
    return fireAs(statusOf(breach), problem, hit.time, kept);
  return fireAfterTurn(statusOf(breach), problem, hit.time, kept);
}

Shot lastResort(const Problem& problem, Status status) {
  return fireAs(problem.isTooClose() ? Status::tooClose : status, problem, 0, straightAt(problem));
}

}  // namespace leadshot
