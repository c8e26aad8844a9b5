#include "features/shooting/shooting_aim.hpp"

#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "core/scale.hpp"
#include "pipeline/best_try.hpp"
#include "setup/setup.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

/// So many launches are tried for a shot that `skill` spoils. They are at most a third of all.
constexpr int kScatterFlights = 14;

int heldForSkill(const Request& request) {
  const std::optional<Skill>& skill = request.options.skill;
  return skill && skill->hitChance < 1 ? lesser(request.setup.maxFlights / 3, kScatterFlights) : 0;
}

bool staysTooClose(const Problem& problem) {
  return problem.isTooClose() && !problem.request.turns() && !problem.request.options.maxDelay;
}

SearchGoal goalOf(const Request& request) {
  SearchGoal goal{request.options.arc.value_or(request.setup.options.arc)};
  if (const std::optional<PreviousShot>& previous = request.options.previous) {
    const double speed = previous->speed > 0 ? previous->speed : scaleOf(Problem(request)).speed;
    goal.seed = {unitOr(previous->direction, request.setup.up), previous->time, speed,
                 previous->delay, previous->controls};
    goal.role = SearchGoal::Seed::preferred;
  }
  return goal;
}

}  // namespace

Status statusOfMiss(const detail::Setup& setup, const Shot& miss) {
  const bool isInJump = miss.miss < setup.jumpRate * miss.time / 2;
  return miss.status == Status::outOfRange && isInJump ? Status::unresolved : miss.status;
}

ShootingAim::ShootingAim(const Request& request)
    : search_(Problem(request), goalOf(request)),
      budget_(request.work.budget),
      rayTests_(request.work.rayTests) {
  const Problem problem(request);
  shot_ = search_.shot(problem);
  if (!staysTooClose(problem)) return;
  // It points at the target, if it can point. A flight of no time does not depend on the controls.
  const Controls controls = shot_.controls;
  if (!request.setup.isLaunchGiven) shot_ = lastResort(problem, Status::tooClose);
  shot_.controls = controls;
  stage_ = Stage::done;
}

void ShootingAim::run(const Request& request, int flights) {
  request.work.budget = budget_;
  request.work.rayTests = rayTests_;
  const Problem problem(request);
  const int end = flights_ + lesser(flights, kMostFlights);
  if (stage_ == Stage::seeking) seek(problem, end);
  if (stage_ == Stage::namingLimit) nameLimit(request, end);
  while (stage_ == Stage::scattering && flights_ < end) scatter(problem);
  budget_ = request.work.budget;
  rayTests_ = request.work.rayTests;
}

/// Until the count of flights is `end`. Returns whether it is over, which it is at `limit`.
bool ShootingAim::runSearch(const Problem& problem, int end, int limit) {
  for (; flights_ < lesser(end, limit) && !search_.isDone(); ++flights_) search_.step(problem);
  return search_.isDone() || flights_ >= limit;
}

void ShootingAim::seek(const Problem& problem, int end) {
  const detail::Setup& setup = problem.setup;
  const int held = heldForSkill(problem.request);
  const bool isOver = runSearch(problem, end, setup.maxFlights - held);
  shot_ = search_.shot(problem);
  if (!isOver) return;
  stageStart_ = flights_;
  stage_ = shot_.hit() && held > 0 ? Stage::scattering : Stage::done;
  // In a step of the game's or among surfaces, no miss is known to be the fault of a limit.
  if (shot_.status == Status::outOfRange && setup.flightEnd == kUnlimited) {
    shot_.status = statusOfMiss(setup, shot_);
    if (setup.limited || setup.options.maxSpeed < kUnlimited) stage_ = Stage::namingLimit;
  }
}

/// Searches without the limits, to tell which of them has stopped a hit.
void ShootingAim::nameLimit(const Request& request, int end) {
  const detail::Setup free = withoutLimits(request.setup);
  const AimOptions options = withoutJudges(request.options);
  const Request unlimited{free, request.from, request.course, options, request.work};
  const Problem problem(unlimited);
  if (flights_ == stageStart_) {
    request.work.budget = kReserveBudget;
    search_ = LaunchSearch(problem, goalOf(unlimited));
  }
  if (!runSearch(problem, end, stageStart_ + free.maxFlights)) return;
  stage_ = Stage::done;
  const Shot hit = search_.shot(problem);
  int budget = kReserveBudget;
  const Breach breach = hit.hit() ? judge(request.setup, hit, budget).breach : Breach::none;
  if (breach != Breach::none) shot_.status = statusOf(breach);
}

void ShootingAim::scatter(const Problem& problem) {
  const int attempt = flights_++ - stageStart_;
  // The search may have used up the work, and a shot that is meant to miss always must.
  problem.request.work.budget = greater(problem.request.work.budget, kTraceBudget);
  const std::optional<Shot> spoiled = spoilLaunch(problem, shot_, attempt);
  if (spoiled) shot_ = *spoiled;
  if (spoiled || attempt + 1 == heldForSkill(problem.request)) stage_ = Stage::done;
}

Shot aimAmongLaunches(const Request& request) {
  ShootingAim aim(request);
  while (!aim.isDone()) aim.run(request, kMostFlights);
  return aim.shot();
}

void listAmongLaunches(const Request& request, ShotList& list) {
  const Problem problem(request);
  if (staysTooClose(problem)) return;
  LaunchSearch search(problem, {.listsAll = true});
  search.finish(problem);
  search.list(problem, list);
}

}  // namespace leadshot
