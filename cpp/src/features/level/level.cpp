// Straight ways through a level.
#include "features/level/sweep.hpp"
#include "math/vectors.hpp"

namespace leadshot {
namespace {

/// A way that lacks this share to reach a shape ends on it.
constexpr double kOnEnd = 1e-9;

std::optional<LevelHit> castAt(const Level& level, const Vec3& a, const Vec3& b, double radius,
                               double time) {
  const levels::Layout layout(level);
  const Hull hull{{}, radius, skinIn(level, a)};
  const Vec3 way = b - a;
  const LevelStart start = startIn(level, hull, a, way, {}, time);
  if (start.shape >= 0) return LevelHit{{0, unitOr(a - b, {0, 1, 0})}, start.shape};
  int budget = 0;
  const levels::SweptHull swept(hull);
  const auto meeting =
      sweep(layout, swept, {start.position, way, {}, time}, {.tieSkins = 2}, budget);
  if (!meeting) return std::nullopt;
  const auto [point, normal, restitution, friction] = surfaceAt(*meeting);
  // Without the lift that keeps a flight off the surface.
  const double height = dot(a - point, normal) + (swept.rests - radius);
  const double fraction = height > hull.skin ? bounded(height / -dot(way, normal), 0.0, 1.0) : 0;
  return LevelHit{{fraction, normal, restitution, friction},
                  static_cast<int>(meeting->solid.piece->shape)};
}

}  // namespace

std::span<const std::byte> Level::bytes() const {
  return {bytes_, bytes_ == nullptr ? 0 : reinterpret_cast<const levels::Header*>(bytes_)->size};
}

std::optional<LevelHit> Level::cast(const Vec3& a, const Vec3& b, double radius) const {
  const bool isSound =
      error_ == nullptr && inBounds(a) && inBounds(b) && radius >= 0 && inBounds(radius);
  return isSound ? castAt(*this, a, b, radius, 0) : std::nullopt;
}

bool isClearBetween(const Level& level, const Vec3& a, const Vec3& b, double time) {
  const std::optional<LevelHit> hit = castAt(level, a, b, 0, time);
  return !hit || hit->fraction >= 1 - kOnEnd;
}

bool hasDepth(const Level& level) { return levels::Layout(level).header.hasDepth; }
bool takesExtent(const Level& level) { return levels::Layout(level).header.takesExtent; }

}  // namespace leadshot
