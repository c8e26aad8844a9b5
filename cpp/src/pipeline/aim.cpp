#include "pipeline/aim.hpp"

#include <utility>

#include "core/hooks.hpp"
#include "pipeline/best_try.hpp"

namespace leadshot {
namespace {

/// Targets with endless hits could otherwise keep a search going, one forbidden hit after another.
constexpr int kMaxHitsTried = 256;
/// After so many of the latest hits are refused, the high arc is sought from the launch on.
constexpr int kMaxLateHitsTried = 24;

SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) {
  return problem.setup.model->traits.searchesLaunches()
             ? findFlownHits(problem, arc, visit)
             : problem.setup.rule->findHits(problem, arc, visit);
}

/// After findHits().
bool mayHaveHitsPastGap(const Problem& problem) {
  const Request& request = problem.request;
  return request.options.hasSize() || request.work.rootHasMissed ||
         problem.setup.model->mayHideHits(problem);
}

/// A hit that the gap has hidden, or else a best try.
Shot pastGap(const Problem& problem, Arc arc, const Shot& bestTry) {
  const bool isSettled =
      bestTry.hit() || bestTry.status == Status::tooClose || !mayHaveHitsPastGap(problem);
  return isSettled ? bestTry : searchPastGap(problem, arc, bestTry);
}

/// Takes a rule's hits one by one, and tests them against the limits.
class HitJudge {
 public:
  HitJudge(const Problem& problem, Arc order)
      : problem_(problem),
        request_(problem.request),
        order_(order),
        triesLeft_(order == Arc::low ? kMaxHitsTried : kMaxLateHitsTried) {}

  /// `take` gets each allowed hit, and returns whether it wants another.
  SearchReport run(HitVisitor take) {
    if (problem_.isTooClose() && !request_.turns()) return {};
    return findHits(problem_, order_, [&](const Shot& hit) {
      const Breach breach = judge(request_, hit).breach;
      if (breach == Breach::none) return take(hit) && !problem_.setup.rule->hasOneHit();
      if (!firstRefused) firstRefused = {hit, breach};
      request_.work.usefulSpeed = problem_.setup.options.maxSpeed;
      return --triesLeft_ > 0 && request_.work.rayTests > 0;
    });
  }

  bool gaveUp() const { return triesLeft_ == 0 || request_.work.budget < 0; }

  struct Refusal {
    Shot hit;
    Breach breach;
  };
  std::optional<Refusal> firstRefused;

 private:
  const Problem& problem_;
  const Request& request_;
  Arc order_;
  int triesLeft_;
};

/// The hit that continues the previous shot's arc, whatever the limits.
LEADSHOT_ONLY_WITH(arcs)
std::optional<Shot> continuedHit(const Problem& problem, const PreviousShot& previous,
                                 SearchReport& report) {
  const auto changeTo = [&](const Shot& hit) {
    return changeFrom(previous, hit.direction, hit.time);
  };
  std::optional<Shot> nearest = problem.setup.rule->hitNear(problem, previous);
  if (nearest && nearest->hit() && changeTo(*nearest) < kSameArc) return nearest;
  // The target has moved too far for that, so all hits are compared.
  nearest.reset();
  int tried = 0;
  report = findHits(problem, Arc::low, [&](const Shot& hit) {
    if (!nearest || changeTo(hit) < changeTo(*nearest)) nearest = hit;
    // From here on, the time alone makes a hit more unlike.
    const bool hopeless =
        (hit.time - previous.time) / (hit.time + previous.time) > changeTo(*nearest);
    return ++tried < kMaxHitsTried && (problem.request.turns() || !hopeless);
  });
  return nearest;
}

/// A drop has no speed, and so no aim for a turret's search to follow. The best try finds it.
Shot bestTryOrDrop(const Problem& problem, const SearchReport& report) {
  Shot shot = bestTry(problem, report);
  const double tolerance = problem.tolerance(0);
  const bool drops = problem.request.turns() && shot.status != Status::tooClose && shot.time > 0 &&
                     shot.speed * shot.time <= tolerance && shot.miss <= tolerance &&
                     problem.setup.rule->typicalSpeed(problem.setup, 1) == 0 &&
                     !problem.setup.ruleIsFlown;
  if (drops && judge(problem.request, shot).breach == Breach::none) shot.status = Status::hit;
  return shot;
}

Arc arcOf(const Request& request) {
  return request.setup.rule->hasOneHit() ? Arc::low
                                         : request.options.arc.value_or(request.setup.options.arc);
}

}  // namespace

Shot chooseAmongRoots(const Request& request) {
  const Problem problem(request);
  const Arc arc = arcOf(request);
  const bool hasArcs = !request.setup.rule->hasOneHit();
  const bool hasChoice = hasArcs && (request.turns() || !problem.isTooClose());
  if (request.options.previous && hasChoice) {
    SearchReport report;
    const std::optional<Shot> continued = continuedHit(problem, *request.options.previous, report);
    if (!continued) return bestTryOrDrop(problem, report);
    if (judge(request, *continued).breach == Breach::none) return *continued;
  }

  std::optional<Shot> chosen;
  Work& work = request.work;
  const int saved = arc == Arc::high ? work.budget / 3 : 0;
  work.budget -= saved;
  HitJudge preferred(problem, arc);
  const SearchReport report = preferred.run([&](const Shot& hit) {
    chosen = hit;
    return false;
  });
  const bool stuck = arc == Arc::high && !chosen && preferred.gaveUp();
  work.budget += saved;
  if (stuck) {
    // Late hits can be endless, or past the budget. The last of the early ones is then taken.
    work.usefulSpeed = request.setup.options.maxSpeed;
    int taken = 0;
    HitJudge(problem, Arc::low).run([&](const Shot& hit) {
      if (!chosen || hit.time >= chosen->time) chosen = hit;
      return ++taken < kMaxHitsTried;
    });
  }
  if (chosen) return *chosen;
  const auto& refused = preferred.firstRefused;
  return refused ? refuse(request, refused->hit, refused->breach) : bestTryOrDrop(problem, report);
}

Shot chooseShot(const Request& request) {
  const Shot shot = chooseAmongRoots(request);
  return shot.hit() ? shot : pastGap(Problem(request), arcOf(request), shot);
}

void listShots(const Request& request, ShotList& list) {
  request.work.usefulSpeed = request.setup.options.maxSpeed;
  const Problem problem(request);
  HitJudge hits(problem, Arc::low);
  const SearchReport report = hits.run([&](const Shot& hit) { return list.add(hit); });
  const auto& refused = hits.firstRefused;
  if (list.count > 0 || !(mayHaveHitsPastGap(problem) || (request.turns() && !refused))) return;
  const Shot shot = pastGap(
      problem, Arc::low,
      refused ? refuse(request, refused->hit, refused->breach) : bestTryOrDrop(problem, report));
  if (shot.hit()) list.add(shot);
}

}  // namespace leadshot
