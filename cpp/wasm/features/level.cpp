// Builds levels, and names those in use. JavaScript decides where in the memory they lie.
#include "callbacks.hpp"
#include "features/level/build.hpp"
#include "guard.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

constinit std::array<Storage<std::array<Level, kMostLevels>>, kFrames> blockers{};

template <class T>
T* at(double address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): JavaScript has only addresses.
  return reinterpret_cast<T*>(static_cast<std::uintptr_t>(address));
}

std::size_t sizeOf(double count) { return static_cast<std::size_t>(count); }

decltype(Shape::form) formOf(const ShapeRecord& record) {
  const std::optional<Vec3> vector =
      record.hasVector != 0 ? std::optional(record.vector) : std::nullopt;
  const std::size_t count = sizeOf(record.valueCount);
  switch (static_cast<levels::Form>(record.form)) {
    case levels::Form::box: {
      const auto& [x, y, z] = record.axis;
      if (record.axis == Vec3{}) return BoxShape{record.center, record.size, record.angle, vector};
      return BoxShape{record.center, record.size, Quaternion{x, y, z, record.w}, vector};
    }
    case levels::Form::sphere:
      return SphereShape{record.center, record.radius, vector};
    case levels::Form::polyline:
      return PolylineShape{{at<Vec3>(record.values), count / 3}, record.loop != 0, vector};
    case levels::Form::grid:
      return GridShape{{at<std::uint8_t>(record.values), count},
                       sizeOf(record.size.x),
                       sizeOf(record.size.y),
                       sizeOf(record.size.z),
                       record.radius,
                       record.center};
    default:
      MeshShape mesh{{at<double>(record.values), count}};
      if (record.indices != 0)
        mesh.indices = {at<std::uint32_t>(record.indices), sizeOf(record.indexCount)};
      if (record.matrix != 0) mesh.matrix = *at<decltype(mesh.matrix)>(record.matrix);
      return mesh;
  }
}

double roomFor(unsigned /*depth*/, double shapes, double points, double pieces, double bricks) {
  return static_cast<double>(levels::Counts{shapes, 0, points, pieces, bricks}.room());
}

/// Returns the size of the level, in bytes.
double buildLevel(unsigned /*depth*/, double room, double records, double count) {
  const auto shapeAt = [&](std::size_t index) {
    const ShapeRecord& record = at<ShapeRecord>(records)[index];
    return Shape{formOf(record), restitutionOf(record.restitution), record.friction};
  };
  levels::Counts counts;
  for (std::size_t i = 0; i < sizeOf(count); ++i) counts.add(shapeAt(i));
  levels::build(counts, shapeAt, at<std::byte>(room));
  return static_cast<double>(Level(at<std::byte>(room)).bytes().size());
}

void useLevel(unsigned /*depth*/, double address) {
  new (levelRoom.bytes.data()) Level(at<std::byte>(address));
}

/// Returns the index of the shape, or −1.
int castLevel(unsigned index, double address, double radius) {
  Frame& frame = shared().frames[index];
  const auto hit = Level(at<std::byte>(address)).cast(frame.pieceStart, frame.pieceEnd, radius);
  if (!hit) return -1;
  frame.cast = {hit->fraction, hit->normal, hit->restitution.value_or(-1), hit->friction};
  return hit->surface;
}

}  // namespace

std::span<const Level> levelsIn(unsigned frame) {
  const Frame& given = shared().frames[frame];
  const std::span<Level> held = std::span(blockers[frame].get()).first(sizeOf(given.levelCount));
  for (std::size_t i = 0; i < held.size(); ++i) held[i] = Level(at<std::byte>(given.levels[i]));
  return held;
}

EMSCRIPTEN_BINDINGS(level) {
  bindGuarded<roomFor>("roomForLevel");
  bindGuarded<buildLevel>("buildLevel");
  bindGuarded<useLevel>("useLevel");
  bindGuarded<castLevel>("castLevel");
}

}  // namespace leadshot::wasm
