// A maximum over the launches that the rule allows, judged by the same limits as an aim.

#include <algorithm>
#include <array>

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"
#include "features/range/controls.hpp"
#include "features/slowest/cheapest.hpp"
#include "flight/bounds.hpp"
#include "leadshot/launcher.hpp"
#include "math/roots.hpp"
#include "time_search/landing.hpp"

namespace leadshot {
namespace {

/// A reach this many times the launcher's own scale has no bound.
constexpr double kEndless = 1e5;
constexpr int kSweepParts = 24;
/// At least this share of a rough flight's reach is sure.
constexpr double kRoughShare = 0.95;
/// For a model that searches launches, whose flights cost more for each unit of work.
constexpr int kLaunchSearchBudget = 110'000;

bool usesLaunchSearch(const detail::Setup& setup) { return setup.model->traits.searchesLaunches(); }

struct Usual {
  double speed;
  double time;
};

/// The launcher's own units.
Usual usualOf(const detail::Setup& setup, double height) {
  const LauncherOptions& options = setup.options;
  const double extent =
      abs(height) + options.barrel + (options.ceiling < kMaxMagnitude ? options.ceiling : 0);
  // Of a rule whose speed grows with the distance, the time is given.
  const double own = setup.rule->typicalSpeed(setup, 0);
  double time = lesser(options.maxTime, 1 / (setup.rule->typicalSpeed(setup, 1) - own));
  double speed = own > 0 ? own
                         : lesser(lesser(options.maxSpeed, options.maxGroundSpeed),
                                  maxCappedSpeed(options.physics));
  if (speed == kUnlimited)
    speed = sqrt(setup.gravity * extent) +
            (time < kUnlimited ? setup.gravity * time + extent / time : 0);
  if ((usesLaunchSearch(setup) || setup.ruleIsFlown) && own == 0 && options.maxSpeed == kUnlimited)
    speed = greater(speed, typicalFallSpeed(setup));
  if (!(speed > 0)) speed = 1;
  time = lesser(lesser(time, speed / setup.gravity), 1 / setup.flight.drag);
  return {speed, (time < kUnlimited ? time : 1) + extent / speed};
}

class RangeSearch {
 public:
  RangeSearch(const Sweep& sweep, const Usual& usual)
      : sweep_(sweep),
        problem_(sweep.problem),
        setup_(problem_.setup),
        mayRunOut_(usesLaunchSearch(setup_)),
        gapless_(!setup_.model->traits.hasGap()),
        until_(setup_.flightEnd < kUnlimited
                   ? setup_.flightEnd
                   : lesser(kEndOfTime, (gapless_ ? 1e3 : 1e9) * usual.time)),
        end_(lesser(until_, setup_.options.maxTime)),
        endless_(kEndless * usual.speed * usual.time),
        hoverSlack_(1e-14 * endless_),
        farthest_(problem_.request, *this, setup_.model->traits.rangePrecision,
                  setup_.model->traits.edgePrecision) {}

  double run() {
    Trajectory level{setup_, sweep_.heading * sweep_.usualSpeed, problem_.request.work.budget,
                     true};
    canHover_ = gapless_ ? setup_.gravity == 0 : abs(dot(level.at(until_), setup_.up)) < endless_;
    scan();
    if (canHover_) scanEnds();
    if (roughReach_ > endless_) return kUnlimited;
    // A limit can forbid the way down, and still allow the way up.
    if (farthest_.best().cost == kUnlimited || setup_.limited ||
        setup_.options.maxTime < kUnlimited) {
      descending_ = false;
      scan();
    }
    const Trial& best = farthest_.best();
    if (roughReach_ > endless_) return kUnlimited;
    // Exact flights ran out of work, or could not settle the rule.
    if (kRoughShare * roughReach_ > greater(0.0, -best.cost)) return kRoughShare * roughReach_;
    if (best.cost == kUnlimited) return 0;
    if (-best.cost > endless_ || stillFlies(best)) return kUnlimited;
    // A reach that only an endless speed would have is given as that of a great one.
    const double margin = setup_.model->traits.rangeMargin;
    return -best.cost * (1 - greater(margin, best.shot.speed > 1e4 * sweep_.usualSpeed ? 1e-7 : 0));
  }

  /// The parameter is one more than the sweep's share, so that its precision is even.
  Trial operator()(double parameter, bool rough) const {
    const SweptLaunch launch = setup_.rule->sweep(sweep_, parameter - 1, rough);
    if (!descending_ && (launch.mustDescend || launch.time > 0)) return {parameter};
    Trial trial = fly(launch, rough);
    if (launch.maySlow) trial = slowedWithinLimits(launch, trial);
    trial.parameter = parameter;
    return trial;
  }

 private:
  void scan() {
    std::array<Trial, kSweepParts + 1> trials;
    Trial* likeliest = trials.data();
    int& budget = problem_.request.work.budget;
    // The last launches cost the most, and must leave work for exact flights.
    const int reservedBudget = budget / 3;
    for (int part = 0; part <= kSweepParts; ++part) {
      Trial& trial = trials[part];
      const double parameter = 1 + static_cast<double>(part) / kSweepParts;
      trial = budget > reservedBudget ? (*this)(parameter, true) : Trial{parameter};
      if (mayRunOut_ && -trial.cost > roughReach_ &&
          judge(setup_, trial.shot, budget, true).breach == Breach::none)
        roughReach_ = -trial.cost;
      if (roughReach_ > endless_) return;
      if (trial.shot.speed <= sweep_.topSpeed && trial.cost < likeliest->cost) likeliest = &trial;
    }
    // With a good reach in hand, the shorter ones need no exact flight.
    while (likeliest->cost < farthest_.best().cost && !farthest_.admit(*likeliest) && mayRunOut_ &&
           likeliest > trials.data()) {
      do --likeliest;
      while (likeliest->cost == kUnlimited && likeliest > trials.data());
    }

    const auto examine = [&](int part) {
      farthest_.examine(trials[std::max(part - 1, 0)], trials[part],
                        trials[std::min(part + 1, kSweepParts)]);
    };
    // Where the work may run out, it goes to the likeliest first.
    const int first = mayRunOut_ ? std::max(0, static_cast<int>(likeliest - trials.data()) - 1) : 0;
    for (int part = 0; part <= kSweepParts && budget > 0; ++part)
      examine((first + part) % (kSweepParts + 1));
  }

  double heightAtEnd(const Aim& aim) const {
    const Shot shot = problem_.plan(end_, aim);
    Trajectory flight{setup_, shot, problem_.request.work.budget};
    return dot(shot.origin + flight.at(end_), setup_.up) - sweep_.height;
  }

  /// Where drag stops the climb just at the height, the flight goes on along it. That is one
  /// launch, which no scan comes by.
  void scanEnds() {
    const auto heightAt = [&](double share) {
      return heightAtEnd(setup_.rule->sweep(sweep_, share, false).aim);
    };
    Point last{0, heightAt(0)};
    for (int part = 1; part <= kSweepParts; ++part) {
      const double share = static_cast<double>(part) / kSweepParts;
      const Point next{share, heightAt(share)};
      if (last.y * next.y < 0) {
        Trial trial = (*this)(1 + findRoot(heightAt, last, next, hoverSlack_ / 4).x, false);
        farthest_.admit(trial);
      }
      last = next;
    }
  }

  /// Its cost is minus its reach.
  Trial fly(const SweptLaunch& launch, bool rough) const {
    const Aim& aim = launch.aim;
    Shot shot = problem_.plan(launch.time, aim);
    // It counts as the farthest of all, so that the edge of the speed limit is sought.
    if (!sweep_.isWorthFlying(aim)) return {0, lesser(kUnlimited, -1e100 * aim.speed), shot};
    Work& work = problem_.request.work;
    work.budget -= 64;
    RecordedFlight flight{setup_, shot, work.budget, rough && !setup_.model->traits.provesBounds};
    const double height = sweep_.height - dot(shot.origin, setup_.up);
    // A flight that stays at the height lands wherever it ends.
    if (shot.time == 0 && canHover_ && abs(heightAtEnd(aim)) <= hoverSlack_) shot.time = end_;
    if (shot.time == 0) shot.time = timeAtHeight(flight, height, descending_, until_).value_or(0);
    if (shot.time == 0 && launch.mustDescend) {
      // A top that the rule puts at the very height may fall a little short of it.
      const Summit top = flight.summit(until_);
      const double doubt = flight.rough ? 2e-2 : 4 * setup_.model->traits.hitError;
      if (top.height >= height * (1 - doubt) && top.height <= height) shot.time = top.time;
    }
    if (shot.time == 0 && setup_.flightEnd < kUnlimited && descending_) {
      // A step is not run past maxTime. A flight that is still up then is too late, by about this.
      const Vec3 last = shot.origin + flight.at(until_);
      const double above = dot(last, setup_.up) - sweep_.height;
      shot.time = until_ * (1 + above / length(last));
      if (above > 0 && setup_.model->endOf(flight) >= until_)
        return {0, -length(across(last, setup_.up)), shot, flight.rough};
      return {};
    }
    const Vec3 end = shot.origin + flight.at(shot.time);
    const double reach = length(across(end, setup_.up));
    // What rounding leaves of straight up is no reach.
    if (length(across(aim.direction, setup_.up)) < 1e-15 && reach < 1e-14 * aim.speed * shot.time)
      return {};
    // Past the top speed a launch is only a guess, which serves to find the edge.
    const bool arrives =
        aim.speed > sweep_.topSpeed || abs(dot(end, setup_.up) - sweep_.height) <=
                                           (flight.rough || setup_.jumpRate > 0 ? 1e-2 : 1e-6) *
                                               (length(end) + aim.speed * shot.time);
    if (!(arrives && shot.time > 0 && (dot(end, sweep_.heading) >= 0 || setup_.isLaunchGiven) &&
          length(end) > setup_.options.barrel))
      return {};
    return {0, -reach, shot, flight.rough};
  }

  /// The fastest launch in its direction that the limits allow, or else `fastest`.
  Trial slowedWithinLimits(const SweptLaunch& launch, Trial fastest) const {
    if (fastest.cost == kUnlimited) return fastest;
    const Breach breach =
        judge(setup_, fastest.shot, problem_.request.work.budget, fastest.rough).breach;
    if (breach < Breach::tooFast) return fastest;
    const bool staysRough = std::exchange(fastest.rough, false);
    // The parameter is the logarithm of the speed, from 1 on.
    const auto slower = [&](double parameter, bool rough) {
      Trial trial =
          fly({{launch.aim.direction, launch.aim.speed * exp(1 - parameter)}}, rough || staysRough);
      trial.parameter = parameter;
      // A rough search stays rough.
      trial.rough = trial.rough && !staysRough;
      return trial;
    };
    CheapestAllowed search(problem_.request, slower, 0,
                           staysRough ? 5e-3 : setup_.model->traits.edgePrecision);
    fastest.parameter = 1;
    Trial last = fastest;
    for (double step = 0.5; step < 64 && last.cost < kUnlimited && search.best().cost == kUnlimited;
         step *= 4) {
      const Trial next = slower(lastSlowing_ + step, true);
      search.searchBetween(last, next);
      last = next;
    }
    if (search.best().cost < kUnlimited) {
      fastest = search.best();
      lastSlowing_ = fastest.parameter;
    }
    return {0, fastest.cost, fastest.shot, staysRough};
  }

  /// Quadratic drag without gravity slows a shot for ever, and never stops it.
  bool stillFlies(const Trial& best) const {
    if (best.shot.time < until_ / (gapless_ ? 10 : 1000) || setup_.lastTime < kUnlimited)
      return false;
    int budget = kReserveBudget;
    Trajectory flight{setup_, best.shot, budget};
    const Vec3 earlier = flight.at(best.shot.time / 2);
    return length(across(flight.at(best.shot.time) - earlier, setup_.up)) > -1e-3 * best.cost;
  }

  const Sweep& sweep_;
  const Problem& problem_;
  const detail::Setup& setup_;
  bool mayRunOut_;
  /// Where the work may run out, the farthest of the rough flights that are allowed.
  double roughReach_ = 0;
  bool gapless_;
  /// No flight is followed for longer.
  double until_;
  double end_;
  double endless_;
  /// Whether a flight can stay at one height, and how near to the height that must be.
  bool canHover_ = false;
  double hoverSlack_;
  bool descending_ = true;
  /// The next direction needs about as much slowing as the last one did.
  mutable double lastSlowing_ = 1;
  CheapestAllowed farthest_;
};

/// With no launch faster than `fastest`, and `budget` for a model that searches launches.
double rangeWithin(detail::Setup setup, double height, const Usual& usual, double fastest,
                   int budget) {
  const Vec3 heading = downwind(setup);
  const Target target = MovingTarget{heading * (usual.speed * usual.time) + setup.up * height};
  const AimOptions options;
  Work work(setup);
  if (usesLaunchSearch(setup) && setup.flightEnd == kUnlimited) work.budget = budget;

  const Request request{setup, {}, {target}, options, work};
  const Problem problem(request);
  double& maxSpeed = setup.options.maxSpeed;
  maxSpeed = lesser(lesser(maxSpeed, fastest), 0.999 * setup.model->fastestLaunch(problem));
  const double topSpeed = lesser(maxSpeed, maxCappedSpeed(setup.options.physics));
  const Sweep sweep{problem, heading, height, usual.speed, topSpeed};
  return RangeSearch(sweep, usual).run();
}

double rangeOf(const detail::Setup& setup, double height) {
  const Usual usual = usualOf(setup, height);
  const Physics& physics = setup.options.physics;
  const double clamp = setup.rule->speedAlong(setup, perpendicular(setup.up)) == 0
                           ? maxUnclampedSpeed(physics)
                           : kUnlimited;
  if (!usesLaunchSearch(setup) || setup.rule->fixesSpeed() || setup.isLaunchGiven ||
      lesser(lesser(setup.options.maxSpeed, maxCappedSpeed(physics)), clamp) < kUnlimited)
    return rangeWithin(setup, height, usual, clamp, kLaunchSearchBudget);
  // Endless speeds cost too much to fly. A reach that still grows with great ones has no bound.
  const auto within = [&](double factor) {
    const double fastest = lesser(factor * usual.speed, maxStableAirspeed(physics));
    return rangeWithin(setup, height, usual, fastest, kLaunchSearchBudget / 2);
  };
  const double near = within(4);
  const double far = near < kUnlimited ? within(32) : near;
  return far > 2.2 * near && near > 0 ? kUnlimited : greater(near, far);
}

}  // namespace

double Launcher::range(double height) const {
  if (error() != nullptr || !inBounds(height)) return 0;
  if (hasSurfaces(setup_)) return Launcher(withoutSurfaces(options())).range(height);
  return farthestOverControls(setup_,
                              [&](const detail::Setup& held) { return rangeOf(held, height); });
}

}  // namespace leadshot
