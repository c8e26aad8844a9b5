#include "pipeline/radius.hpp"

#include "kernels/chase.hpp"
#include "launches/nearest_allowed.hpp"
#include "launches/sidestep.hpp"
#include "pipeline/best_try.hpp"

namespace leadshot {

Shot withinRadius(const Request& request, const Shot& bestTry) {
  const LauncherOptions& options = request.setup.options;
  const bool forbidsRule =
      request.setup.fixedTime > options.maxTime ||
      (options.rule.kind == Rule::Kind::speed && options.rule.value > options.maxSpeed);
  if (bestTry.status == Status::tooClose || forbidsRule) return bestTry;
  keepReserve(request);
  const Problem problem(request);
  const double radius = request.options.radius.value_or(0);
  std::optional<Shot> pass =
      nearestAllowed(problem, TimedAim{bestTry.time, {bestTry.direction, bestTry.speed}});
  // A best try is slowed to what the engine allows, whatever the rule.
  const bool keepsSpeed = request.setup.rule->fixesSpeed() &&
                          bestTry.speed >= options.rule.value * (1 - 2 * kClearOfJump);
  const bool keepsRule = request.setup.fixedTime > 0 || keepsSpeed;
  // The search may have run out of flights, where the best try is near enough as it is.
  if ((!pass || pass->miss > radius) && bestTry.miss <= radius && bestTry.time > 0 && keepsRule &&
      judge(request, bestTry).breach == Breach::none)
    pass = bestTry;
  // No limit can be judged at a speed whose square overflows.
  if (!pass || !(pass->speed < kAbsurdSpeed)) return bestTry;
  if ((!pass->hit() && !(pass->miss <= radius)) || lateness(request, *pass) > 0) {
    pass->status = bestTry.status;
    return *pass;
  }
  if (request.options.blocked && meetsWall(request, *pass)) {
    pass->status = Status::blocked;
    const std::optional<Shot> clear = clearOfWalls(problem, *pass, radius);
    if (!clear) return *pass;
    pass = clear;
  }
  pass->status = Status::hit;
  return *pass;
}

}  // namespace leadshot
