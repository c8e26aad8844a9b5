#include "features/shooting/target_shape.hpp"

#include "core/hooks.hpp"

namespace leadshot {
namespace {

/// As a share of the coordinates. Both ends of a sight line may lie on a surface, and an engine's
/// ray in single precision must start and end clear of that.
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

bool isExposed(const Problem& problem, double time, const Vec3& offset, const Vec3& normal) {
  const detail::Setup& setup = problem.setup;
  const TargetShape shape(problem.request.options);
  const Vec3 burst = problem.from + problem.targetAt(time) + offset;
  const Vec3 away = unitOr(outsideBox(offset, shape.extent), {});
  const double lift = kLift * greater(1.0, largestPart(burst));
  const double distance = shape.distanceTo(offset) - lift;
  if (distance <= 0) return true;
  // A burst that has slid away from its last contact lies on what holds it up. A line that leads
  // into the surface is only drawn out, since a lift could take it round an edge.
  const Vec3 off = normal - setup.down * (setup.gravity > 0 ? 0.5 : 0);
  const Vec3 start = burst + (dot(away, normal) > kAlongSurface ? away : off) * lift;
  const Vec3 end = start - away * (distance - lift);
  const double now = problem.delay + time;
  return setup.model->isClearBetween(setup, start, end, now) &&
         !(problem.request.options.hasWalls() && isWallBetween(problem.request, start, end, now));
}

}  // namespace leadshot
