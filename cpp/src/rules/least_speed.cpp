// No fixed quantity: each flight time has a hit, and the slowest wins.
#include "core/hooks.hpp"
#include "math/roots.hpp"
#include "rules/timed.hpp"
#include "time_search/landing.hpp"
#include "time_search/limits.hpp"
#include "time_search/slowest.hpp"
#include "time_search/turn.hpp"

namespace leadshot {
namespace {

/// A turret's hit within this share of the speed that was planned has the wait that was planned.
constexpr double kSameWait = 0.02;

class LeastSpeedRule final : public LaunchRule {
 public:
  detail::KernelPlan kernel(const detail::Setup& /*setup*/) const override {
    return {detail::Kernel::leastSpeed};
  }
  bool hasOneHit() const override { return true; }
  bool accepts(double /*value*/) const override { return true; }

  /// The launch that goes farthest at the height that the target will have.
  LEADSHOT_ONLY_WITH(limits)
  Aim slowedTo(const Problem& problem, double time, const Aim& aim, double speed) const override {
    const detail::Setup& setup = problem.setup;
    if (!flattensFarHits(setup)) return {aim.direction, speed};
    const Vec3 heading = headingOf(aim.direction, setup.up);
    const Vec3 target = problem.targetAt(time) + problem.from;
    const auto shortfall = [&](double pitch) {
      const Shot shot = problem.plan(0, {withPitch(heading, setup.up, pitch), speed});
      RecordedFlight flight{setup, shot, problem.request.work.budget, true};
      const double height = dot(target - shot.origin, setup.up);
      const std::optional<double> landing = timeAtHeight(flight, height, true, kEndOfTime);
      return landing ? -dot(flight.at(*landing), heading) : kMaxMagnitude * (2 - pitch);
    };
    const double given = pitchOf(aim.direction, setup.up);
    const Point best =
        findMinimum(shortfall, -kStraightUp, {given, shortfall(given)}, kStraightUp, 1e-3);
    return {best.y < 0 ? withPitch(heading, setup.up, best.x) : aim.direction, speed};
  }

  LEADSHOT_ONLY_WITH(range)
  SweptLaunch sweep(const Sweep& sweep, double share, bool /*rough*/) const override {
    const Vec3 direction = sweep.directionAt(share);
    const double top = lesser(sweep.topSpeed, topSpeedAlong(sweep.problem.setup, direction));
    return {.aim = {direction, lesser(top, sweep.speedAt(1))}, .maySlow = true};
  }

  SearchReport findHits(const Problem& problem, Arc /*arc*/, HitVisitor visit) const override {
    const Request& request = problem.request;
    std::optional<Shot> slowest = problem.setup.model->onlyHit(problem);
    const TimedAim least =
        slowest
            ? TimedAim{slowest->time, {slowest->direction, slowest->speed}}
            : aimAfterTurn(problem, [](const Problem& turned) { return slowestLaunch(turned); });
    bool isLeast = true;
    if (request.turns()) {
      // It is the slowest at its own launch. That settles it only if no other wait fits its time.
      offerHitsAt(problem, least.time, Arc::low, [&](const Shot& hit) {
        isLeast = !slowest && abs(hit.speed - least.aim.speed) <= kSameWait * hit.speed;
        if (!slowest || hit.speed < slowest->speed) slowest = hit;
        return true;
      });
    } else if (!slowest) {
      if (const Shot shot = problem.fire(least.time, least.aim); shot.hit()) slowest = shot;
    }
    // Only when the slowest of all is refused is there another to look for.
    if (slowest && isLeast && !visit(*slowest)) return {};
    if (slowest || request.turns() || !problem.isProvable()) {
      const std::optional<Shot> allowed = slowestAllowed(problem, least);
      if (allowed || !isLeast) visit(allowed ? *allowed : *slowest);
    }
    return {problem.isProvable() && request.work.budget >= 0,
            request.turns() ? std::nullopt : std::optional(least)};
  }
};

}  // namespace

const LaunchRule& leastSpeedRule() {
  static constexpr LeastSpeedRule kRule;
  return kRule;
}

}  // namespace leadshot
