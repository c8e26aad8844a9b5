// The slowest shot at a creep: the best on one leg, and then a proof that no other time needs less.
// docs/method.md derives it.
#include "core/hooks.hpp"
#include "features/targets/runner.hpp"
#include "kernels/single.hpp"

namespace leadshot {
namespace {

/// Places on the path to look at, before the complete search takes over.
constexpr int kMaxStops = 24;

class CreepChase {
 public:
  CreepChase(const detail::Setup& setup, const Vec3& from, const PathTarget& target,
             const Vec3& inherited)
      : setup_(setup), flight_(setup.flight), from_(from), target_(target), inherited_(inherited) {}

  Solution<double> solve() {
    const LauncherOptions& options = setup_.options;
    const double distance = length(runnerAt(target_, from_, 0).offset);
    const double seed = lesser(options.maxTime, sqrt(2 * distance / length(flight_.pull)));
    if (!(distance > options.barrel + kLeastDistance && seed < kMaxMagnitude)) return {};
    const Runner first = runnerAt(target_, from_, seed);
    if (!tryLeg(first) || !best_.proven) return {};

    double time = 0;
    for (int stop = 0; stop < kMaxStops; ++stop) {
      if (time >= options.maxTime) return best_;
      const Runner runner = runnerAt(target_, from_, time);
      const double legEnd = lesser(timesOn(runner).last, options.maxTime);
      const double clear = clearUntil(runner, time, legEnd);
      if (clear == kUnlimited) return best_;
      if (!(clear >= legEnd) && runner.span.first != first.span.first && !tryLeg(runner)) break;
      // The slack steps over the corner.
      time = greater(legEnd * (1 + 1e-12) + 1e-12 * seed, clear);
    }
    return {};
  }

 private:
  Runner::Span timesOn(const Runner& runner) const {
    if (target_.speed == 0) return {0, kUnlimited};
    const double one = runner.span.first / target_.speed;
    const double other = runner.span.last / target_.speed;
    return {lesser(one, other), greater(one, other)};
  }

  /// Returns whether it could settle the leg. The speed has one minimum on the leg's line, so on
  /// the leg itself it is least as near to that as can be.
  bool tryLeg(const Runner& runner) {
    const Chase<double> chase = chaseOf(flight_, runner.offset, runner.velocity, {}, inherited_);
    Solution<double> least = leastSpeedFor(setup_, chase);
    if (!least.proven) return false;
    const auto [first, last] = timesOn(runner);
    if (const double time = bounded(least.time, first, last); time != least.time) {
      if (!(time > 0)) return true;
      least = launchAt(setup_, chase, time);
      // A corner past maxTime is no shot.
      if (!least.proven) return time > setup_.options.maxTime;
    }
    if (!best_.proven || least.speed < best_.speed) best_ = least;
    return true;
  }

  /// How far the creep is beyond the best shot, along that shot's aim. It is convex on each leg,
  /// and no time at which it is positive has a slower shot.
  struct Shortfall {
    double size;
    /// Its rate, and what that would be if the creep ran straight at the shot.
    double rate;
    double worstRate;
  };

  Shortfall shortfallAt(const Runner& runner, double time) const {
    const Vec3& aim = best_.direction;
    const double closing =
        dot(aim, curveVelocity(flight_, inherited_)) + best_.speed * flight_.gain;
    const double sinking = -dot(aim, flight_.pull);
    // It is convex only for a shot that slows along its aim.
    if (sinking + flight_.drag * closing < 0) return {NAN, NAN, NAN};
    const Basis<double> basis = basisAt(flight_, time);
    const double ownRate = sinking * basis.fallRate - closing * basis.carryRate;
    return {dot(aim, runner.offset + runner.velocity * time) - setup_.options.barrel -
                closing * basis.carry + sinking * basis.fall,
            ownRate + dot(aim, runner.velocity), ownRate - abs(target_.speed)};
  }

  /// Until when no shot is slower than the best, from `time` on.
  double clearUntil(const Runner& runner, double time, double legEnd) const {
    const Shortfall now = shortfallAt(runner, time);
    if (!(now.size >= 0)) return time;
    if (now.worstRate >= 0) return kUnlimited;
    const double clear = time - now.size / now.worstRate;
    if (clear >= legEnd) return clear;
    const Shortfall then = now.rate >= 0 ? now : shortfallAt(runner, legEnd);
    return now.rate >= 0 || (then.size >= 0 && then.rate <= 0) ? legEnd : time;
  }

  const detail::Setup& setup_;
  const LinearFlight& flight_;
  const Vec3& from_;
  const PathTarget& target_;
  const Vec3& inherited_;
  Solution<double> best_{};
};

}  // namespace

Solution<double> leastSpeedOnPath(const detail::Setup& setup, const Vec3& from,
                                  const PathTarget& target, const Vec3& inherited) {
  return CreepChase(setup, from, target, inherited).solve();
}

}  // namespace leadshot
