// The hits that a gap does not show: those of a clamped launch, those beside a jump of the flight,
// and those on a target with a size. They are sought among launches.
#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "features/shooting/launch_search.hpp"
#include "features/shooting/shooting_aim.hpp"
#include "pipeline/best_try.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

/// Its work is of a dearer kind than that in time, and this much takes most of a frame.
constexpr int kPastGapBudget = 250'000;
/// Refinements from two roots that end this near to each other have found the same hit.
constexpr double kSameHit = 2e-4;

LEADSHOT_OUTLINE Shot searchFrom(const Problem& problem, Arc arc, const Shot& seed,
                                 SearchGoal::Seed role) {
  LaunchSearch search(problem,
                      {arc, false, PreviousShot{seed.direction, seed.time, seed.speed}, role});
  search.finish(problem);
  return search.shot(problem);
}

/// Whatever the limits and the game say to it.
LEADSHOT_OUTLINE Shot hitBeside(const Request& request, const Shot& root) {
  const detail::Setup free = withoutLimits(request.setup);
  const AimOptions options = withoutJudges(request.options);
  const Request plain{free, request.from, request.course, options, request.work, request.aimOffset};
  return searchFrom(Problem(plain), Arc::low, root, SearchGoal::Seed::only);
}

}  // namespace

SearchReport findFlownHits(const Problem& problem, Arc arc, HitVisitor visit) {
  const detail::Setup& setup = problem.setup;
  const Request& request = problem.request;
  Request seeding = request;
  seeding.wantsSeeds = true;
  Shot last;
  return setup.rule->findHits(Problem(seeding), arc, [&](const Shot& root) {
    Shot shot =
        problem.after(root.delay - problem.delay).fire(root.time, {root.direction, root.speed});
    Trajectory flight{setup, shot, request.work.budget};
    if (!shot.hit() || (setup.ruleIsFlown && !(abs(setup.rule->excessOf(flight, shot.time)) <=
                                               16 * setup.model->traits.hitError))) {
      request.work.rootHasMissed = true;
      shot = hitBeside(request, root);
    }
    if (!shot.hit() ||
        length(shot.direction - last.direction) + abs(shareOff(shot.time, last.time)) < kSameHit)
      return true;
    last = shot;
    return visit(shot);
  });
}

Shot searchPastGap(const Problem& problem, Arc arc, const Shot& bestTry) {
  problem.request.work.budget = kPastGapBudget;
  Shot found = searchFrom(problem, arc, bestTry, SearchGoal::Seed::hint);
  found.status = statusOfMiss(problem.setup, found);
  const bool namesLimit =
      bestTry.status != Status::outOfRange && bestTry.status != Status::unresolved;
  if (found.hit() || found.status == Status::blocked ||
      (found.status == Status::unresolved && !namesLimit))
    return found;
  if (!problem.request.options.hasSize() || found.time == 0) return bestTry;
  found.status = bestTry.status;
  return found;
}

}  // namespace leadshot
