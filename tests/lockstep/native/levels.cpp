#include <memory>
#include <vector>

#include "wire.hpp"

namespace leadshot::lockstep {
namespace {

constexpr Vec3 kFrom{0, 2, 0};

Level readLevel(std::vector<double>& room) {
  const double restitution = read();
  const double friction = read();
  const BoxShape box{readVector(), {2, 1, 3}, Quaternion{read(), read(), read(), read()}};
  const SphereShape sphere{readVector(), 0.5, readVector()};
  const std::array points{readVector(), readVector(), readVector()};
  std::array<std::uint8_t, 48> cells{};
  for (std::uint8_t& cell : cells) cell = static_cast<std::uint8_t>(readWhole());
  std::array<double, 36> positions{};
  for (double& part : positions) part = read();
  const std::array shapes{Shape{box, restitution, friction}, Shape{sphere},
                          Shape{PolylineShape{points}, restitution, friction},
                          Shape{GridShape{cells, 24, 2, 0, 1, {-6, -2, 0}}, restitution, friction},
                          Shape{MeshShape{positions}}};
  room.resize(roomForLevel(shapes) / sizeof(double) + 1);
  return level(shapes, std::as_writable_bytes(std::span(room)));
}

}  // namespace

void fireLevel() {
  std::vector<double> levelRoom;
  const Level made = readLevel(levelRoom);
  const double dt = read();
  const double drag = read();
  const double radius = read();
  const Vec3 velocity = readVector();
  const MovingTarget target{readVector()};
  const Physics free =
      dt > 0 ? stepped({.dt = dt, .quadraticDrag = drag}) : continuous({.quadraticDrag = drag});
  Physics physics = colliding(free, {.radius = radius, .level = &made});
  physics.maxFlights = 150;

  const auto room = std::make_unique<FlightBuffer<8192>>();
  const Flight flight = fly(physics, {kFrom, velocity}, 4, *room);
  write(flight.time());
  write(static_cast<double>(flight.contacts().size()));
  const std::optional<LevelHit> hit = made.cast(kFrom, target.position, radius);
  write(hit ? hit->fraction : -1);
  write(flight.position());
  write(Launcher({.physics = free, .rule = Rule::speed(14)})
            .aim(kFrom, target, {.blockedBy = {&made, 1}, .clearance = radius}));
  write(Launcher({.physics = physics, .rule = Rule::speed(14), .maxTime = 2})
            .aim(kFrom, target, {.radius = 0.25, .extent = Vec3{0, 0.5, 0}, .blast = 2}));
}

}  // namespace leadshot::lockstep
