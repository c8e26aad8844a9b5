#include "launches/banks.hpp"

#include <span>

#include "core/flight_model.hpp"
#include "launches/passes.hpp"
#include "launches/spread.hpp"
#include "search/limits.hpp"

namespace leadshot {
namespace {

constexpr std::size_t kMostSeeds = 48;
/// So many launches out of a flat game's plane show whether its `cast` has anything there.
constexpr int kSideProbes = 24;

class BankSearch {
 public:
  BankSearch(LaunchSpace& space, FoundHits& hits, FunctionRef<Attempt(const Spot&)> catchFrom,
             const double& slowest)
      : space_(space),
        setup_(space.setup),
        hits_(hits),
        catchFrom_(catchFrom),
        slowest_(slowest),
        spread_(space) {}

  /// Its rounds grow, until several in a row have brought no gain.
  void run() {
    const Collisions& collisions = setup_.options.physics.collisions;
    for (const Surface& plane : collisions.surfaces) space_.noteExtent(plane.normal);
    space_.noteExtent(space_.problem.start);
    for (int idle = 0; idle < (slowest_ < kUnlimited ? 2 : 5); ++round_) {
      if (!hits_.isWanted() || !space_.canFly()) return;
      const std::size_t known = hits_.size();
      const double slowest = slowest_;
      if (round_ == 3 && spread_.isFlat() && collisions.cast && slowest_ == kUnlimited)
        probeSides();
      spread_.fitPlane();
      widen((spread_.isFlat() ? 32 : 96) << bounded(round_ - 1, 0, 4));
      trySeeds();
      if (slowest_ == kUnlimited && !hits_.offer()) return;
      const bool gained = slowest < kUnlimited ? slowest_ < 0.99 * slowest : hits_.size() > known;
      idle = gained ? 0 : idle + 1;
    }
  }

 private:
  struct Pass {
    Spot spot;
    double route = 0;
    double cost = 0;
    double rank = 0;
    bool tried = false;
  };

  Aim nextAim() {
    // The way round can be far longer than the way straight there.
    const double top = (round_ < 2 ? 6 : 32) * space_.scale.speed;
    const Aim aim = spread_.next(lesser(top, slowest_), true);
    // A flight mostly has its apex before its first contact.
    const bool obeys = setup_.model->climbIgnoresHeading(setup_) && (round_ == 0 || rays_ % 2 == 0);
    return obeys ? setup_.rule->obey(space_.problem, aim) : aim;
  }

  void widen(int count) {
    // Early hits have few bounces.
    const int mostBounces = hits_.seeksSoonest() && round_ < 3 ? 3 + 2 * round_ : kMostBounces;
    const double distance = space_.problem.distance;
    // Half of what is left is for the seeds.
    const int& budget = space_.problem.request.work.budget;
    const int kept = space_.spared + (budget - space_.spared) / 2;
    for (; count > 0 && budget > kept; --count, ++rays_) {
      space_.scanAll(nextAim(), mostBounces, [&](const Attempt& pass) {
        const double cost = pass.miss + distance * abs(pass.rows[kRuleRow]);
        if (cost < 0.6 * distance + 0.05 * pass.aim.speed * pass.time)
          add({pass.spot, pass.route, cost, hits_.rankOf(pass.wait, {pass.time, pass.aim})});
      });
    }
  }

  /// Only what the launches meet counts toward the extent, and not where they go.
  void probeSides() {
    const Vec3 flat = space_.extent;
    bool leaves = false;
    spread_.leavePlane();
    for (int probe = 0; probe < kSideProbes && !leaves && space_.canFly(); ++probe) {
      const Shot shot = space_.problem.plan(0, setup_.rule->obey(space_.problem, nextAim()));
      Trajectory flight{setup_, shot, space_.problem.request.work.budget, true};
      const Vec3 normal = flight.model->contactAfter(flight, 0, space_.lastTime).normal;
      leaves = (flat.z == 0 ? normal.z : normal.y) != 0;
    }
    if (leaves) space_.noteExtent({1, 1, 1});
  }

  /// When there is no more room, it takes the place of a worse one.
  void add(const Pass& pass) {
    if (size_ < passes_.size()) {
      passes_[size_++] = pass;
      return;
    }
    Pass* worst = nullptr;
    for (int look = 0; look < 8; ++look) {
      Pass& other = passes_[++cursor_ % passes_.size()];
      if (other.cost > (worst != nullptr ? worst : &pass)->cost) worst = &other;
    }
    if (worst != nullptr) *worst = pass;
  }

  /// Whether a launch beside it passes nearer, by the same route and at about its time.
  bool isOutdone(const Pass& pass, double reach) const {
    for (std::size_t i = 0; i < size_; ++i) {
      const Pass& other = passes_[i];
      if (!(other.cost < pass.cost) || !isSameRoute(other.route, pass.route)) continue;
      const Vec3 way = launchOf(other.spot) - launchOf(pass.spot);
      if (dot(way, way) < reach * reach &&
          abs(other.spot[kTimeAxis] - pass.spot[kTimeAxis]) < 0.15 + reach)
        return true;
    }
    return false;
  }

  /// About twice the way from a launch to its neighbours.
  double neighbourhood() const {
    const int dimensions = (spread_.isFlat() ? 1 : 2) + (prefersSlowest(setup_) ? 1 : 0);
    return 2 * pow((1 + 5.0 * dimensions) / rays_, 1.0 / dimensions);
  }

  /// The nearest passes, in the order in which their hits would be preferred.
  void trySeeds() {
    const double reach = neighbourhood();
    const std::size_t wanted = lesser(kMostSeeds, std::size_t{6} + rays_ / 16);
    std::array<Pass, kMostSeeds> seeds;
    std::size_t count = 0;
    for (double above = -1; count < wanted;) {
      Pass* best = nullptr;
      for (std::size_t i = 0; i < size_; ++i) {
        Pass& pass = passes_[i];
        if (pass.cost > above && !pass.tried && pass.rank < 1.3 * slowest_ &&
            (best == nullptr || pass.cost < best->cost))
          best = &pass;
      }
      if (best == nullptr) break;
      above = best->cost;
      if (isOutdone(*best, reach)) continue;
      best->tried = true;
      std::size_t place = count++;
      for (; place > 0 && seeds[place - 1].rank > best->rank; --place)
        seeds[place] = seeds[place - 1];
      seeds[place] = *best;
    }
    for (const Pass& seed : std::span(seeds).first(count)) {
      if (!space_.canFly() || seed.rank > 1.3 * slowest_) return;
      // A seed's hit may come a little sooner than the seed's own pass.
      if (slowest_ == kUnlimited && !hits_.offer(seed.rank - 0.15 * abs(seed.rank))) return;
      const Attempt found = catchFrom_(seed.spot);
      if (found.miss < seed.cost) add({found.spot, found.route, found.miss, 0, true});
    }
  }

  LaunchSpace& space_;
  const detail::Setup& setup_;
  FoundHits& hits_;
  FunctionRef<Attempt(const Spot&)> catchFrom_;
  const double& slowest_;

  Spread spread_;
  std::array<Pass, 640> passes_;
  std::size_t size_ = 0;
  std::size_t cursor_ = 0;
  int rays_ = 0;
  int round_ = 0;
};

}  // namespace

Attempt bankFrom(Corrector& corrector, const Spot& seed) {
  LaunchSpace& space = corrector.space;
  const detail::Setup& setup = space.setup;
  if (setup.flight.dt == 0 || setup.gravity == 0) return corrector.hitFrom(seed);
  corrector.forget();
  const Attempt rough = corrector.settle(seed, {.rough = true});
  if (!(rough.miss < 0.02 * space.sizeOf(rough))) return rough;
  if (rough.route == 0) return corrector.hitFrom(rough.spot);
  // The teeth cost many flights, which a hit that is forbidden is not worth.
  const Request& request = space.problem.request;
  const Shot planned = space.problem.after(rough.wait).plan(rough.time, rough.aim);
  if (request.work.usefulSpeed < kUnlimited || request.options.blocked) {
    if (judge(request, planned, true).breach != Breach::none) return rough;
  }
  return corrector.hitAmongTeeth(rough);
}

LEADSHOT_OUTLINE void searchBanks(LaunchSpace& space, FoundHits& hits,
                                  FunctionRef<Attempt(const Spot&)> catchFrom,
                                  const double& slowest) {
  BankSearch(space, hits, catchFrom, slowest).run();
}

}  // namespace leadshot
