// Turns checked shapes into the bytes of a level.
#pragma once

#include "features/level/layout.hpp"
#include "leadshot/function_ref.hpp"

namespace leadshot::levels {

/// What the limits of a level count. They are doubles, so that no product wraps round.
struct Counts {
  double shapes = 0, moving = 0, points = 0, trianglesAndSegments = 0, bricks = 0;

  void add(const Shape& shape);
  /// The bytes that it takes to build them.
  std::size_t room() const;
};

/// `counts` must be those of the shapes, and within the limits.
void build(const Counts& counts, FunctionRef<Shape(std::size_t)> shapeAt, std::byte* room);

}  // namespace leadshot::levels
