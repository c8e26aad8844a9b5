#include <algorithm>
#include <array>
#include <vector>

#include "leadshot/engines.hpp"
#include "wire.hpp"

namespace leadshot::lockstep {
namespace {

Physics amongSurfaces(const Physics& physics) {
  static constexpr std::array kFloor{Surface{{0, -60, 0}, {0.1, 1, 0}, 0.8, 0.1}};
  static constexpr auto kWall = [](const Vec3& a, const Vec3& b) -> std::optional<CastHit> {
    if (a.x >= 60 || b.x < 60) return std::nullopt;
    return CastHit{(60 - a.x) / (b.x - a.x), {-1, 0, 0}, 0.9};
  };
  return colliding(physics, {kFloor, kWall}, 300);
}

Physics withForces(int forces, int kind, SteppedOptions o, double drag) {
  static constexpr auto kCurl = [](Body& body) {
    body.velocity.x += body.velocity.y * 0.004;
    body.velocity.y -= 0.2;
    body.position = body.position + body.velocity * 0.02;
    return true;
  };
  if (forces == 7) return amongSurfaces(withForces(0, kind, o, drag));
  if (forces == 6) return custom({.dt = 0.02, .step = kCurl, .maxFlights = 300});
  if (forces == 1) o.acceleration = {1, 0, -2};
  if (forces == 2) o.gravity = o.wind = {};
  if (forces == 2 || forces == 4) {
    o.thrust = forces == 2 ? 8 : 4;
    o.topSpeed = 70;
  }
  if (forces == 3) {
    o.fallGravity = 2;
    o.maxFallSpeed = 30;
  }
  if (forces == 5) o.keepByAxis = {0.99, 0.998, 0.995};
  return kind == 1 ? stepped(o)
                   : continuous({o.gravity, drag, 0, o.wind, o.acceleration, o.fallGravity,
                                 o.maxFallSpeed, o.thrust, o.topSpeed});
}

Physics readPhysics(int& forces) {
  const int kind = readWhole();
  const Vec3 gravity = readVector();
  const Vec3 wind = readVector();
  const double drag = read();
  const double quadraticDrag = read();
  const double dt = read();
  const auto order = static_cast<StepOrder>(readWhole());
  forces = readWhole();
  if (forces > 0)
    return withForces(forces, kind, {dt, gravity, 1 - drag * dt, order, 0, wind}, drag);
  const engines::Settings settings{gravity, dt, drag > 0 ? std::optional(drag) : std::nullopt};
  engines::ArcadeExtras extras;
  if (drag > 0 && static_cast<int>(order) % 2 == 1) extras.maxVelocity = {45, 25, 0};
  return std::array{continuous({gravity, drag, quadraticDrag, wind}),
                    stepped({dt, gravity, 1 - drag * dt, order, quadraticDrag, wind}),
                    engines::rapier(settings),
                    engines::cannon(settings),
                    engines::matter({.damping = drag * dt}),
                    engines::planck(settings),
                    engines::box2d(settings),
                    engines::box2d3(settings),
                    engines::jolt(settings),
                    engines::havok(settings),
                    engines::ammo(settings),
                    engines::p2(settings),
                    engines::physx(settings),
                    engines::kaplay(settings),
                    engines::excalibur(settings),
                    engines::arcade(settings, false, {}, extras)}[kind];
}

Launcher readLauncher(int& forces) {
  LauncherOptions options{.physics = readPhysics(forces)};
  options.rule = {static_cast<Rule::Kind>(readWhole()), read()};
  options.arc = read() == 0 ? Arc::low : Arc::high;
  options.barrel = read();
  options.inherit = read();
  options.maxTime = read();
  options.ceiling = readLimit(kUnlimited);
  options.maxSpeed = readLimit(kUnlimited);
  options.maxPitch = readLimit(kStraightUp);
  options.minPitch = -options.maxPitch;
  options.turnRate = readLimit(kUnlimited);
  return Launcher(options);
}

struct Row {
  Vec3 from = readVector();
  Vec3 position = readVector();
  Vec3 velocity = readVector();
  Vec3 change = readVector();
  double distance = read();
  double speed = read();
  Vec3 shooterVelocity = readVector();
  int extra = readWhole();

  Vec3 operator()(double t) const { return position + (velocity + change * t) * t; }

  Target target(int form, const Path& path) const {
    if (form == 0) return MovingTarget{position, velocity, change};
    if (form == 1) return TurningTarget{position, velocity, change};
    if (form == 2) return PathTarget{&path, distance, speed};
    return FunctionTarget{*this};
  }

  AimOptions options(const Shot& previous) const {
    static constexpr auto kWall = [](const Vec3& a, const Vec3& b) {
      return (a.x < 10) != (b.x < 10) && a.y < 15;
    };
    AimOptions options{.shooterVelocity = shooterVelocity};
    if (extra == 1) options.delay = distance / 100;
    if (extra == 2) options.facing = velocity;
    if (extra == 3) options.blocked = kWall;
    if (extra == 4 && (previous.hit() || previous.status == Status::scattered)) {
      options.previous = {previous.direction, previous.time, previous.speed};
    }
    if (extra == 5) options.skill = {0.5, 0.5, distance};
    if (extra == 6) options.radius = 5;
    if (extra == 7) options.targetFloor = -20;
    return options;
  }
};

/// The answers to a batch or a crowd.
struct Answers {
  explicit Answers(std::size_t rows)
      : velocity(3 * rows), time(rows), delay(rows), status(rows), target(rows) {}

  BatchResult room() { return {velocity.data(), time.data(), status.data(), delay.data()}; }

  std::vector<double> velocity, time, delay;
  std::vector<Status> status;
  std::vector<std::int32_t> target;
};

void fireBatches(const Launcher& bow, const std::vector<Row>& rows, const Path* path) {
  constexpr std::size_t kPickers = 4;
  std::vector<double> from, position, velocity, distance, speed, delay;
  for (const Row& row : rows) {
    const auto add = [](std::vector<double>& column, const Vec3& v) {
      column.insert(column.end(), {v.x, v.y, v.z});
    };
    add(from, row.from);
    add(position, row.position);
    add(velocity, row.velocity);
    distance.push_back(row.distance);
    speed.push_back(row.speed);
    delay.push_back(row.distance / 100);
  }
  const Batch batch{.rows = rows.size(),
                    .from = from.data(),
                    .position = position.data(),
                    .velocity = velocity.data(),
                    .path = path,
                    .distance = distance.data(),
                    .speed = speed.data()};
  Batch few = batch;
  few.rows = std::min(kPickers, rows.size());
  Batch turning = few;
  turning.delay = delay.data();
  turning.facing = velocity.data();

  Answers plain(batch.rows), turned(few.rows), picked(few.rows), soonest(few.rows);
  bow.aimMany(batch, plain.room());
  bow.aimMany(turning, turned.room());
  bow.pick({few, rows.size(), 70, nullptr, speed.data()}, {picked.target.data(), picked.room()});
  bow.pick({few, rows.size()}, {soonest.target.data(), soonest.room()});
  const auto writeAll = [](const auto&... columns) {
    (std::ranges::for_each(columns, [](auto value) { write(static_cast<double>(value)); }), ...);
  };
  for (const Answers* one : {&plain, &turned, &picked, &soonest})
    writeAll(one->velocity, one->time, one->status);
  writeAll(turned.delay, picked.target, soonest.target);
}

void follow(const Launcher& bow, const Shot& shot, const Target& target, const Vec3& defender) {
  static FlightBuffer<4096> room;
  const Flight flight = fly(bow.options().physics, {shot.origin, shot.velocity}, 12, room);
  const NearestPass pass = flight.closest(target);
  for (const Vec3& v : {flight.position(), flight.velocity(), pass.offset}) write(v);
  for (const double time : {flight.time(), pass.time}) write(time);
  write(Launcher({.rule = Rule::speed(90)}).aim(defender, flight));
}

}  // namespace

void fireVolley() {
  constexpr std::size_t kPoints = 5;
  const bool isLite = read() != 0;
  int forces = 0;
  const Launcher bow = readLauncher(forces);
  const int form = readWhole();
  std::array<Waypoint, kPoints + 1> waypoints;
  for (std::size_t i = 0; i < kPoints; ++i) waypoints[i].position = readVector();
  Path path = measurePath(waypoints, kPoints, read() != 0);
  path.exit = read() != 0;
  const std::vector<Row> rows(readWhole());
  const Target first = rows[0].target(form, path);

  Shot shot;
  for (const Row& row : rows) {
    shot = bow.aim(row.from, row.target(form, path), row.options(shot));
    write(shot);
  }
  const ShotList all = bow.aimAll(rows[0].from, first);
  for (const Shot& hit : all.shots()) write(hit);
  write(bow.positionAt({shot.origin, shot.velocity}, 1));
  bow.trace({shot.origin, shot.velocity}, 2, 3, [](const Vec3& point) { write(point); });
  if (form == 1 && bow.options().rule.kind == Rule::Kind::speed) write(bow.range());
  if (isLite) return;

  if (forces > 0) follow(bow, shot, first, rows[0].position);
  if (form % 2 == 0) fireBatches(bow, rows, form == 2 ? &path : nullptr);
}

}  // namespace leadshot::lockstep
