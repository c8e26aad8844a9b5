// level() for C++. JavaScript checks the shapes itself, and calls build().
#include <algorithm>

#include "features/level/bricks.hpp"
#include "features/level/build.hpp"
#include "math/vectors.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

bool isPositive(double x) { return x > 0 && inBounds(x); }

const char* errorIn(const BoxShape& box) {
  const bool isFlat = box.size.z == kUnlimited;
  if (!inBounds(box.center)) return "center has a value outside its range";
  if (!inBounds({box.size.x, box.size.y, isFlat ? 0 : box.size.z}) || box.size.x < 0 ||
      box.size.y < 0 || box.size.z < 0)
    return "size has a value outside its range";
  if (const auto* turn = std::get_if<Quaternion>(&box.rotation)) {
    const Vec3 axis{turn->x, turn->y, turn->z};
    if (!inBounds(axis) || !inBounds(turn->w) || (axis == Vec3{} && turn->w == 0))
      return "rotation has a value outside its range";
    if (isFlat && (turn->x != 0 || turn->y != 0)) return "rotation of a 2D box must be about z";
  } else if (!inBounds(*std::get_if<double>(&box.rotation))) {
    return "rotation has a value outside its range";
  }
  return inBounds(box.velocity.value_or(Vec3{})) ? nullptr
                                                 : "velocity has a value outside its range";
}

const char* errorIn(const SphereShape& sphere) {
  if (!inBounds(sphere.center)) return "center has a value outside its range";
  if (!isPositive(sphere.radius)) return "radius must be positive";
  return inBounds(sphere.velocity.value_or(Vec3{})) ? nullptr
                                                    : "velocity has a value outside its range";
}

const char* errorIn(const PolylineShape& line) {
  if (line.points.size() < 2) return "points must be at least two";
  if (!std::ranges::all_of(line.points, [](const Vec3& point) { return inBounds(point); }))
    return "points has a value outside its range";
  const Vec3 side = line.oneWay.value_or(Vec3{1, 0, 0});
  return inBounds(side) && (side.x != 0 || side.y != 0) ? nullptr : "oneWay must have an x or a y";
}

const char* errorIn(const GridShape& grid) {
  const double cells = static_cast<double>(grid.nx) * static_cast<double>(grid.ny) *
                       static_cast<double>(std::max<std::size_t>(grid.nz, 1));
  if (cells == 0 || cells != static_cast<double>(grid.cells.size()))
    return "cells must have one for each of nx, ny and nz";
  if (!isPositive(grid.cellSize)) return "cellSize must be positive";
  return inBounds(grid.origin) ? nullptr : "origin has a value outside its range";
}

const char* errorIn(const MeshShape& mesh) {
  const auto areInBounds = [](const auto& values) {
    return std::ranges::all_of(values, [](double value) { return inBounds(value); });
  };
  if (mesh.positions.size() % (mesh.indices ? 3 : 9) != 0)
    return "positions must hold whole points, or whole triangles if there are no indices";
  if (!areInBounds(mesh.positions)) return "positions has a value outside its range";
  const std::span<const std::uint32_t> indices =
      mesh.indices.value_or(std::span<const std::uint32_t>{});
  const auto isPoint = [&](std::uint32_t index) { return index < mesh.positions.size() / 3; };
  if (indices.size() % 3 != 0 || !std::ranges::all_of(indices, isPoint))
    return "indices must name three points for each triangle";
  const auto& m = mesh.matrix;
  // An engine's product or inverse can leave its rounding there.
  return areInBounds(m) && greater(largestPart({m[3], m[7], m[11]}), abs(m[15] - 1)) < 1e-6
             ? nullptr
             : "matrix must be finite, and have 0, 0, 0, 1 as its last row";
}

struct Checked {
  levels::Counts counts;
  const char* error = nullptr;
};

/// With an error, the counts end before the shape that is at fault.
Checked check(std::span<const Shape> shapes) {
  levels::Counts counts;
  for (const Shape& shape : shapes) {
    if (const char* error = std::visit([](const auto& form) { return errorIn(form); }, shape.form))
      return {counts, error};
    if (!isMaterial(shape.restitution, shape.friction))
      return {counts, "restitution or friction is outside its range"};
    levels::Counts more = counts;
    more.add(shape);
    if (more.shapes > kMostShapes || more.moving > kMostMovingShapes || more.points > kMostPoints ||
        more.trianglesAndSegments > kMostTrianglesAndSegments ||
        more.bricks * levels::kCellsInBrick > kMostCells)
      return {counts, "the level is past one of its limits"};
    counts = more;
  }
  return {counts};
}

}  // namespace

std::size_t roomForLevel(std::span<const Shape> shapes) {
  const auto [counts, error] = check(shapes);
  return error == nullptr ? counts.room() : 0;
}

Level level(std::span<const Shape> shapes, std::span<std::byte> room) {
  const auto [counts, error] = check(shapes);
  Level refused;
  refused.error_ = error != nullptr ? error : "room is too small, or not at a multiple of 8";
  refused.badShape_ = error != nullptr ? static_cast<int>(counts.shapes) : -1;
  if (error != nullptr || room.size() < counts.room() ||
      reinterpret_cast<std::uintptr_t>(room.data()) % alignof(double) != 0)
    return refused;
  levels::build(counts, [&](std::size_t index) { return shapes[index]; }, room.data());
  return Level(room.data());
}

}  // namespace leadshot
