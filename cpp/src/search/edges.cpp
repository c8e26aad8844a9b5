#include "search/edges.hpp"

#include "search/roots.hpp"
#include "search/turret.hpp"

namespace leadshot {

std::optional<Shot> slowestOnEdge(const Problem& problem, Breach limit) {
  constexpr int kMaxRoots = 8;
  const Request& request = problem.request;
  const LauncherOptions& options = problem.setup.options;
  const bool bySpeed = limit == Breach::tooFast;
  const double pitch = limit == Breach::tooFlat ? options.minPitch : options.maxPitch;
  if (bySpeed ? options.maxSpeed == kUnlimited : abs(pitch) == kStraightUp) return std::nullopt;

  const Scale scale = scaleOf(problem);
  std::optional<Shot> found;
  int tried = 0;
  const auto tryRoot = [&](const TurnedRoot& root) {
    const Problem turned(request, root.wait);
    Aim aim = aimAcross(turned, root.gap);
    if (bySpeed) aim.speed = options.maxSpeed;
    if (!bySpeed) aim.direction = withPitch(aim.direction, problem.setup.up, pitch);
    // A pitch along the line of sight is met at once, by a shot of infinite speed.
    if (root.gap.time > 1e-3 * scale.quick && !turned.isTooClose() &&
        (!found || aim.speed < found->speed)) {
      const Shot shot = turned.fire(root.gap.time, aim);
      if (shot.hit() && judge(request, shot).breach == Breach::none) found = shot;
      if (found) request.work.usefulSpeed = found->speed;
    }
    return ++tried < kMaxRoots && !(found && bySpeed);
  };
  const Cone cone =
      bySpeed ? speedCone(problem, options.maxSpeed) : pitchCone(problem, sineCosine(pitch));
  if (request.turns()) {
    forEachTurnedRoot(problem, cone, Arc::low, tryRoot);
  } else {
    forEachRoot(problem, scale, cone, Arc::low,
                [&](const Gap& root) { return tryRoot({0, root}); });
  }
  return found;
}

}  // namespace leadshot
