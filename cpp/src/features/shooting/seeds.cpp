#include "features/shooting/seeds.hpp"

#include "core/scale.hpp"
#include "features/shooting/target_shape.hpp"
#include "flight/bounds.hpp"
#include "setup/setup.hpp"
#include "time_search/slowest.hpp"

namespace leadshot {

Vec3 sweepOf(const Problem& problem) {
  const AimOptions& options = problem.request.options;
  return (problem.trend.centre.velocity - options.shooterVelocity) * delaySpanOf(options);
}

bool hasEverySeed(const Problem& problem) {
  const detail::Setup& setup = problem.setup;
  if (!setup.isLaunchGiven || setup.flightEnd < kUnlimited || !problem.isSteady()) return false;
  // A shooter that itself comes within reach has hits that get ever nearer, and shorter.
  const double reach = TargetShape(problem.request.options).reach() + setup.options.barrel;
  return distanceToSegment(problem.start, problem.start + sweepOf(problem)) > reach;
}

void forEachSeed(const Problem& problem, Arc arc, bool slowestFirst,
                 FunctionRef<bool(const PreviousShot&)> visit) {
  const detail::Setup& setup = problem.setup;
  const Request& request = problem.request;
  const auto offer = [&](const Shot& shot) {
    return visit({shot.direction, shot.time, shot.speed, shot.delay});
  };
  if (hasEverySeed(problem)) return static_cast<void>(setup.rule->findHits(problem, arc, offer));
  detail::Setup simple =
      setupOf({.physics = closedFormFor(setup.options.physics),
               .rule = setup.options.rule,
               .maxTime = lesser(setup.lastTime,
                                 setup.fixedTime > 0 ? kUnlimited : scaleOf(problem).horizon),
               .barrel = setup.options.barrel,
               .inherit = setup.options.inherit,
               .up = setup.up + Vec3{}});
  if (simple.error != nullptr) return;
  simple.turnRate = setup.turnRate;
  simple.mounting = setup.mounting;
  const AimOptions options = withoutJudges(request.options);
  Work work(simple);
  work.budget = kReserveBudget;
  const Request unhindered{simple, request.from, request.course, options, work, request.aimOffset};
  const Problem free(unhindered);
  const auto offerSlowest = [&] {
    const auto [time, aim] = slowestLaunch(free);
    return visit({aim.direction, time, aim.speed});
  };
  if (slowestFirst && (!offerSlowest() || setup.rule->hasOneHit())) return;
  bool hasHit = false;
  simple.rule->findHits(free, arc, [&](const Shot& hit) {
    hasHit = true;
    return offer(hit);
  });
  if (!hasHit && !slowestFirst && !setup.isLaunchGiven) offerSlowest();
}

}  // namespace leadshot
