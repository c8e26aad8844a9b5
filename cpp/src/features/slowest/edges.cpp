// The launches on a limit's edge are those of a rule, so its cone finds their hits.
#include "features/slowest/edges.hpp"

#include "core/hooks.hpp"
#include "core/mounting.hpp"
#include "time_search/roots.hpp"

namespace leadshot {
namespace {

constexpr int kMaxRoots = 8;

struct Edge {
  Cone cone;
  /// For a limit on an angle: the elevation along the cone's `up`.
  std::optional<double> pitch{};
};

/// Nothing if the launcher has no such limit.
std::optional<Edge> edgeOf(const Problem& problem, Breach limit) {
  const LauncherOptions& options = problem.setup.options;
  if (limit == Breach::tooFast || limit == Breach::groundSpeed) {
    const bool isWhole = limit == Breach::tooFast;
    const double speed = isWhole ? options.maxSpeed : options.maxGroundSpeed;
    if (speed == kUnlimited) return std::nullopt;
    return Edge{isWhole ? speedCone(problem, speed) : groundSpeedCone(problem, speed)};
  }
  // The launches with one yaw lie in a plane, which is the cone with no pitch round its normal.
  const bool isYaw = limit <= Breach::maxYaw;
  const double pitch = isYaw ? 0 : limit == Breach::tooFlat ? options.minPitch : options.maxPitch;
  if (isYaw ? !options.hasYawRange() : abs(pitch) == kStraightUp) return std::nullopt;
  Edge edge{pitchCone(problem, sineCosine(pitch)), pitch};
  if (const Mounting* mounting = problem.setup.mounting) {
    const double yaw = limit == Breach::minYaw ? options.minYaw : options.maxYaw;
    edge.cone.up = mounting->directionAt(isYaw ? mounting->headingAt(yaw + kPi / 2) : mounting->up,
                                         problem.delay);
    edge.cone.isOnHull = true;
  }
  return edge;
}

}  // namespace

void lowerToEdge(const Problem& problem, Breach limit, std::optional<Shot>& found) {
  const std::optional<Edge> edge = edgeOf(problem, limit);
  if (!edge) return;
  const Request& request = problem.request;
  const Cone& cone = edge->cone;
  const bool bySpeed = limit == Breach::tooFast;
  const Scale scale = scaleOf(problem);
  int tried = 0;
  const auto tryRoot = [&](const TurnedRoot& root) {
    const Problem turned(request, root.wait);
    Aim aim = aimAcross(turned, root.gap);
    if (bySpeed) aim.speed = cone.speed;
    if (edge->pitch)
      aim.direction = withPitch(aim.direction, upAfter(problem, cone, root.wait), *edge->pitch);
    // A pitch along the line of sight is met at once, by a shot of infinite speed.
    if (root.gap.time > 1e-3 * scale.quick && !turned.isTooClose() &&
        (!found || aim.speed < found->speed)) {
      const Shot shot = turned.fire(root.gap.time, aim);
      if (shot.hit() && judge(request, shot).breach == Breach::none) found = shot;
      if (found) request.work.usefulSpeed = found->speed;
    }
    return ++tried < kMaxRoots && !(found && bySpeed);
  };
  if (request.turns())
    return static_cast<void>(forEachTurnedRoot(problem, cone, Arc::low, tryRoot));
  forEachRoot(problem, scale, cone, Arc::low, [&](const Gap& root) { return tryRoot({0, root}); });
}

}  // namespace leadshot
