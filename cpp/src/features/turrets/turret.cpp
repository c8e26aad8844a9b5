// Halves each cell until its bounds show that it holds no root, or only one.

#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "core/refine.hpp"
#include "features/turrets/cell.hpp"
#include "features/turrets/newton.hpp"
#include "features/turrets/root_queue.hpp"
#include "math/roots.hpp"
#include "time_search/roots.hpp"

namespace leadshot {
namespace {

constexpr int kMaxDepth = 48;
/// The root beside a jump of the turn has a time within this factor of its cell's.
constexpr double kNearJump = 1.01;

class TurretSearch {
 public:
  TurretSearch(const Problem& problem, const Cone& cone, Arc order,
               FunctionRef<bool(const TurnedRoot&)> visit)
      : problem_(problem),
        turn_(problem),
        latest_(problem.request, turn_.longest),
        cone_(cone),
        scale_(scaleOf(problem)),
        forward_(order == Arc::low),
        blindSplits_(problem.isProvable() ? 2 : 3),
        queue_(order, visit) {
    const Scale late = scaleOf(latest_);
    scale_.horizon = greater(scale_.horizon, late.horizon);
    scale_.quick = greater(scale_.quick, late.quick / kSpanGrowth);
  }

  bool run() {
    bool goOn = cone_.earliest <= scale_.horizon;
    if (goOn) {
      // Each gap starts from the last, and compilers differ on the order of arguments.
      const Node soon = at(0, cone_.earliest, kRough);
      goOn = searchGrowingSpans(soon, at(turn_.longest, cone_.earliest, kRough), scale_.quick);
    }
    // A search that ran out of work still has the roots that it found.
    Work& work = problem_.request.work;
    const bool spent = work.budget < 0;
    if (spent) work.budget = kReserveBudget;
    if (goOn || spent) queue_.release(forward_ ? kUnlimited : 0);
    if (spent) work.budget = -1;
    return complete_ && !spent;
  }

 private:
  enum class Cut : std::uint8_t { none, wait, time };

  Node at(double wait, double time, double accuracy) const {
    problem_.request.work.budget -= 12;
    const Sample sample = sampleAfter(problem_, turn_, cone_, wait, time, accuracy);
    const Vec3 direction = unitOr(sample.gap.offset, {});
    return {wait, sample, direction, turn_.lateness(wait, direction)};
  }

  /// Searches from the time of `soon` and `late` on. Like the others, it returns whether to go on.
  bool searchGrowingSpans(const Node& soon, const Node& late, double length) {
    const double end = cone_.earliest + greater(length, cone_.earliest);
    const Node nextSoon = at(0, lesser(end, scale_.horizon), kRough);
    const Node nextLate = at(turn_.longest, lesser(end, scale_.horizon), kRough);
    const Corners corners{&soon, &late, &nextSoon, &nextLate};
    if (forward_ && !isolate(corners, 0, {}, {})) return false;
    // Only three waits are asked, and the roots of those between may end somewhat later.
    const double early = end / 1.5;
    const bool last = !(end < scale_.horizon) || problem_.request.work.budget < 0 ||
                      ((nextSoon.sample.excess() < 0) == (nextLate.sample.excess() < 0) &&
                       endsBy(problem_, cone_, early) && endsBy(latest_, cone_, early) &&
                       endsBy(Problem(problem_.request, turn_.longest / 2), cone_, early));
    if (!last && !searchGrowingSpans(nextSoon, nextLate, (end - cone_.earliest) * kSpanGrowth))
      return false;
    return forward_ || isolate(corners, 0, {}, {});
  }

  /// `byWait` and `byTime` are estimated from the samples.
  bool isolate(const Corners& corners, int depth, const CurvatureEstimate& byWait,
               const CurvatureEstimate& byTime) {
    const Node& first = *corners[0];
    const Node& last = *corners[3];
    const double waits = last.wait - first.wait;
    const double times = last.sample.time() - first.sample.time();
    const bool allWaits = waits == turn_.longest;
    bool failed = false;
    for (const Node* node : corners) failed = failed || std::isnan(node->sample.excess());
    if (failed) complete_ = false;
    if (problem_.request.work.budget < 0) return false;

    // Times are cut first while the target laps, so that the first roots need not wait for the
    // rest.
    const bool laps = allWaits && times > greater(waits, problem_.trend.lap / 2);
    // Nothing is known of a function, so it is sampled at least this densely.
    const double blindSpan =
        problem_.trend.known ? kUnlimited : (first.wait + first.sample.time() + scale_.quick) / 12;
    Cut cut = depth % 2 == 0 ? Cut::time : Cut::wait;
    if (!(times > 0) || (failed && depth >= 4)) {
      cut = Cut::none;
    } else if (depth >= 2 && greater(waits, times) > blindSpan) {
      cut = times > waits ? Cut::time : Cut::wait;
    } else if (depth >= blindSplits_ && !failed) {
      // A strip of all waits has no estimate along them yet, and it is longer than wide.
      cut = examine(corners, depth, allWaits ? byTime : byWait, byTime);
    }
    if (cut != Cut::none && !split(corners, cut == Cut::time || laps, depth + 1,
                                   allWaits && depth > 1 ? byTime : byWait, byTime))
      return false;
    return !allWaits || queue_.release((forward_ ? last : first).sample.time());
  }

  /// Returns which way to cut the cell, unless it is empty or its root is found.
  Cut examine(const Corners& corners, int depth, const CurvatureEstimate& byWait,
              const CurvatureEstimate& byTime) {
    const Node& first = *corners[0];
    const Node& last = *corners[3];
    const double waits = last.wait - first.wait;
    const double times = last.sample.time() - first.sample.time();
    double unseen = touchTolerance(problem_, first.sample);
    double gain = 1;
    double swing = 0;
    double farthest = 0;
    double longest = 0;
    for (const Node* node : corners) {
      longest = greater(longest, longestUseful(problem_, node->sample.gap));
      swing = greater(swing, length(node->direction - first.direction));
      farthest = greater(farthest, length(node->sample.gap.offset));
      unseen += node->sample.gap.error / 8;
      gain = greater(gain, node->sample.gap.gain);
    }
    const double landing = problem_.delay + first.wait + first.sample.time();
    const double wobble =
        gain *
        wobbleBend(problem_.request.course, landing, landing + waits + times).maxPositionError;
    // The model knows of corners that are too fine for the samples.
    const FlightModel& model = *problem_.setup.model;
    const double fine =
        model.traits.provesBounds && !cone_.isWarped
            ? 0
            : model.bendBetween(problem_, cone_, first.sample, corners[2]->sample).maxError();
    unseen += wobble + fine;
    // A barrel that is cut off the gap swings with the aim, which can be quick.
    const CurvatureEstimate error =
        byWait + byTime +
        CurvatureEstimate{(unseen + cone_.barrelCut * swing * swing / 2) * cone_.sensitivity(),
                          unseen};
    if (farthest + error.gap < problem_.setup.options.barrel) return Cut::none;
    const Cell cell(corners, error, turn_, longest);
    const bool blind =
        depth < kMaxDepth &&
        (isTooLongToEstimate(problem_, first.sample.gap, last.sample.gap, error) ||
         isTooLongToEstimate(problem_, corners[1]->sample.gap, corners[2]->sample.gap, error));
    if (cell.isEmpty() && !blind) return Cut::none;

    // How much changes along each side.
    const double waitShare = waits / (waits + times);
    const double waitReach = reachOf(first, *corners[1]) + reachOf(*corners[2], last) +
                             16 * (byWait.cone + byWait.gap + wobble * waitShare);
    const double timeReach = reachOf(first, *corners[2]) + reachOf(*corners[1], last) +
                             16 * (byTime.cone + byTime.gap + wobble * (1 - waitShare));
    // Where the target runs through the shooter, the aim is undecided however small the cell.
    const double leastReach =
        2e-4 * length(first.sample.gap.offset) + (swing > 0.3 ? 3e-2 : 1e-5) * problem_.distance;
    // Across a jump of the gap, only the cell's own size shrinks.
    const double leastShare = model.traits.provesBounds && !cone_.isWarped ? 1e-5 : 1e-3;
    const bool fewWaits = waits < leastShare * lesser(turn_.longest, last.sample.time());
    const bool fewTimes = times < leastShare * last.sample.time();
    const bool tiny =
        depth >= kMaxDepth || waitReach + timeReach < leastReach || (fewWaits && fewTimes);
    // Roots that only the fine corners tell apart count as one.
    const bool blurred = tiny || waitReach + timeReach < 4 * fine;
    if ((((cell.isRegular() && !blind) || blurred) && solve(first, last, cell, tiny)) || tiny)
      return Cut::none;
    const bool byTimeFirst = timeReach + 4 * fine > waitReach;
    return (byTimeFirst && !fewTimes) || fewWaits ? Cut::time : Cut::wait;
  }

  /// On a mount, the turn can change though the aim does not: with the hull, or past a stop.
  double reachOf(const Node& a, const Node& b) const {
    const double waits = b.wait - a.wait;
    const double turned = turn_.spin * waits + abs(b.lateness - a.lateness + turn_.rate * waits);
    return length(b.sample.gap.offset - a.sample.gap.offset) +
           abs(b.sample.radius - a.sample.radius) +
           (turn_.mounting != nullptr ? turned * length(a.sample.gap.offset) : 0);
  }

  bool split(const Corners& corners, bool cutTime, int depth, CurvatureEstimate byWait,
             CurvatureEstimate byTime) {
    // Each of the two sides that are cut runs from corner i to corner i + along.
    const std::size_t along = cutTime ? 2 : 1;
    const std::size_t aside = 3 - along;
    const double size = problem_.distance + length(corners[0]->sample.gap.offset);
    const double accuracy = lesser(kRough, 0.02 * reachOf(*corners[0], *corners[3]) / size);
    CurvatureEstimate& error = cutTime ? byTime : byWait;
    error = error.faded();
    const auto cutSide = [&](std::size_t start) {
      const Sample& a = corners[start]->sample;
      const Sample& b = corners[start + along]->sample;
      const double wait = corners[start]->wait;
      const Node node = at(wait + (corners[start + along]->wait - wait) * kOffCentre,
                           a.time() + (b.time() - a.time()) * kOffCentre, accuracy);
      error = error.atLeast(CurvatureEstimate::ofHalves(a, node.sample, b, kOffCentre, 0.5));
      return node;
    };
    const Node one = cutSide(0);
    const Node other = cutSide(aside);
    Corners early = corners;
    Corners late = corners;
    early[along] = late[0] = &one;
    early[3] = late[aside] = &other;
    return isolate(forward_ ? early : late, depth, byWait, byTime) &&
           isolate(forward_ ? late : early, depth, byWait, byTime);
  }

  /// For a cell with at most one root. Returns whether it found that root, in it or close by.
  bool solve(const Node& first, const Node& last, const Cell& cell, bool lastChance) {
    const double waits = last.wait - first.wait;
    const double start = first.sample.time();
    const double times = last.sample.time() - start;
    const Region around{first.wait - waits / 4, last.wait + waits / 4, start - times / 4,
                        start + 1.25 * times};
    if (queue_.holds(around)) return true;
    const auto [waitShare, timeShare] = cell.likelyRoot();
    const bool likely = abs(waitShare - 0.5) < 0.75 && abs(timeShare - 0.5) < 0.75;
    if (!likely && !lastChance) return false;

    const double wait = first.wait + waits * (likely ? bounded(waitShare, 0.0, 1.0) : 0.5);
    const double time = start + times * (likely ? bounded(timeShare, 0.01, 1.0) : 0.5);
    std::optional<TurnedRoot> root =
        refineTurnedRoot(problem_, cone_, wait, time, 2 * waits + turn_.longest / 100,
                         2 * times + time / 100, accuracyAfter(times / (4 * time)));
    if (!root && lastChance) root = rootOnCorner(wait, time, waits + times);
    if (!root && lastChance && cell.holdsJump()) root = rootPastJump(last.wait + waits / 8, time);
    if (!root) return false;
    const double same = problem_.setup.model->traits.sameTime + 1e-7;
    const Gap& gap = root->gap;
    const Region itself{root->wait - same * turn_.longest, root->wait + same * turn_.longest,
                        gap.time * (1 - same), gap.time * (1 + same)};
    // A rule that the target meets as it stands has a root at time 0, which is no shot.
    const double earliest = greater(cone_.earliest * (1 - 1e-9), 1e-6 * scale_.quick);
    const bool counts =
        gap.time <= scale_.horizon && gap.time >= earliest && length(gap.offset) <= gap.longest;
    if (counts && !queue_.holds(itself) && !queue_.add(*root)) complete_ = false;
    return around.holds(*root);
  }

  /// A hit just where the target turns a corner can be a touch, which Newton's method goes round.
  std::optional<TurnedRoot> rootOnCorner(double wait, double time, double span) const {
    const double landing =
        cornerNear(problem_.request.course, problem_.delay + wait + time) - problem_.delay;
    if (!(abs(landing - wait - time) < span)) return std::nullopt;
    const auto nodeAt = [&](double early) { return at(early, landing - early, kExact); };
    const auto latenessAt = [&](double early) { return nodeAt(early).lateness; };
    const Point soon{greater(0.0, wait - span), latenessAt(greater(0.0, wait - span))};
    const Point late{wait + span, latenessAt(wait + span)};
    if (!(soon.y * late.y < 0)) return std::nullopt;
    const Node node = nodeAt(findRoot(latenessAt, soon, late, 1e-13, 1e-13).x);
    if (!(abs(node.sample.excess()) <= 8 * touchTolerance(problem_, node.sample)))
      return std::nullopt;
    return TurnedRoot{node.wait, node.sample.gap};
  }

  /// Where the aim passes upright or a stop, the turn can shrink at once to less than the wait.
  std::optional<TurnedRoot> rootPastJump(double wait, double time) const {
    const std::optional<Root> root =
        refineRoot(problem_.after(wait), cone_, time, kNearJump, kExact);
    if (!root || turn_.lateness(wait, root->sample.gap.offset) > 0) return std::nullopt;
    return TurnedRoot{wait, root->sample.gap};
  }

  const Problem& problem_;
  Turn turn_;
  /// After the longest wait.
  Problem latest_;
  const Cone& cone_;
  Scale scale_;
  bool forward_;
  int blindSplits_;
  RootQueue queue_;
  bool complete_ = true;
};

}  // namespace

bool forEachTurnedRoot(const Problem& problem, const Cone& cone, Arc order,
                       FunctionRef<bool(const TurnedRoot&)> visit) {
  return TurretSearch(problem, cone, order, visit).run();
}

}  // namespace leadshot
