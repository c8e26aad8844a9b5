// The convex solids that all shapes are made of. All that a sweep asks of one is its nearest point.
#pragma once

#include "features/level/layout.hpp"
#include "leadshot/function_ref.hpp"

namespace leadshot::levels {

struct Solid {
  const StoredShape* shape;
  const Piece* piece;
  /// A box lies between the first two, in its own frame if it is rotated. A segment has its ends
  /// there, and a triangle its corners.
  Vec3 a, b, c;
  /// Of a segment or a triangle, or zero if that has no length or area.
  Vec3 normal;
};

/// How a hull's box lies to a solid.
struct Nearness {
  /// 0 where they overlap.
  double distance;
  /// Of length 1, and from the solid to the box.
  Vec3 direction;
  /// The normal of the face that parts them best. It differs from that at an edge or a corner.
  Vec3 face;
};

struct Bounds {
  Vec3 low, high;
};

/// A brick of cells has several.
void forEachSolid(const Layout& layout, const Piece& piece, FunctionRef<void(const Solid&)> visit);
/// Between two of a polyline's points.
Solid segmentOf(const Layout& layout, const Piece& piece, std::uint32_t from, std::uint32_t to);

/// For a box with these half-sizes at `point`. Only boxes and segments take any.
Nearness nearnessOf(const Solid& solid, const Vec3& point, const Vec3& extent);
Bounds boundsOf(const Layout& layout, const Piece& piece);

}  // namespace leadshot::levels
