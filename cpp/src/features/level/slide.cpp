// What holds a slide up, and how far.
#include "features/level/sweep.hpp"
#include "math/vectors.hpp"

namespace leadshot {
namespace {

/// They place the end of a support to a billionth of a piece.
constexpr int kEdgeHalvings = 30;
/// Less room than is left after these is not worth having.
constexpr int kRoomHalvings = 6;
constexpr int kLookWork = 4;

}  // namespace

double endOfSupport(const Level& level, const Hull& hull, const FlightSpan& slide,
                    const Vec3& normal, double depth, int& budget) {
  const levels::SweptHull swept(hull);
  const levels::Curve probe{
      slide.at(slide.from), normal * (-2 * depth), {}, slide.delay + slide.from};
  const auto support = sweep(levels::Layout(level), swept, probe, {}, budget);
  const auto isSupported = [&](double time) {
    budget -= kLookWork;
    return support &&
           nearnessOf(support->solid, slide.at(time), swept.box).distance <= swept.rests + depth;
  };
  double held = slide.from;
  double left = held;
  do {
    held = left;
    left = lesser(slide.to, held + slide.firstPiece);
    if (held == slide.to || budget < 0) return slide.to;
  } while (isSupported(left));
  for (int round = 0; round < kEdgeHalvings; ++round) {
    const double middle = (held + left) / 2;
    (isSupported(middle) ? held : left) = middle;
  }
  return left;
}

double roomToHop(const Level& level, const Hull& hull, const Vec3& point, const Surface& face,
                 bool isOwn, double most, double time, double span, int& budget) {
  const levels::SweptHull swept(hull);
  const Vec3& normal = face.normal;
  const Vec3 first = perpendicular(normal);
  const Vec3 second = cross(normal, first);
  const double height = dot(point - face.point, normal);
  double room = most;
  std::optional<levels::Solid> ground;
  const auto isOverFace = [&](const levels::Solid& solid, const Vec3& place) {
    budget -= kLookWork;
    const levels::Nearness near = nearnessOf(solid, place, swept.box);
    return near.direction == normal && abs(near.distance - swept.rests - height) < swept.skin / 2;
  };
  const double ball = swept.rests + most;
  walk(levels::Layout(level), {point, {}, {}, time}, swept.box + Vec3{ball, ball, ball}, 0, budget,
       [&](const levels::Solid& solid, const levels::Curve& seen, double /*share*/) {
         const levels::StoredShape& shape = *solid.shape;
         if (isOwn && !ground && shape.restitution == face.restitution &&
             shape.friction == face.friction && isOverFace(solid, point)) {
           ground = solid;
           return;
         }
         const double distance = nearnessOf(solid, seen.start, swept.box).distance;
         room = lesser(room, distance - swept.rests - length(shape.velocity) * span);
       });
  if (!isOwn) return room;
  // A face is convex, so it is under all of a square if it is under its corners.
  for (int round = 0; ground && room > 0 && round < kRoomHalvings; ++round, room /= 2) {
    bool isUnder = true;
    for (const Vec3& corner :
         {first + second, first - second, second - first, Vec3{} - first - second})
      isUnder = isUnder && isOverFace(*ground, point + corner * room);
    if (isUnder) return room;
  }
  return 0;
}

}  // namespace leadshot
