#include "features/level/build.hpp"

#include <new>

#include "features/level/bricks.hpp"
#include "features/level/tree.hpp"
#include "math/elementary.hpp"
#include "math/vectors.hpp"

namespace leadshot::levels {
namespace {

std::size_t segmentsOf(const PolylineShape& line) {
  return line.points.size() - (line.loop ? 0 : 1);
}

std::size_t cornersOf(const MeshShape& mesh) {
  return mesh.indices ? mesh.indices->size() : mesh.positions.size() / 3;
}

std::size_t mostPieces(const Counts& counts) {
  return static_cast<std::size_t>(counts.shapes + counts.trianglesAndSegments + counts.bricks);
}

/// Where the points start, and where they end.
std::array<std::uint32_t, 2> pointBytes(const Counts& counts) {
  const double start = sizeof(Header) + counts.shapes * sizeof(StoredShape);
  return {static_cast<std::uint32_t>(start),
          static_cast<std::uint32_t>(start + counts.points * sizeof(Vec3))};
}

std::array<Vec3, 3> axesOf(const std::variant<double, Quaternion>& rotation) {
  if (const auto* angle = std::get_if<double>(&rotation)) {
    const auto [sine, cosine] = sineCosine(*angle);
    return {{{cosine, sine, 0}, {-sine, cosine, 0}, {0, 0, 1}}};
  }
  auto [x, y, z, w] = *std::get_if<Quaternion>(&rotation);
  const double largest = greater(largestPart({x, y, z}), abs(w));
  for (double* part : {&x, &y, &z, &w}) *part /= largest;
  const double two = 2 / (x * x + y * y + z * z + w * w);
  return {{{1 - two * (y * y + z * z), two * (x * y + z * w), two * (x * z - y * w)},
           {two * (x * y - z * w), 1 - two * (x * x + z * z), two * (y * z + x * w)},
           {two * (x * z + y * w), two * (y * z - x * w), 1 - two * (x * x + y * y)}}};
}

/// Stores one shape after the other.
class Builder {
 public:
  Builder(std::byte* room, Entry* entries)
      : header_(*reinterpret_cast<Header*>(room)),
        shape_(reinterpret_cast<StoredShape*>(room + sizeof(Header))),
        points_(reinterpret_cast<Vec3*>(room + header_.points)),
        entries_(entries) {}

  void add(const Shape& shape) {
    new (shape_) StoredShape{.form = static_cast<Form>(shape.form.index()),
                             .restitution = shape.restitution.value_or(-1),
                             .friction = shape.friction,
                             .centre = {},
                             .size = {},
                             .velocity = {},
                             .oneWay = {},
                             .axes = axesOf(0.0)};
    if (const auto* box = std::get_if<BoxShape>(&shape.form)) store(*box);
    if (const auto* sphere = std::get_if<SphereShape>(&shape.form)) store(*sphere);
    if (const auto* line = std::get_if<PolylineShape>(&shape.form)) store(*line);
    if (const auto* grid = std::get_if<GridShape>(&shape.form)) store(*grid);
    if (const auto* mesh = std::get_if<MeshShape>(&shape.form)) store(*mesh);
    // A circle of a 2D game is a sphere in its plane.
    const bool isCircle =
        shape_->form == Form::sphere && shape_->centre.z == 0 && shape_->velocity.z == 0;
    header_.hasDepth = header_.hasDepth || !(shape_->isFlat || isCircle);
    header_.takesExtent = header_.takesExtent && !shape_->isRotated &&
                          shape_->form != Form::sphere && shape_->form != Form::mesh;
    ++shape_;
    ++index_;
  }

  std::span<Entry> entries() const { return {entries_, entryCount_}; }

 private:
  void take(const Piece& piece) { entries_[entryCount_++].piece = piece; }

  void storeBody(const Vec3& centre, const Vec3& half, const std::optional<Vec3>& velocity) {
    shape_->centre = centre;
    shape_->size = half;
    shape_->moves = velocity.has_value();
    shape_->velocity = velocity.value_or(Vec3{});
    if (velocity) shape_->restitution = -1;
    take({index_, 0, 0, 0});
  }

  void store(const BoxShape& box) {
    const std::array<Vec3, 3> axes = axesOf(box.rotation);
    shape_->isRotated = axes[0] != shape_->axes[0] || axes[1] != shape_->axes[1];
    shape_->axes = axes;
    shape_->isFlat = !inBounds(box.size.z);
    storeBody(box.center, {box.size.x / 2, box.size.y / 2, lesser(box.size.z / 2, kEndless)},
              box.velocity);
  }

  void store(const SphereShape& sphere) {
    storeBody(sphere.center, Vec3{1, 1, 1} * sphere.radius, sphere.velocity);
  }

  /// Repeated points are dropped, so that each segment has a normal.
  void store(const PolylineShape& line) {
    shape_->isFlat = true;
    shape_->oneWay = unitOr(line.oneWay.value_or(Vec3{}), {});
    const std::uint32_t first = pointCount_;
    for (const Vec3& point : line.points) {
      points_[pointCount_] = {point.x, point.y, 0};
      if (pointCount_ == first || points_[pointCount_] != points_[pointCount_ - 1]) ++pointCount_;
    }
    std::uint32_t last = pointCount_ - 1;
    const bool isClosed = last > first && points_[last] == points_[first];
    if (isClosed) --last;
    const bool loops = (line.loop || isClosed) && last > first;
    for (std::uint32_t from = first; from < last + (loops ? 1 : 0); ++from)
      take({index_, from, from < last ? from + 1 : first, 0});
    shape_->first = first;
    shape_->last = last;
    shape_->loops = loops;
  }

  void store(const GridShape& grid) {
    const auto [columns, rows, layers] = bricksOf(grid);
    shape_->isFlat = grid.nz == 0;
    shape_->centre = grid.origin;
    shape_->size.x = grid.cellSize;
    shape_->columns = static_cast<std::uint32_t>(columns);
    shape_->rows = static_cast<std::uint32_t>(rows);
    packBricks(grid, index_, [&](const Piece& piece) { take(piece); });
  }

  void store(const MeshShape& mesh) {
    const std::uint32_t first = pointCount_;
    const auto column = [&](std::size_t i) {
      return Vec3{mesh.matrix[4 * i], mesh.matrix[4 * i + 1], mesh.matrix[4 * i + 2]};
    };
    const std::array columns{column(0), column(1), column(2), column(3)};
    for (std::size_t i = 0; i < mesh.positions.size(); i += 3) {
      const double* part = &mesh.positions[i];
      points_[pointCount_++] =
          columns[0] * part[0] + columns[1] * part[1] + columns[2] * part[2] + columns[3];
    }
    const auto cornerAt = [&](std::uint32_t i) {
      return first + (mesh.indices ? (*mesh.indices)[i] : i);
    };
    // A mirror would turn each triangle's front to the back.
    const std::uint32_t second = dot(cross(columns[0], columns[1]), columns[2]) < 0 ? 2 : 1;
    for (std::uint32_t i = 0; i < cornersOf(mesh); i += 3)
      take({index_, cornerAt(i), cornerAt(i + second), cornerAt(i + 3 - second)});
  }

  Header& header_;
  StoredShape* shape_;
  std::uint32_t index_ = 0;
  Vec3* points_;
  std::uint32_t pointCount_ = 0;
  Entry* entries_;
  std::size_t entryCount_ = 0;
};

}  // namespace

void Counts::add(const Shape& shape) {
  const auto* box = std::get_if<BoxShape>(&shape.form);
  const auto* sphere = std::get_if<SphereShape>(&shape.form);
  shapes += 1;
  if ((box != nullptr && box->velocity) || (sphere != nullptr && sphere->velocity)) moving += 1;
  if (const auto* line = std::get_if<PolylineShape>(&shape.form)) {
    points += static_cast<double>(line->points.size());
    trianglesAndSegments += static_cast<double>(segmentsOf(*line));
  }
  if (const auto* mesh = std::get_if<MeshShape>(&shape.form)) {
    points += static_cast<double>(mesh->positions.size()) / 3;
    trianglesAndSegments += static_cast<double>(cornersOf(*mesh)) / 3;
  }
  if (const auto* grid = std::get_if<GridShape>(&shape.form)) {
    const auto [columns, rows, layers] = bricksOf(*grid);
    bricks +=
        static_cast<double>(columns) * static_cast<double>(rows) * static_cast<double>(layers);
  }
}

std::size_t Counts::room() const {
  return pointBytes(*this)[1] + mostPieces(*this) * (sizeof(Piece) + sizeof(Node) + sizeof(Entry));
}

/// The entries lie at the end of the room, behind all that is kept.
void build(const Counts& counts, FunctionRef<Shape(std::size_t)> shapeAt, std::byte* room) {
  const auto [points, pieces] = pointBytes(counts);
  Header& header = *new (room) Header{0, points, pieces, 0, 0, 0, false, true, 0};
  Builder builder(room, reinterpret_cast<Entry*>(room + counts.room()) - mostPieces(counts));
  for (std::size_t i = 0; i < static_cast<std::size_t>(counts.shapes); ++i) builder.add(shapeAt(i));
  header.nodes = pieces + static_cast<std::uint32_t>(builder.entries().size() * sizeof(Piece));
  buildTree(room, builder.entries());
}

}  // namespace leadshot::levels
