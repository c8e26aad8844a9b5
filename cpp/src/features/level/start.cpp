// A flight may start on a shape, or a hair inside it. It is moved to a clear place close by.
#include "features/level/sweep.hpp"
#include "math/vectors.hpp"

namespace leadshot {
namespace {

using levels::Layout;
using levels::SweptHull;

/// A skin is this share of the largest coordinate, which is 256 times its rounding.
constexpr double kSkin = 0x1p-44;
/// In skins.
constexpr double kFirstMove = 8;

struct Nearest {
  double distance;
  int shape = -1;
  /// Of a triangle.
  Vec3 front{};
};

/// Among the solids within `reach` of the hull's box. A sized hull may overlap a one-way line.
Nearest nearestTo(const Layout& layout, const SweptHull& hull, const Vec3& point, double time,
                  double reach, bool withOneWays) {
  Nearest nearest{reach};
  int budget = 0;
  walk(layout, {point, {}, {}, time}, hull.box + Vec3{reach, reach, reach}, 0, budget,
       [&](const levels::Solid& solid, const levels::Curve& seen, double /*share*/) {
         if (!withOneWays && solid.shape->oneWay != Vec3{}) return;
         const double distance = nearnessOf(solid, seen.start, hull.box).distance;
         const auto shape = static_cast<int>(solid.piece->shape);
         if (distance < nearest.distance || (distance == nearest.distance && shape < nearest.shape))
           nearest = {distance, shape,
                      solid.shape->form == levels::Form::mesh ? solid.normal : Vec3{}};
       });
  return nearest;
}

}  // namespace

double skinIn(const Level& level, const Vec3& origin) {
  return kSkin * (Layout(level).header.magnitude + largestPart(origin)) + 1e-100;
}

LevelStart startIn(const Level& level, const Hull& hull, const Vec3& origin, const Vec3& heading,
                   const Vec3& up, double time) {
  const Layout layout(level);
  // A ball may overlap what its centre is clear of.
  const SweptHull core({hull.extent, 0, hull.skin});
  const Vec3 ahead = unitOr(heading, {});
  const double depth = layout.header.hasDepth ? 1 : 0;
  const double most =
      greater(levels::kSinglePrecision * largestPart(origin), kFirstMove * kFirstMove * hull.skin);
  Nearest touched{};
  for (const bool withOneWays : {true, false}) {
    const auto nearestAt = [&](const Vec3& point) {
      return nearestTo(layout, core, point, time, core.rests - core.skin / 2, withOneWays);
    };
    touched = nearestAt(origin);
    if (touched.shape < 0) return {origin};
    // Both sides of a thin shape are clear, so the likelier come first. Then come the diagonals.
    for (int choice = dot(touched.front, ahead) > 0 ? -2 : -1; choice < 8; ++choice) {
      const auto sign = [&](int bit) { return (choice & bit) == 0 ? 1.0 : -1.0; };
      const Vec3 way = choice == -2   ? touched.front
                       : choice == -1 ? up + ahead * 0.5
                                      : Vec3{sign(1), 0.75 * sign(2), 0.875 * depth * sign(4)};
      if (nearestAt(origin + way * most).shape >= 0) continue;
      double move = kFirstMove * hull.skin;
      while (move < most && nearestAt(origin + way * move).shape >= 0) move *= 2;
      return {origin + way * lesser(move, most)};
    }
  }
  return {origin, touched.shape};
}

double roomAt(const Level& level, const Hull& hull, const Vec3& point, double time) {
  const double distance =
      nearestTo(Layout(level), SweptHull(hull), point, time, hull.radius, false).distance;
  return distance < hull.radius - hull.skin / 2 ? distance : hull.radius;
}

}  // namespace leadshot
