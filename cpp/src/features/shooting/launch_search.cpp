#include "features/shooting/launch_search.hpp"

#include <algorithm>
#include <utility>

#include "core/flight_model.hpp"
#include "core/mounting.hpp"
#include "core/scale.hpp"
#include "features/shooting/seeds.hpp"
#include "features/shooting/target_shape.hpp"
#include "time_search/turn.hpp"

namespace leadshot {
namespace {

/// After a gain, the search goes on for so many flights for each axis.
constexpr double kPatience = 64;
/// A list also wants the hits on narrow routes, so it looks so many times as long and as densely.
constexpr double kListEffort = 6;
/// Samples for each axis before a target far past all flights is given up. A nearer one gets more.
constexpr double kLeastSamples = 16;
/// A search gets all its samples and work only while the nearest pass costs under the first. A far
/// one cuts them, down to the second share.
constexpr double kCloseCost = 0.03;
constexpr double kLeastEffort = 0.25;
/// A burst within so many times its reach is close too.
constexpr double kCloseSizes = 2;
/// After a burst within reach, a better one gets only this share of the work.
constexpr double kEffortAfterBurst = 1.0 / 32;
/// A polish takes tens of flights, so the first waits until so many, and each next twice as long.
constexpr int kFirstPolish = 128;
/// A refinement flies for so many times as long as the pass that it follows.
constexpr double kFollowUp = 1.5;
/// Without `maxTime`, a sample flies for this share of the scale's patience.
constexpr double kSampleTime = 0.5;
/// Steps cost work, so a generous `maxTime` must not set the length of every sample. The usual one
/// is so many long flights, or so many steps.
constexpr double kUsualFlights = 2;
constexpr double kCheapSteps = 512;
/// With so many samples along each axis, refinement has seen all that more would show.
constexpr double kDensestSamples = 160;
/// A hit whose time is within this factor of its seed's is on that seed's arc.
constexpr double kSameArc = 1.5;
/// As a share of the size: what a step in single precision leaves of a hit.
constexpr double kNoise = 1e-4;
/// Half the samples round a stopped shot pass within about so many of the target's sizes to its
/// side.
constexpr double kSidestep = 0.75;
/// Once a flat search has had its chance, one flight in so many leaves its plane.
constexpr int kFlightsBeforeSideProbes = 64;
constexpr int kFlightsPerSideProbe = 16;

double shareSpent(const Problem& problem) {
  return (problem.setup.budget - problem.request.work.budget) / problem.setup.patientWork;
}

/// A burst does its job anywhere within this. Any other shot has none, and must pass nearest.
double reachOfBurst(const Problem& problem) {
  const AimOptions& options = problem.request.options;
  return options.blast || problem.setup.fixedTime > 0 ? TargetShape(options).reach() : 0;
}

/// A hit ends its flight, but a best try flies on, and must keep under the ceiling there too.
Pass asBestTry(Pass pass) {
  if (pass.grade >= Grade::withinRadius) return pass;
  pass.residuals[kLimitRow] = greater(pass.residuals[kLimitRow], pass.laterExcess);
  if (pass.laterExcess > 0) pass.grade = Grade::pastLimit;
  return pass;
}

/// A fuse among surfaces has many hits, and the gentlest is wanted. In free flight it has one for
/// each wait of a turret.
bool prefersSlowest(const Problem& problem, bool listsAll) {
  const detail::Setup& setup = problem.setup;
  const bool isFuse =
      setup.fixedTime > 0 && (setup.flightEnd < kUnlimited || !problem.request.turns());
  return setup.rule->hasOneHit() || (isFuse && !listsAll);
}

bool choosesDelay(const Problem& problem) { return problem.request.options.maxDelay.has_value(); }

}  // namespace

LaunchSearch::LaunchSearch(const Problem& problem, const SearchGoal& goal)
    : goal_(goal),
      prefersSlowest_(prefersSlowest(problem, goal.listsAll)),
      ranksByAxis_(prefersSlowest_ || (choosesDelay(problem) && !goal.listsAll)),
      findings_(goal.listsAll && !prefersSlowest_ ? kMaxShots : 1) {
  const detail::Setup& setup = problem.setup;
  const Scale scale = scaleOf(problem);
  fitFlightTimes(problem);
  // Linear drag stops any slower launch short of the target.
  domain_ = {problem, greater(scale.speed, setup.flight.drag * problem.distance), goal.arc};
  survey_.used = setup.usedAxes;
  for (const Vec3& used : {problem.start, problem.inherited, problem.targetAt(scale.quick),
                           TargetShape(problem.request.options).extent})
    widen(survey_.used, used);
  if (setup.mounting != nullptr) widen(survey_.used, axesUsedByMount(problem));
  domain_.fitPlane(survey_.used);
  if (ranksByAxis_) multistart_.descentAxis = kSpeedAxis;
  const bool hasControls = domain_.box.axes > kControlAxis;
  multistart_.hitsFormCurves = prefersSlowest_ || hasControls;
  findings_.prefersFirstWindow = ranksByAxis_ && setup.isLaunchGiven && !hasControls;
  const bool wasHit = goal.role == SearchGoal::Seed::preferred;
  if (goal.seed) {
    VecN point = domain_.pointOf(problem, *goal.seed);
    for (double& part : point.parts) part += goal.nudge;
    seeds_[seedCount_++] = {domain_.box.clamped(point), goal.seed->time, wasHit};
  }
  trySeed(problem);
}

void LaunchSearch::fitFlightTimes(const Problem& problem) {
  const detail::Setup& setup = problem.setup;
  const Scale scale = scaleOf(problem);
  horizon_ = setup.fixedTime > 0 ? setup.fixedTime : scale.horizon;
  sampleEnd_ = setup.lastTime < kUnlimited ? horizon_ : kSampleTime * scale.patience;
  usualEnd_ = setup.flight.dt > 0
                  ? greater(kUsualFlights * scale.longFlight, kCheapSteps * setup.flight.dt)
                  : kUnlimited;
}

bool LaunchSearch::trySeed(const Problem& problem) {
  if (seedsTried_ == seedCount_ && !std::exchange(hasOwnSeeds_, true)) {
    forEachSeed(problem, goal_.arc, prefersSlowest_, [&](PreviousShot seed) {
      seed.controls = LaunchDomain::controlsAt(problem, domain_.middle());
      seeds_[seedCount_++] = {domain_.pointOf(problem, seed), seed.time};
      return seedCount_ < seeds_.size();
    });
  }
  if (seedsTried_ == seedCount_) return false;
  multistart_.trySeed(seeds_[seedsTried_++]);
  return true;
}

void LaunchSearch::finish(const Problem& problem) {
  while (!isDone_ && flights_ < problem.setup.maxFlights) step(problem);
}

void LaunchSearch::step(const Problem& problem) {
  ++flights_;
  if (!awaitsWalls_ && problem.setup.hasUnknownSurfaces && domain_.isFlat() &&
      !findings_.hasHit() && flights_ > kFlightsBeforeSideProbes &&
      flights_ % kFlightsPerSideProbe == 0)
    return probeSide(problem);

  const bool isRepeat = std::exchange(awaitsWalls_, false);
  const auto sample = [&](int index) { return sampleAt(problem, index); };
  if (!isRepeat) probe_ = multistart_.ask(domain_.box, findings_.rankBound(), sample);
  const Aim aim = domain_.aimAt(problem, probe_.point);
  TrialFlight flight(problem.after(domain_.delayAt(probe_.point)), aim,
                     LaunchDomain::controlsAt(problem, probe_.point));
  if (choosesDelay(problem)) fitFlightTimes(flight.turned);
  if (!isRepeat) outcome_ = flight.fly(endFor(probe_, flight.turned), survey_);
  // A seed is taken to its rule exactly. Any other start may have to use the rule's slack.
  const bool usesSlack = findings_.hits().empty() &&
                         (multistart_.samples() > 0 || goal_.role == SearchGoal::Seed::only);
  // A hit from `previous` may be made slower, but only on its own route. After any hit, the centre
  // is what is left to seek.
  const bool keepsRoute = isOnFirstSeed() && seeds_[0].wasHit && !findings_.hits().empty();
  const auto strays = [&](const Pass& pass) {
    return (keepsRoute && pass.route != findings_.hits()[0].route) ||
           (pass.missesShape && findings_.hasHit());
  };
  outcome_.count = std::remove_if(outcome_.begin(), outcome_.end(), strays) - outcome_.begin();
  const Pass* last = nullptr;
  for (Pass& pass : outcome_) {
    pass.point = probe_.point;
    pass.place = LaunchDomain::placeOf(probe_.point, aim);
    if (pass.isWithinSlack && usesSlack) pass.residuals[kRuleRow] = 0;
    pass.rank = rankOf(pass, flight.turned);
    if (findings_.wants(pass) && (last == nullptr || pass.shotTime > last->shotTime)) last = &pass;
  }
  if (last != nullptr && problem.request.options.hasWalls()) {
    awaitsWalls_ = !isRepeat && !flight.canReplay();
    if (!awaitsWalls_) flight.testWalls(*last, outcome_);
  }
  // A flight that the work did not cover proves nothing.
  Work& work = problem.request.work;
  work.budget -= std::exchange(survey_.samples, 0);
  isDone_ = work.budget < 0 || work.rayTests < 0;
  if (isDone_ || awaitsWalls_) return;
  judgeOutcome(problem);
  const auto hits = [](const Pass& pass) { return pass.grade >= Grade::withinRadius; };
  if (std::none_of(outcome_.begin(), outcome_.end(), hits) &&
      findings_.noteMissAt(probe_.point[kDelayAxis]))
    isPolished_ = false;
  isDone_ = findings_.hasHit() && !goal_.listsAll && reachOfBurst(problem) > 0 &&
            shareSpent(problem) >= kEffortAfterBurst;
  if (isDone_) return;
  multistart_.tell(domain_.box, outcome_);
  if (multistart_.isIdle()) planNext(problem);
}

/// At a target with a size, a shot may get past what has stopped one beside it. So half are taken
/// round the nearest so far.
VecN LaunchSearch::sampleAt(const Problem& problem, int index) const {
  const double reach =
      findings_.refused ? TargetShape(problem.request.options).reach() : reachOfBurst(problem);
  const std::optional<Pass>& stopped = findings_.refused ? findings_.refused : findings_.nearest;
  const bool sidesteps = reach > 0 && stopped && !findings_.hasHit();
  if (!sidesteps || index % 2 == 1) return domain_.sampleAt(problem, sidesteps ? index / 2 : index);
  // Every second goes twice as wide, every fourth four times, and so on.
  const int count = index / 2 + 1;
  const double width = kSidestep * reach / (stopped->travel + stopped->miss()) * (count & -count);
  return domain_.sampleNear(problem, stopped->point, lesser(width, 1.0), index / 2);
}

/// A game whose shooter and target share a z may still have walls to the side. Only what the flight
/// meets counts, since a 2D game must get no launch that leaves its plane.
void LaunchSearch::probeSide(const Problem& problem) {
  const LaunchDomain opened = domain_.opened();
  Survey seen;
  const VecN point = opened.sampleAt(problem, ++sideProbes_);
  TrialFlight(problem, opened.aimAt(problem, point), LaunchDomain::controlsAt(problem, point))
      .fly(sampleEnd_, seen);
  widen(survey_.used, seen.normals);
  survey_.samples += seen.samples;
}

double LaunchSearch::endFor(const Probe& probe, const Problem& turned) const {
  if (turned.setup.fixedTime > 0) return horizon_;
  // Every second sample goes on twice as long as usual, every fourth four times, and so on.
  const int count = greater(1, multistart_.samples());
  const double sampleEnd = lesser(sampleEnd_, usualEnd_ * (probe.time > 0 ? 1 : count & -count));
  const double followEnd = lesser(horizon_, kFollowUp * probe.time);
  if (turned.setup.options.ceiling < kUnlimited) return greater(sampleEnd, followEnd);
  if (probe.time > 0) return followEnd;
  const bool prefersSoonest = goal_.arc == Arc::low && !ranksByAxis_ && !goal_.listsAll;
  return prefersSoonest ? lesser(sampleEnd, findings_.rankBound()) : sampleEnd;
}

double LaunchSearch::rankOf(const Pass& pass, const Problem& turned) const {
  const double wait = turned.delay - turned.request.options.delay;
  const double landing = wait + pass.time;
  if (ranksByAxis_) return pass.point[kSpeedAxis];
  if (goal_.listsAll) return pass.bounces + landing / (landing + sampleEnd_);
  return goal_.arc == Arc::low ? landing : -pass.time;
}

void LaunchSearch::judgeOutcome(const Problem& problem) {
  const auto& accept = problem.request.options.accept;
  for (Pass& pass : outcome_) {
    if (accept && !pass.isRefused && findings_.wants(pass))
      pass.isRefused = !accept(shotOf(problem, pass));
    const double before = findings_.nearest ? findings_.nearest->cost() : kUnlimited;
    if (isPolishing_) pass = asBestTry(pass);
    if (findings_.add(asBestTry(pass))) lastGain_ = flights_;
    if (findings_.nearest && findings_.nearest->cost() != before && !isPolishing_)
      isPolished_ = false;
  }
}

void LaunchSearch::planNext(const Problem& problem) {
  isPolishing_ = false;
  widen(survey_.used, survey_.normals);
  domain_.fitPlane(survey_.used);
  if (ranksByAxis_)
    domain_.box.high[kSpeedAxis] = lesser(domain_.box.high[kSpeedAxis], findings_.rankBound());
  isDone_ = isOnFirstSeed() && isSettledBySeed(problem);
  if (isDone_ || trySeed(problem)) return;
  isDone_ = isSettledByAllSeeds(problem);
  if (isDone_) return;
  isDone_ = hasSearchedEnough(problem);
  if (flights_ >= greater(kFirstPolish, nextPolish_) || isDone_) {
    multistart_.polishClosestFailure(findings_.rankBound());
    nextPolish_ = 2 * flights_;
    if (multistart_.isIdle() && !isPolished_ && findings_.nearest && findings_.hits().empty()) {
      multistart_.polish(*findings_.nearest);
      isPolished_ = isPolishing_ = true;
    }
  }
  isDone_ = isDone_ && multistart_.isIdle();
}

bool LaunchSearch::isSettledBySeed(const Problem& problem) const {
  if (goal_.role == SearchGoal::Seed::only) return true;
  if (!findings_.nearest || !findings_.hasHit() || goal_.listsAll) return false;
  if (seeds_[0].wasHit || (hasEverySeed(problem) && !goal_.seed && !findings_.refused)) return true;
  const Pass& hit = *findings_.nearest;
  const double change = hit.time / seeds_[0].time;
  // No bounce is a short cut, but it can be a long way round, or a slow one.
  const bool mayBeOutdone =
      hasSurfaces(problem.setup) && (prefersSlowest_ || goal_.arc == Arc::high);
  return hit.miss() <= kNoise * hit.size && hit.bounces == 0 && !mayBeOutdone &&
         (problem.setup.fixedTime > 0 || (change < kSameArc && change * kSameArc > 1));
}

bool LaunchSearch::isSettledByAllSeeds(const Problem& problem) const {
  const std::optional<Pass>& nearest = findings_.nearest;
  if (!hasEverySeed(problem) || !nearest || findings_.refused) return false;
  // Beside a pass that nearly hits, a corner of the target's box may be hit.
  const double reach = TargetShape(problem.request.options).reach();
  return findings_.hasHit() || nearest->miss() > reach + kNoise * nearest->size;
}

bool LaunchSearch::hasSearchedEnough(const Problem& problem) const {
  const detail::Setup& setup = problem.setup;
  const int dimensions = domain_.box.dimensions();
  const double thoroughness = goal_.listsAll ? kListEffort : 1;
  // One more serves the other side of a 2D game that leaves nothing else to choose.
  if (multistart_.samples() > pow(kDensestSamples * thoroughness, dimensions) + 0.5) return true;
  if (dimensions == 0) return false;
  const double samples = static_cast<double>(multistart_.samples()) / dimensions;
  // Over the delays, a target that swerves can come by any number of times.
  const double samplesPerAxis =
      choosesDelay(problem) && !problem.isPolynomial() ? kUnlimited : setup.samplesPerAxis;
  const double spent = shareSpent(problem);
  const double reach = TargetShape(problem.request.options).reach();
  if (findings_.hasHit()) {
    const double patience = kPatience * thoroughness;
    return samples >= samplesPerAxis || spent >= kLeastEffort * thoroughness ||
           flights_ - lastGain_ >= patience * dimensions;
  }
  const std::optional<Pass>& nearest = findings_.nearest;
  const double closeness =
      nearest ? (kCloseCost + kCloseSizes * reachOfBurst(problem) / nearest->size) / nearest->cost()
              : 0;
  const double effort = findings_.refused ? 1 : bounded(closeness, kLeastEffort, 1.0);
  const Vec3 target = nearest
                          ? problem.after(domain_.delayAt(nearest->point)).targetAt(nearest->time)
                          : problem.start;
  const double needed = reachOf(setup, target) - reach;
  const double shortfall = needed > survey_.reach ? 1 - survey_.reach / needed : 0;
  return samples >= samplesPerAxis * effort || spent >= effort ||
         samples * shortfall * shortfall >= kLeastSamples;
}

Shot LaunchSearch::shotOf(const Problem& problem, const Pass& pass) const {
  const Aim aim = domain_.aimAt(problem, pass.point);
  Shot shot = turnedTo(problem.after(domain_.delayAt(pass.point)), aim)
                  .report(pass.shotTime, aim, pass.shotMiss);
  shot.controls = LaunchDomain::controlsAt(problem, pass.point);
  shot.status = pass.isRefused                      ? Status::blocked
                : pass.grade >= Grade::withinRadius ? Status::hit
                                                    : Status::outOfRange;
  return shot;
}

Shot LaunchSearch::shot(const Problem& problem) const {
  if (findings_.refused && !findings_.hasHit()) return shotOf(problem, *findings_.refused);
  if (findings_.nearest && findings_.nearest->grade > Grade::pastLimit)
    return shotOf(problem, *findings_.nearest);
  // No flight has kept the limits yet, so nothing is known beyond the muzzle.
  const Aim safe = domain_.safeAimNear(problem, seeds_[0].point);
  const auto [turned, aim] = settledTurn(turnedTo(problem, safe), safe);
  Shot shot =
      turned.report(0, aim, length(turned.start - aim.direction * problem.setup.options.barrel));
  shot.controls = LaunchDomain::controlsAt(problem, seeds_[0].point);
  shot.status = turned.isTooClose() ? Status::tooClose : Status::outOfRange;
  return shot;
}

void LaunchSearch::list(const Problem& problem, ShotList& list) const {
  for (const Pass& hit : findings_.hits()) list.add(shotOf(problem, hit));
  if (list.count == 0 && findings_.hasHit()) list.add(shot(problem));
}

}  // namespace leadshot
