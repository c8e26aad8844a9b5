// Three stages, each only if the last left a doubt: seeds from a flight that has a gap, the curve
// of hits from the fastest launch on, and a fan.
#include "launches/hunt.hpp"

#include "core/flight_model.hpp"
#include "launches/along.hpp"
#include "launches/banks.hpp"
#include "launches/fan.hpp"
#include "search/limits.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

/// Less than a call's budget, since this work is of a dearer kind.
constexpr int kHuntBudget = 120'000;

class Hunt {
 public:
  Hunt(const Problem& problem, Arc arc, FoundHits& hits)
      : problem_(problem),
        setup_(problem.setup),
        arc_(arc),
        hits_(hits),
        isOpaque_(setup_.isOpaque),
        seeksSlowest_(setup_.rule->hasOneHit()),
        space_(problem, sparedIn(problem)),
        corrector_(space_),
        curve_(corrector_) {}

  SearchReport run(bool seeded) {
    if (!seeded) trySeeds();
    bool complete = true;
    if (hasSurfaces(setup_)) {
      searchBanks(space_, hits_, [&](const Spot& seed) { return catchFrom(seed); }, slowest_);
    } else {
      complete = searchFreeFlights();
    }
    hits_.offer();
    const Attempt& nearest = space_.nearest;
    if (nearest.miss == kUnlimited) return {.complete = complete, .amongLaunches = true};
    return {.complete = complete,
            .nearest = TimedAim{nearest.time, nearest.aim},
            .endedInJump = isInJump(setup_, nearest.time, nearest.miss),
            .amongLaunches = true};
  }

  bool cameClose() const { return space_.nearest.miss < 0.05 * problem_.distance; }

 private:
  /// Returns whether the walk came to its end.
  bool searchFreeFlights() {
    if (hits_.isWanted() && !(seeksSlowest_ && hits_.size() > 0 && (isOpaque_ || isSure()))) walk();
    const bool sure = isSure();
    const bool complete = isOpaque_ || space_.canFly();
    if (!sure && !(isOpaque_ && slowest_ < kUnlimited)) {
      // A walk comes by the hits in about their order. A fan's would mostly be the same ones.
      if (isFuse(setup_) || !(isOpaque_ || arc_ == Arc::low) || seeksSlowest_ || hits_.offer())
        fan();
    }
    return complete;
  }

  /// Whether the curve that was followed is likely to be the only one.
  bool isSure() const {
    double slowest = lesser(space_.scale.speed, setup_.options.maxSpeed);
    for (std::size_t i = 0; i < curve_.size(); ++i)
      slowest = lesser(slowest, greater(curve_[i].aim.speed, problem_.distance / curve_[i].time));
    const bool isWhole =
        curve_.size() > 0 && (!curve_.broken || (hits_.size() > 0 && arc_ == Arc::high));
    // No launch is slower than the slowest that is flown.
    return slowest_ < 0.006 * space_.scale.speed ||
           (!isOpaque_ && isWhole && space_.isCalm(slowest));
  }

  /// Returns the attempt, whether it is a hit or not.
  Attempt catchFrom(const Spot& seed) {
    Attempt found = hasSurfaces(setup_) ? bankFrom(corrector_, seed) : corrector_.hitFrom(seed);
    const Shot shot = space_.shotOf(found);
    if (!shot.hit() ||
        (seeksSlowest_ && (shot.speed > 1.5 * slowest_ || curve_.passes(found.spot))))
      return found;
    // Among surfaces, a fuse can have more hits than there is room for.
    const bool isDense = hasSurfaces(setup_) && isFuse(setup_);
    if (isDense && shot.speed >= slowest_) return found;
    if (hits_.add(shot) && isDense && judge(problem_.request, shot).breach == Breach::none)
      slowest_ = shot.speed;
    if (seeksSlowest_) followSlowest(found.spot, {0, 0, 0, 1});
    return found;
  }

  bool followSlowest(const Spot& seed, const Spot& normal) {
    if (!curve_.start(seed, normal)) return false;
    slowest_ = lesser(slowest_, catchSlowest(curve_, corrector_, hits_));
    return true;
  }

  /// The hits of the flight under its steady pull alone.
  void trySeeds() {
    const Request& request = problem_.request;
    const Physics& physics = setup_.options.physics;
    LauncherOptions plain{
        .physics = {.gravity = physics.gravity, .acceleration = physics.acceleration},
        .rule = setup_.options.rule,
        .maxTime = space_.lastTime,
        .barrel = setup_.options.barrel,
        .inherit = setup_.options.inherit,
        .turnRate = setup_.options.turnRate,
        .up = setup_.up + Vec3{}};
    if (hasSurfaces(setup_) && physics.hasClosedForm()) {
      plain.physics = physics;
      plain.physics.collisions = {};
    }
    const detail::Setup free = setupOf(plain);
    if (free.error != nullptr) return;
    AimOptions options = request.options;
    options.blocked = {};
    Work work(free);
    work.budget = kReserveBudget / 4;
    const Request unhindered{free, request.from,      request.course, options,
                             work, request.aimOffset, nullptr,        true};
    int seeds = 0;
    free.rule->findHits(Problem(unhindered), arc_, [&](const Shot& seed) {
      const Spot spot = space_.spotOf({seed.time, {seed.direction, seed.speed}});
      if (seeksSlowest_) {
        followSlowest(spot, {0, 0, 0, 1});
        return false;
      }
      const Attempt found = catchFrom(spot);
      if (hits_.size() > 0 && seeds == 0 && isPreferred(found) && !hits_.offer()) return false;
      return ++seeds < (isOpaque_ || physics.hasClamp() || !space_.isCalm(seed.speed) ? 3 : 1);
    });
  }

  /// Whether the first hit is likely to be the one that the whole search would prefer.
  bool isPreferred(const Attempt& hit) {
    // No bounce is a short cut, but it can be a long way round, or a slow one.
    if (hasSurfaces(setup_) && (isFuse(setup_) || arc_ == Arc::high || hit.route != 0))
      return false;
    if (hasSurfaces(setup_)) return true;
    if (isFuse(setup_)) return isSlowestFuse(hit);
    const double slope = arc_ == Arc::low ? -corrector_.ruleSlope() : corrector_.ruleSlope();
    if (isOpaque_) return slope > 0 || !setup_.rule->fixesSpeed();
    if (!space_.isCalm(lesser(hit.aim.speed, problem_.distance / hit.time))) return false;
    return setup_.rule->fixesSpeed() ? slope > 0.1
                                     : setup_.fixedTime > 0 || arc_ == Arc::low ||
                                           setup_.options.physics.thrust < setup_.gravity / 2;
  }

  /// In free flight, a search from the slowest lob comes to the same hit.
  bool isSlowestFuse(const Attempt& hit) {
    const Vec3 target = problem_.targetAt(hit.time);
    const Vec3 lob = unitOr(target, {}) - (setup_.gravity > 0 ? setup_.down : Vec3{});
    const double speed = lesser(sqrt(setup_.gravity * length(target)), 0.8 * hit.aim.speed);
    const Aim slow{unitOr(lob, hit.aim.direction), speed > 0 ? speed : hit.aim.speed / 2};
    return length(catchFrom(space_.spotOf({hit.time, slow})).spot - hit.spot) < 1e-3;
  }

  void walk() {
    const Physics& physics = setup_.options.physics;
    for (const double factor : {3.0, 20.0, 1.0}) {
      const double speed =
          lesser(factor * space_.scale.speed, 0.4 / (physics.quadraticDrag * physics.dt));
      const double time = problem_.distance / lesser(speed, physics.topSpeed);
      const Vec3 direction = unitOr(problem_.targetAt(lesser(time, space_.lastTime)), setup_.up);
      const Spot seed = space_.spotOf({time, {direction, speed}});
      const Spot faster{direction.x, direction.y, direction.z, 0};
      if (seeksSlowest_) {
        if (curve_.passes(seed) || followSlowest(seed, faster)) return;
      } else if (curve_.start(seed, faster)) {
        return walkOn();
      }
    }
  }

  void walkOn() {
    const bool mayBeFaster = !setup_.rule->fixesSpeed() || curve_[0].rows[kRuleRow] < 0.2;
    while (mayBeFaster && curve_.extend()) {
    }
    curve_.reverse();
    const bool inOrder = arc_ == Arc::low && !problem_.request.turns() && !isFuse(setup_);
    for (std::size_t index = 1; index < curve_.size() || curve_.extend(); ++index) {
      catchRoots(curve_, corrector_, index, hits_);
      if (inOrder && !hits_.offer()) return;
    }
  }

  /// The less has been found, the more a wild target is worth.
  std::size_t leastRays(bool isWild) const {
    if (isOpaque_) return 256;
    if (!isWild) return 24;
    if (hits_.size() == 0) return 768;
    const bool hasAnswer = seeksSlowest_ ? slowest_ < kUnlimited : arc_ == Arc::high;
    return hasAnswer ? 48 : 192;
  }

  /// Its rounds grow until one brings neither a new hit nor a much nearer pass.
  LEADSHOT_OUTLINE void fan() {
    const bool isWild = !space_.isCalm(space_.scale.speed / 2);
    const std::size_t least = leastRays(isWild);
    const bool takesFirst = isOpaque_ && hits_.seeksSoonest();
    Fan fan(space_, Keep::rule);
    for (std::size_t count = isOpaque_ ? 32 : 12; hits_.isWanted() && fan.widen(count);
         count = fan.size()) {
      const std::size_t known = hits_.size();
      const double nearest = seeksSlowest_ && known > 0 ? slowest_ : space_.nearest.miss;
      for (std::size_t tries = 0; tries < 3 + fan.size() / 24 && space_.canFly(); ++tries) {
        const std::optional<Spot> seed =
            fan.nextSeed(isOpaque_ || isWild ? kUnlimited : 0.4 * problem_.distance);
        if (!seed) break;
        catchFrom(*seed);
        // The game pays for each flight.
        if (takesFirst && !hits_.offer()) return;
      }
      if (isOpaque_ && fan.size() >= 64 && !hits_.offer()) return;
      const bool gained =
          seeksSlowest_ && known > 0
              ? slowest_ < 0.99 * nearest
              : hits_.size() > known || (known == 0 && space_.nearest.miss < 0.8 * nearest);
      // Where it has come close, a hit is likely.
      const bool isClose = known == 0 && cameClose() && fan.size() < 2 * least;
      if (fan.size() >= least && !gained && !isClose) return;
    }
  }

  const Problem& problem_;
  const detail::Setup& setup_;
  Arc arc_;
  FoundHits& hits_;
  bool isOpaque_;
  bool seeksSlowest_;
  LaunchSpace space_;
  Corrector corrector_;
  HitCurve curve_;
  /// The least allowed speed so far.
  double slowest_ = kUnlimited;
};

}  // namespace

int sparedIn(const Problem& problem) {
  const int budget = problem.request.work.budget;
  if (!problem.setup.isOpaque) return greater(0, budget - kHuntBudget);
  return lesser(budget / 5, 120 * kOwnFlightCost) / kOwnFlightCost * kOwnFlightCost;
}

LEADSHOT_OUTLINE HuntReport hunt(const Problem& problem, Arc arc, FoundHits& hits, bool seeded) {
  Hunt search(problem, arc, hits);
  // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): the report holds only copies.
  return {search.run(seeded), search.cameClose()};
}

}  // namespace leadshot
