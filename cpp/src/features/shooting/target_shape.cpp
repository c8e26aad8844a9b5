#include "features/shooting/target_shape.hpp"

#include "core/hooks.hpp"

namespace leadshot {
namespace {

/// Both ends of a sight line may lie on a surface, and must be clear of it by this share of the
/// distance. For an engine's ray in single precision, it is a share of the coordinates.
constexpr double kLift = 4e-6;
/// A line with a smaller share than this along a normal runs along the surface.
constexpr double kAlongSurface = 1e-5;
/// A search is led to this share of the shape, so that it ends inside.
constexpr double kInnerShare = 0.97;

}  // namespace

double TargetShape::distanceTo(const Vec3& offset) const {
  return length(outsideBox(offset, extent)) - radius;
}

Vec3 TargetShape::offsetFromInside(const Vec3& offset) const {
  const Vec3 outside = outsideBox(offset, extent * kInnerShare);
  return unitOr(outside, {}) * greater(0.0, length(outside) - radius * kInnerShare);
}

bool TargetShape::holds(const Vec3& offset, double tolerance) const {
  // With no slack where it has a size, or a shot that a thin floor stops would touch what stands on
  // it. A flat side can only be passed as near as a centre can.
  const auto padded = [&](double half) { return greater(half, tolerance - radius); };
  return length(outsideBox(offset, {padded(extent.x), padded(extent.y), padded(extent.z)})) <=
         radius;
}

bool isExposed(const Problem& problem, double time, const Vec3& offset, const Vec3& normal) {
  const detail::Setup& setup = problem.setup;
  const AimOptions& options = problem.request.options;
  const double now = problem.delay + time;
  const auto isClear = [&](const Vec3& a, const Vec3& b) {
    return setup.model->isClearBetween(setup, a, b, now) &&
           !(options.hasWalls() && isWallBetween(problem.request, a, b, now));
  };
  const TargetShape shape(options);
  const Vec3 burst = problem.from + problem.targetAt(time) + offset;
  const Vec3 away = unitOr(outsideBox(offset, shape.extent), {});
  const bool asksEngine = setup.hasUnknownSurfaces || options.blocked;
  const double lift = kLift * greater(1.0, asksEngine ? largestPart(burst) : problem.distance);
  const Vec3 up = setup.down * (setup.gravity > 0 ? -1 : 0);
  // A burst that has slid away from its last contact lies on what holds it up. A line that leads
  // into the surface is only drawn out, since a lift could take it round an edge.
  const Vec3 start = burst + (dot(away, normal) > kAlongSurface ? away : normal + up * 0.5) * lift;
  const double distance = shape.distanceTo(offset) - 2 * lift;
  const Vec3 near = start - away * greater(0.0, distance);
  // A thin floor may lie between there and the target, which stands on it.
  const Vec3 inside = shape.extent == Vec3{} && shape.radius == 0
                          ? near + up * (4 * lift)
                          : burst - shape.offsetFromInside(offset) + up * (4 * lift);
  return (near == start || isClear(start, near)) && (inside == near || isClear(near, inside));
}

}  // namespace leadshot
