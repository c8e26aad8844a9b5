#include "features/level/solid.hpp"

#include "features/level/bricks.hpp"
#include "math/vectors.hpp"

namespace leadshot::levels {
namespace {

/// A triangle whose sides meet at a smaller sine than this has no normal that can be trusted.
constexpr double kLeastSine = 1e-12;

Vec3 lowerOf(const Vec3& a, const Vec3& b) {
  return {lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)};
}
Vec3 higherOf(const Vec3& a, const Vec3& b) {
  return {greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)};
}
Vec3 sizesOf(const Vec3& v) { return {abs(v.x), abs(v.y), abs(v.z)}; }

Vec3 fromFrame(const StoredShape& shape, const Vec3& v) {
  return shape.axes[0] * v.x + shape.axes[1] * v.y + shape.axes[2] * v.z;
}

/// The axis along which `offset` is longest.
Vec3 faceToward(const Vec3& offset) {
  const auto [x, y, z] = sizesOf(offset);
  if (y >= x && y >= z) return {0, std::copysign(1.0, offset.y), 0};
  return x >= z ? Vec3{std::copysign(1.0, offset.x), 0, 0}
                : Vec3{0, 0, std::copysign(1.0, offset.z)};
}

Nearness nearnessAt(const Vec3& offset, const Vec3& face) {
  const double distance = length(offset);
  const bool isOnFace = dot(offset, face) >= distance;
  return {distance, isOnFace ? face : offset * (1 / distance), face};
}

Nearness nearBox(const Solid& box, const Vec3& point, const Vec3& extent) {
  const StoredShape& shape = *box.shape;
  Vec3 local = point;
  if (shape.isRotated) {
    const Vec3 offset = point - shape.centre;
    local = {dot(offset, shape.axes[0]), dot(offset, shape.axes[1]), dot(offset, shape.axes[2])};
  }
  const Vec3 offset = local - lowerOf(higherOf(local, box.a - extent), box.b + extent);
  const Nearness near = nearnessAt(offset, faceToward(offset));
  if (!shape.isRotated) return near;
  return {near.distance, fromFrame(shape, near.direction), fromFrame(shape, near.face)};
}

Nearness nearSphere(const StoredShape& sphere, const Vec3& point) {
  const Vec3 offset = point - sphere.centre;
  const Vec3 direction = unitOr(offset, {0, 1, 0});
  return {greater(0.0, length(offset) - sphere.size.x), direction, direction};
}

/// The segment and the box add up to a hexagon: two sides along the segment, and four of the box's.
Nearness nearSegment(const Solid& segment, const Vec3& point, const Vec3& extent) {
  const Vec3 flat{point.x, point.y, 0};
  const Vec3 side = segment.normal * (dot(flat - segment.a, segment.normal) < 0 ? -1 : 1);
  const auto toward = [](double part, double half) {
    return part == 0 ? 0 : std::copysign(half, part);
  };
  const Vec3 corner =
      flat - Vec3{toward(side.x, extent.x), toward(side.y, extent.y), 0} - segment.a;
  const Vec3 way = segment.b - segment.a;
  const double height = dot(corner, side);
  const double along = dot(corner, way);
  if (height > 0 && along >= 0 && along <= dot(way, way)) return {height, side, side};
  const Vec3 middle = (segment.a + segment.b) * 0.5;
  if (height <= 0 && outsideBox(flat - middle, extent + sizesOf(way) * 0.5) == Vec3{})
    return {0, side, side};
  const Vec3 first = outsideBox(flat - segment.a, extent);
  const Vec3 second = outsideBox(flat - segment.b, extent);
  const Vec3& offset = dot(first, first) <= dot(second, second) ? first : second;
  const bool isPoint = extent.x == 0 && extent.y == 0;
  const Vec3 face = faceToward(offset);
  return nearnessAt(offset, isPoint || height > dot(offset, face) ? side : face);
}

Nearness nearTriangle(const Solid& triangle, const Vec3& point) {
  const Vec3& normal = triangle.normal;
  const double height = dot(point - triangle.a, normal);
  const Vec3 side = normal * (height < 0 ? -1 : 1);
  Vec3 nearest{kEndless, 0, 0};
  const auto tryEdge = [&](const Vec3& from, const Vec3& to) {
    const Vec3 way = to - from;
    Vec3 offset = point - from;
    if (dot(cross(way, offset), normal) > 0) return;
    offset = offset - way * bounded(dot(offset, way) / (dot(way, way) + 1e-300), 0.0, 1.0);
    if (dot(offset, offset) < dot(nearest, nearest)) nearest = offset;
  };
  tryEdge(triangle.a, triangle.b);
  tryEdge(triangle.b, triangle.c);
  tryEdge(triangle.c, triangle.a);
  return nearest.x == kEndless ? Nearness{abs(height), side, side} : nearnessAt(nearest, side);
}

Solid triangleOf(const Layout& layout, const Piece& piece) {
  const Vec3& a = layout.points[piece.a];
  const Vec3& b = layout.points[piece.b];
  const Vec3& c = layout.points[piece.c];
  const Vec3 normal = cross(b - a, c - a);
  const double squared = dot(normal, normal);
  const bool hasArea = squared > kLeastSine * kLeastSine * dot(b - a, b - a) * dot(c - a, c - a);
  return {layout.shapes + piece.shape, &piece, a, b, c, normal * (hasArea ? 1 / sqrt(squared) : 0)};
}

}  // namespace

Solid segmentOf(const Layout& layout, const Piece& piece, std::uint32_t from, std::uint32_t to) {
  const StoredShape& shape = layout.shapes[piece.shape];
  const Vec3 way = layout.points[to] - layout.points[from];
  const Vec3 normal = unitOr({-way.y, way.x, 0}, {});
  return {&shape,
          &piece,
          layout.points[from],
          layout.points[to],
          {},
          normal * (dot(normal, shape.oneWay) < 0 ? -1 : 1)};
}

void forEachSolid(const Layout& layout, const Piece& piece, FunctionRef<void(const Solid&)> visit) {
  const StoredShape& shape = layout.shapes[piece.shape];
  if (shape.form == Form::mesh) return visit(triangleOf(layout, piece));
  if (shape.form == Form::polyline) return visit(segmentOf(layout, piece, piece.a, piece.b));
  if (shape.form == Form::grid) {
    for (BrickBoxes boxes(shape, piece); boxes.next();)
      visit({&shape, &piece, boxes.low, boxes.high, {}, {}});
    return;
  }
  const Vec3 centre = shape.isRotated ? Vec3{} : shape.centre;
  visit({&shape, &piece, centre - shape.size, centre + shape.size, {}, {}});
}

Nearness nearnessOf(const Solid& solid, const Vec3& point, const Vec3& extent) {
  switch (solid.shape->form) {
    case Form::mesh:
      return nearTriangle(solid, point);
    case Form::polyline:
      return nearSegment(solid, point, extent);
    case Form::sphere:
      return nearSphere(*solid.shape, point);
    default:
      return nearBox(solid, point, extent);
  }
}

Bounds boundsOf(const Layout& layout, const Piece& piece) {
  const StoredShape& shape = layout.shapes[piece.shape];
  if (shape.form == Form::mesh || shape.form == Form::polyline) {
    const Vec3& a = layout.points[piece.a];
    const Vec3& b = layout.points[piece.b];
    const Vec3& c = shape.isFlat ? b : layout.points[piece.c];
    const Vec3 depth{0, 0, shape.isFlat ? kEndless : 0};
    return {lowerOf(lowerOf(a, b), c) - depth, higherOf(higherOf(a, b), c) + depth};
  }
  if (shape.form == Form::grid) {
    Bounds bounds{{kEndless, kEndless, kEndless}, {-kEndless, -kEndless, -kEndless}};
    for (BrickBoxes boxes(shape, piece); boxes.next();)
      bounds = {lowerOf(bounds.low, boxes.low), higherOf(bounds.high, boxes.high)};
    return bounds;
  }
  const Vec3 half = sizesOf(shape.axes[0]) * shape.size.x + sizesOf(shape.axes[1]) * shape.size.y +
                    sizesOf(shape.axes[2]) * shape.size.z;
  return {shape.centre - half, shape.centre + half};
}

}  // namespace leadshot::levels
