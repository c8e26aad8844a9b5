// No fixed quantity: each flight time has a hit, and the slowest wins.
#include "core/flight_model.hpp"
#include "math/roots.hpp"
#include "rules/timed.hpp"
#include "search/edges.hpp"
#include "search/landing.hpp"
#include "search/slowest.hpp"
#include "search/slowest_allowed.hpp"
#include "search/turn.hpp"

namespace leadshot {
namespace {

/// In place of the `slowest` launch, which is forbidden or does not hit.
std::optional<Shot> slowestAllowedBeside(const Problem& problem, const TimedAim& slowest) {
  const detail::Setup& setup = problem.setup;
  const bool turns = problem.request.turns();
  const Shot planned = problem.plan(slowest.time, slowest.aim);
  const Breach breach = judge(setup, planned, problem.request.work.budget).breach;
  std::optional<Shot> found;
  const bool badPitch = breach == Breach::tooFlat || breach == Breach::tooSteep;
  if (turns && badPitch) found = slowestOnEdge(problem, breach);
  if (!found && planned.speed <= setup.options.maxSpeed)
    found = slowestAllowed(problem, slowest.time);
  // Any search for the least speed is off by a little.
  const bool inDoubt =
      abs(planned.speed / setup.options.maxSpeed - 1) < setup.model->traits.sameSpeed;
  for (const Breach limit : {Breach::tooFast, Breach::tooSteep, Breach::tooFlat}) {
    const bool worthTrying = limit == Breach::tooFast ? turns || inDoubt
                             : turns                  ? limit != breach
                                                      : limit == breach;
    if (!found && worthTrying) found = slowestOnEdge(problem, limit);
  }
  return found && found->hit() ? found : std::nullopt;
}

class LeastSpeedRule final : public LaunchRule {
 public:
  detail::KernelPlan kernel(const detail::Setup& /*setup*/) const override {
    return {detail::Kernel::leastSpeed};
  }
  bool hasOneHit() const override { return true; }
  bool accepts(double /*value*/) const override { return true; }

  /// The launch that goes farthest at the height that the target will have.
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

  SweptLaunch sweep(const Sweep& sweep, double share, bool /*rough*/) const override {
    return {.aim = {sweep.directionAt(share), lesser(sweep.topSpeed, sweep.speedAt(1))},
            .maySlow = true};
  }

  SearchReport findHits(const Problem& problem, Arc /*arc*/, HitVisitor visit) const override {
    const Request& request = problem.request;
    std::optional<Shot> slowest = problem.setup.model->onlyHit(problem);
    const TimedAim least =
        slowest
            ? TimedAim{slowest->time, {slowest->direction, slowest->speed}}
            : aimAfterTurn(problem, [](const Problem& turned) { return slowestLaunch(turned); });
    if (request.turns()) {
      // Of the waits that fit this flight time, the one that it was found for.
      const auto offOf = [&](const Shot& hit) { return abs(hit.speed - least.aim.speed); };
      offerHitsAt(problem, least.time, Arc::low, [&](const Shot& hit) {
        if (!slowest || offOf(hit) < offOf(*slowest)) slowest = hit;
        return offOf(*slowest) > 0.02 * least.aim.speed;
      });
      // Where the slowest aim flips as the wait grows, no wait fits it.
      if (slowest && offOf(*slowest) > 0.25 * slowest->speed) {
        const std::optional<Shot> walked = slowestAllowed(problem, least.time);
        if (walked && walked->hit()) slowest = walked;
      }
    } else if (!slowest) {
      if (const Shot shot = problem.fire(least.time, least.aim); shot.hit()) slowest = shot;
    }
    // Only when the slowest of all is refused is there another to look for.
    if (slowest && !visit(*slowest)) return {};
    if (slowest || request.turns() || !problem.isProvable()) {
      if (const std::optional<Shot> allowed = slowestAllowedBeside(problem, least)) visit(*allowed);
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
