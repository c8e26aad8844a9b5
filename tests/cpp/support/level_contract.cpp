// What a level promises, judged by distances to its boxes and balls that are worked out here.
#include <algorithm>
#include <memory>
#include <vector>

#include "contract.hpp"

namespace leadshot::testing {
namespace {

/// The deepest that a tame flight may be in a solid.
constexpr double kMostDepth = 1e-6;
constexpr int kLooks = 200;
constexpr double kTime = 2;

/// Shapes, and the arrays to which they refer.
struct Drawn {
  explicit Drawn(Draw& draw) {
    for (Vec3& point : points) point = draw.vector(8);
    for (std::uint8_t& cell : cells) cell = draw.oneIn(3) ? 1 : 0;
    for (double& part : positions) part = draw.number(-8, 8);
    for (std::uint32_t& index : indices) index = draw.below(draw.wildness > 0 ? 7 : 6);
    for (int left = 1 + draw.below(6); left > 0; --left) {
      Shape shape{formOf(draw)};
      if (!draw.oneIn(4)) shape.restitution = draw.number(0, 1);
      shape.friction = draw.number(0, 1);
      shapes.push_back(shape);
    }
  }

  decltype(Shape::form) formOf(Draw& draw) const {
    const Vec3 centre = draw.vector(8);
    const double size = draw.number(1, 5);
    const auto maybe = [&] { return draw.oneIn(4) ? std::optional(draw.vector(2)) : std::nullopt; };
    switch (draw.below(6)) {
      case 0:
        return BoxShape{centre, {size, draw.number(1, 5), 4}};
      case 1:
        return BoxShape{centre, {size, 2, kUnlimited}, draw.number(-4, 4), maybe()};
      case 2:
        return SphereShape{centre, size, maybe()};
      case 3:
        return PolylineShape{points, draw.oneIn(2), maybe()};
      case 4:
        return draw.oneIn(2) ? GridShape{cells, 9, 2, 0, size, centre}
                             : GridShape{cells, 3, 3, 2, size, centre};
      default:
        return MeshShape{positions, indices};
    }
  }

  std::array<Vec3, 4> points;
  std::array<std::uint8_t, 18> cells{};
  std::array<double, 18> positions{};
  std::array<std::uint32_t, 9> indices{};
  std::vector<Shape> shapes;
};

/// In the still balls and unrotated boxes. It is below 0 outside them.
double depthAt(std::span<const Shape> shapes, const Vec3& point) {
  double depth = -kUnlimited;
  for (const Shape& shape : shapes) {
    if (const auto* ball = std::get_if<SphereShape>(&shape.form); ball && !ball->velocity) {
      const Vec3 way = point - ball->center;
      depth = std::max(depth, ball->radius - std::hypot(way.x, way.y, way.z));
    } else if (const auto* box = std::get_if<BoxShape>(&shape.form);
               box && box->size.z < kUnlimited) {
      const Vec3 way = point - box->center;
      depth = std::max(
          depth, std::min({box->size.x / 2 - std::abs(way.x), box->size.y / 2 - std::abs(way.y),
                           box->size.z / 2 - std::abs(way.z)}));
    }
  }
  return depth;
}

bool entersSolid(std::span<const Shape> shapes, double time, FunctionRef<Vec3(double)> at) {
  if (depthAt(shapes, at(0)) > 0) return false;
  for (int look = 1; look <= kLooks; ++look) {
    if (!(depthAt(shapes, at(time * look / kLooks)) <= kMostDepth)) return true;
  }
  return false;
}

}  // namespace

std::string faultInLevel(Draw& draw) {
  draw.wildness = draw.oneIn(3) ? 12 : 0;
  draw.coarse = draw.oneIn(2);
  draw.flat = draw.oneIn(3);
  const bool isTame = draw.wildness == 0;
  const Drawn drawn(draw);
  std::vector<double> room(roomForLevel(drawn.shapes) / sizeof(double) + 1);
  const Level made = level(drawn.shapes, std::as_writable_bytes(std::span(room)));

  const Physics free = draw.oneIn(2) ? stepped({.dt = 1.0 / 32})
                                     : continuous({.quadraticDrag = draw.oneIn(2) ? 0.02 : 0});
  const Launch launch{draw.vector(8), draw.vector(16)};
  const MovingTarget target{draw.vector(8), draw.vector(2)};
  const double radius = draw.oneIn(2) ? draw.number(0, 1) : 0;
  Physics physics = colliding(free, {.radius = radius, .level = &made});
  physics.maxFlights = 40;
  const Launcher bow({.physics = free, .rule = Rule::speed(16), .maxTime = kTime});
  const Shot clear = bow.aim(launch.origin, target, {.blockedBy = {&made, 1}, .clearance = radius});
  if (made.error() != nullptr) return clear.status == Status::invalid ? "" : "a bad level is used";

  const auto hit = made.cast(launch.origin, target.position, radius);
  if (hit && !(hit->fraction >= 0 && hit->fraction <= 1)) return "cast: not a fraction";
  const Shot burst = Launcher({.physics = physics, .rule = Rule::speed(16), .maxTime = kTime})
                         .aim(launch.origin, target, {.extent = Vec3{0, 0.5, 0}, .blast = 1});
  const auto buffer = std::make_unique<FlightBuffer<8192>>();
  const Flight flight = fly(physics, launch, kTime, *buffer);
  if (!isTame) return "";

  if (burst.hit() && !(burst.miss <= 1.5 + kMostDepth)) return "blast: a hit out of reach";
  if (clear.hit() && entersSolid(drawn.shapes, clear.time, [&](double time) {
        return bow.positionAt({clear.origin, clear.velocity}, time);
      }))
    return "blocked: a hit through a solid";
  if (flight.error() != nullptr) return "";
  return entersSolid(drawn.shapes, flight.time(),
                     [&](double time) { return flight.positionAt(time); })
             ? "fly: in a solid"
             : "";
}

}  // namespace leadshot::testing
