// The bytes of a level: a header, its shapes, their points, their pieces and a tree of those. They
// hold no pointers, so they can be copied anywhere.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "leadshot/level.hpp"

namespace leadshot::levels {

/// Half the depth of a 2D shape. It fits a float, and its square fits a double.
inline constexpr double kEndless = 1e30;

/// In the order of Shape::form.
enum class Form : std::uint8_t { box, sphere, polyline, grid, mesh };

struct StoredShape {
  Form form = Form::box;
  bool isRotated = false;
  bool moves = false;
  /// Whether it has no end along z.
  bool isFlat = false;
  /// Below 0 for none.
  double restitution = -1;
  double friction = 0;
  /// Of a grid, the origin.
  Vec3 centre;
  /// The half-sizes of a box. A sphere has its radius in x, and a grid its cell size.
  Vec3 size;
  Vec3 velocity;
  /// Of a polyline, or zero.
  Vec3 oneWay;
  std::array<Vec3, 3> axes;
  /// Of a grid, its bricks along x and y.
  std::uint32_t columns = 0;
  std::uint32_t rows = 0;
  /// Of a polyline, its points.
  std::uint32_t first = 0;
  std::uint32_t last = 0;
  bool loops = false;
};

/// A box, a sphere, a segment, a triangle or a brick of cells. A segment has the indices of its
/// two points, and a triangle of its three. bricks.hpp describes a brick.
struct Piece {
  std::uint32_t shape, a, b, c;

  auto operator<=>(const Piece&) const = default;
};

/// An index of a node, or a leaf: the top bit, and the first and the count of its pieces.
using Branch = std::uint32_t;
inline constexpr Branch kLeaf = 1U << 31;
inline constexpr int kCountBits = 3;
inline constexpr int kMostDepth = 64;

/// The bounds of its two branches lie side by side, so that one test serves both.
struct Node {
  using Pair = std::array<float, 2>;
  std::array<Pair, 3> low, high;
  std::array<Branch, 2> branches;
};

struct Header {
  /// In bytes, from the header on.
  std::uint32_t size, points, pieces, nodes;
  /// So many pieces come first, and are not in the tree.
  std::uint32_t moving;
  Branch root;
  bool hasDepth;
  bool takesExtent;
  /// The largest coordinate that it has.
  double magnitude;
};

struct Layout {
  explicit Layout(const std::byte* bytes)
      : header(*reinterpret_cast<const Header*>(bytes)),
        shapes(reinterpret_cast<const StoredShape*>(bytes + sizeof(Header))),
        points(reinterpret_cast<const Vec3*>(bytes + header.points)),
        pieces(reinterpret_cast<const Piece*>(bytes + header.pieces)),
        nodes(reinterpret_cast<const Node*>(bytes + header.nodes)) {}
  explicit Layout(const Level& level) : Layout(level.bytes().data()) {}

  const Header& header;
  const StoredShape* shapes;
  const Vec3* points;
  const Piece* pieces;
  const Node* nodes;
};

}  // namespace leadshot::levels
