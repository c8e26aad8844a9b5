// Walks away from the slowest shot, through longer and through shorter flights, the slower first.

#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "features/slowest/cheapest.hpp"
#include "features/slowest/edges.hpp"
#include "time_search/roots.hpp"
#include "time_search/turn.hpp"

namespace leadshot {
namespace {

/// The most by which the aim turns from one sample to the next: among walls, of which nothing is
/// known between the samples, and among limits, which are smooth.
constexpr double kWallResolution = kPi / 180;
constexpr double kLimitResolution = kPi / 24;
/// The walk ends at this many times, or this small a share of, the slowest flight's time.
constexpr double kReach = 3000;
/// The caller judges the answer again, which takes a reserve of work and these ray tests.
constexpr int kLastRayTests = kMaxRayTests / 16;

/// The last three trials in one direction.
struct Walker {
  bool longer;
  Trial last, middle, next;
  /// As a share of the time.
  double stride = 0.02;
  bool done = false;
};

class Walk {
 public:
  Walk(const Problem& problem, double time)
      : problem_(problem),
        request_(problem.request),
        cheapest_(request_, *this, problem.setup.model->traits.minimumPrecision,
                  problem.setup.model->traits.edgePrecision),
        start_((*this)(time, false)) {
    const Scale scale = scaleOf(problem);
    // A slowest shot at the end of the patience is only the slowest up to there.
    latest_ = abs(time / scale.patience - 1) < 0.01 ? time : lesser(scale.horizon, kReach * time);
  }

  /// Replaces `found` by any slower allowed hit.
  void lower(std::optional<Shot>& found) {
    // A turret has edges to search afterwards.
    const int reservedBudget = request_.turns() ? request_.work.budget / 2 : 0;
    cheapest_.admit(start_);
    Walker shorter{false, start_, start_, start_};
    Walker longer{true, start_, start_, start_};
    advance(shorter);
    advance(longer);
    cheapest_.searchLimitDip(shorter.next, start_, longer.next);
    while (!(shorter.done && longer.done) && request_.work.budget > reservedBudget &&
           request_.work.rayTests > 0) {
      advance(longer.done || (!shorter.done && shorter.next.cost < longer.next.cost) ? shorter
                                                                                     : longer);
    }
    const Trial& best = cheapest_.best();
    if (best.cost >= (found ? found->speed : kUnlimited)) return;
    const Problem turned(request_, best.shot.delay - request_.options.delay);
    const Shot shot = turned.fire(best.shot.time, {best.shot.direction, best.shot.speed});
    if (shot.hit()) found = shot;
  }

  /// The hit with this flight time. Of a turret's waits, an allowed one wins, and then a slow one.
  Trial operator()(double time, bool rough) const {
    const auto isAllowed = [&](const Trial& hit) {
      return judge(request_, hit.shot, hit.rough).breach == Breach::none;
    };
    rough = rough && !request_.options.accept;
    Trial trial{time};
    forEachTurn(problem_, time, rough ? kRough / 3 : kExact, [&](double wait, const Gap& gap) {
      const Aim aim = aimAcross(problem_, gap);
      if (!(aim.speed > 0 && length(gap.offset) < gap.longest)) return true;
      const Problem turned = problem_.after(wait);
      if (turned.isTooClose()) return true;
      // A rough wait fits its turn only roughly, however exact the gap.
      Trial other{time, aim.speed, turned.plan(time, aim), gap.error > 0 || (rough && wait > 0)};
      if (other.cost < trial.cost) std::swap(trial, other);
      if (other.cost < bound() && !isAllowed(trial) && isAllowed(other)) trial = other;
      return true;
    });
    return trial;
  }

 private:
  /// No faster shot is of use.
  double bound() const { return lesser(cheapest_.best().cost, problem_.setup.options.maxSpeed); }

  void advance(Walker& walker) {
    const Trial here = walker.next;
    const bool amongWalls =
        (request_.options.hasWalls() || request_.options.accept) && here.cost < bound();
    const double resolution = amongWalls ? kWallResolution : kLimitResolution;
    const double remoteness =
        greater(here.parameter / start_.parameter, start_.parameter / here.parameter);
    // Lobs change more than their aim does, and a function can do anything.
    const bool careful = (amongWalls || !problem_.trend.known) && remoteness < 8;
    walker.stride = lesser(walker.stride, careful ? 0.08 : 0.5);

    Trial next;
    double turn = 0;
    for (int halvings = 0; halvings < 8; ++halvings) {
      const double time = walker.longer ? lesser(here.parameter * (1 + walker.stride), latest_)
                                        : here.parameter / (1 + walker.stride);
      if (halvings < 7 && wobbles(here, time)) {
        walker.stride /= 2;
        continue;
      }
      next = time == here.parameter ? here : (*this)(time, true);
      turn = greater(here.cost, next.cost) < kUnlimited
                 ? length(next.shot.direction - here.shot.direction)
                 : 0;
      // A turret's aim can jump.
      if (turn <= resolution || walker.stride < 1e-3) break;
      walker.stride *= greater(0.25, 0.8 * resolution / turn);
    }
    walker.stride = greater(1e-3, walker.stride * lesser(2.0, 0.9 * resolution / turn));
    walker.last = std::exchange(walker.middle, here);
    walker.next = next;
    // The slowest shot is known to be a minimum.
    if (here.parameter == start_.parameter) {
      cheapest_.admit(walker.next);
      cheapest_.searchBetween(here, walker.next);
    } else {
      cheapest_.examine(walker.last, walker.middle, walker.next);
    }
    walker.done = next.parameter == here.parameter || isAtEnd(walker);
  }

  /// Whether the target strays from a straight line by enough to hide a dip between two samples.
  bool wobbles(const Trial& here, double time) const {
    const double delay = here.shot.delay;
    const Bend bend = wobbleBend(request_.course, delay + lesser(here.parameter, time),
                                 delay + greater(here.parameter, time));
    return bend.maxPositionError > 0.02 * here.cost * here.parameter +
                                       greater(0.0, here.cost - bound()) * here.parameter / 4;
  }

  bool isAtEnd(const Walker& walker) const {
    const double time = walker.next.parameter;
    const bool tooFast = walker.next.cost > bound() && walker.next.cost >= walker.middle.cost;
    const Problem problem(request_, greater(0.0, walker.next.shot.delay - request_.options.delay));
    if (walker.longer) return tooFast && endsBy(problem, speedCone(problem, bound()), time);
    const double closing = speedBound(problem.setup, bound(), time) + problem.targetSpeed(time);
    const bool isFar = tooFast && 2 * closing * time < problem.distance;
    // After another wait, a turret's target may be nearer.
    return time < start_.parameter / kReach || (isFar && !request_.turns());
  }

  const Problem& problem_;
  const Request& request_;
  CheapestAllowed cheapest_;
  Trial start_;
  double latest_;
};

}  // namespace

std::optional<Shot> slowestAllowed(const Problem& problem, const TimedAim& slowest) {
  const detail::Setup& setup = problem.setup;
  Work& work = problem.request.work;
  const bool turns = problem.request.turns();
  const Breach breach = judge(setup, problem.plan(slowest.time, slowest.aim), work.budget).breach;
  const double share = slowest.aim.speed / setup.options.maxSpeed;
  work.rayTests -= kLastRayTests;
  std::optional<Shot> found;
  const bool badPitch = breach == Breach::tooFlat || breach == Breach::tooSteep;
  if (turns && badPitch) lowerToEdge(problem, breach, found);
  // After another wait, a turret may need less speed than `slowest`.
  if (turns || share <= 1) Walk(problem, slowest.time).lower(found);
  // Any search for the least speed is off by a little.
  const bool inDoubt = abs(share - 1) < setup.model->traits.sameSpeed;
  if (!found && (turns || inDoubt)) lowerToEdge(problem, Breach::tooFast, found);
  for (const Breach limit : {Breach::tooSteep, Breach::tooFlat}) {
    if (turns ? limit != breach : !found && limit == breach) lowerToEdge(problem, limit, found);
  }
  for (const Breach limit : {Breach::minYaw, Breach::maxYaw, Breach::groundSpeed}) {
    if (!found) lowerToEdge(problem, limit, found);
  }
  work.rayTests += kLastRayTests;
  if (found && work.budget < kReserveBudget) work.budget = kReserveBudget;
  return found;
}

}  // namespace leadshot
