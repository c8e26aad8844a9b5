// The game's own geometry. docs/levels.md describes it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>

#include "leadshot/surfaces.hpp"
#include "leadshot/vec3.hpp"

namespace leadshot {

/// The limits of one level. A side of a grid counts as a multiple of 8, or of 4 if it has a depth.
inline constexpr std::size_t kMostShapes = 250'000;
inline constexpr std::size_t kMostMovingShapes = 4096;
inline constexpr std::size_t kMostTrianglesAndSegments = 2'000'000;
inline constexpr std::size_t kMostPoints = 3 * kMostTrianglesAndSegments;
inline constexpr std::size_t kMostCells = std::size_t{1} << 26;

struct Quaternion {
  double x = 0, y = 0, z = 0, w = 1;
};

struct BoxShape {
  Vec3 center;
  /// With an infinite z it is a 2D shape, which turns only about z.
  Vec3 size;
  /// A number is an angle about +z.
  std::variant<double, Quaternion> rotation = 0.0;
  /// With one, it moves on from now, and ends any flight that meets it.
  std::optional<Vec3> velocity{};
};

struct SphereShape {
  Vec3 center;
  double radius = 0;
  /// As in a BoxShape.
  std::optional<Vec3> velocity{};
};

/// It has no end along z.
struct PolylineShape {
  std::span<const Vec3> points;
  bool loop = false;
  /// It points to the side from which the line is solid.
  std::optional<Vec3> oneWay{};
};

/// Cell (x, y, z) is cells[x + nx·(y + ny·z)], and is solid unless it is 0.
struct GridShape {
  std::span<const std::uint8_t> cells;
  std::size_t nx = 0;
  std::size_t ny = 0;
  /// With 0 it is one layer that has no end along z.
  std::size_t nz = 0;
  double cellSize = 1;
  /// The corner with the least coordinates.
  Vec3 origin{};
};

/// Its triangles have two sides.
struct MeshShape {
  /// The x, y and z of each point.
  std::span<const double> positions;
  /// Three for each triangle. Without them, each three points are one.
  std::optional<std::span<const std::uint32_t>> indices{};
  /// By column.
  std::array<double, 16> matrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
};

struct Shape {
  std::variant<BoxShape, SphereShape, PolylineShape, GridShape, MeshShape> form;
  /// As in a Surface.
  std::optional<double> restitution{};
  double friction = 0;
};

struct LevelHit : CastHit {
  /// The index of the shape.
  int surface = 0;
};

/// A view of the room in which level() has built it. It never changes, so threads can share one.
class Level {
 public:
  Level() = default;
  /// From the bytes() of a level of this release, at any address that is a multiple of 8.
  explicit Level(const std::byte* bytes) : bytes_(bytes), error_(nullptr) {}

  /// Null, or what is wrong. A launcher or an aim with such a level is invalid.
  const char* error() const { return error_; }
  /// The index of the shape that the error is about, or −1.
  int badShape() const { return badShape_; }
  /// The start of its room, as far as it is in use.
  std::span<const std::byte> bytes() const;

  /// The first thing that a ball meets on the straight way from a to b. Moving shapes are where
  /// they are now. With bad input, there is nothing.
  std::optional<LevelHit> cast(const Vec3& a, const Vec3& b, double radius = 0) const;

 private:
  friend Level level(std::span<const Shape> shapes, std::span<std::byte> room);

  const std::byte* bytes_ = nullptr;
  const char* error_ = "a Level must come from level()";
  int badShape_ = -1;
};

/// The bytes that level() needs to build these, or 0 if they are refused.
std::size_t roomForLevel(std::span<const Shape> shapes);
/// It copies what it needs of the shapes. `room` must start at a multiple of 8.
Level level(std::span<const Shape> shapes, std::span<std::byte> room);

}  // namespace leadshot
