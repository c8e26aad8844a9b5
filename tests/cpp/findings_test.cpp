// Extreme inputs of kinds that the fuzzer draws only now and then.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <limits>
#include <vector>

#include "leadshot/leadshot.hpp"

using namespace leadshot;

TEST_CASE("closest ends on a flight of 40 million steps that has all but stopped") {
  const Physics physics = stepped({.dt = 1.2530333031024255e-08,
                                   .gravity = {5, 0, 10},
                                   .keep = 0.985,
                                   .acceleration = {2, 2, -4}});
  const MovingTarget target{{30, 0, 60}, {0x1p-48, -0x1p-48, -0x1p-48}};
  const Shot shot = Launcher({.physics = physics, .maxTime = 0.5}).aim({}, target);
  FlightBuffer<4> room;
  CHECK(fly(physics, {shot.origin, shot.velocity}, shot.time, room).closest(target).distance <
        1e-6);
}

TEST_CASE("an aim among surfaces ends, however short its maxTime is") {
  const std::array floor{Surface{{0, -1, 0}, {0, 1, 0}, 0.5}};
  const Launcher bow({.physics = colliding(stepped({}), {floor}, 50),
                      .rule = Rule::speed(30),
                      .maxTime = std::numeric_limits<double>::denorm_min()});
  CHECK_FALSE(bow.aim({}, MovingTarget{{20, 0, 0}}).hit());
}

TEST_CASE("a radius makes no hit of a launch that breaks the rule or its limits") {
  const MovingTarget target{{20, 0, 0}};
  CHECK_FALSE(Launcher({.rule = Rule::time(3), .maxTime = 2}).aim({}, target, {.radius = 5}).hit());
  CHECK_FALSE(
      Launcher({.rule = Rule::speed(30), .maxSpeed = 20}).aim({}, target, {.radius = 5}).hit());
}

TEST_CASE("each row of a batch is invalid if the launcher is") {
  const Launcher mortar({.physics = continuous({.gravity = {}}), .rule = Rule::apex(5)});
  const std::array<double, 3> position{20, -3, 0};
  std::array<double, 3> velocity{1, 1, 1};
  double time = 1;
  Status status = Status::hit;
  mortar.aimMany({.rows = 1, .position = position.data()}, {velocity.data(), &time, &status});
  CHECK(status == Status::invalid);
  CHECK(time == 0);
}

TEST_CASE("a turret that never gets round has no hit") {
  const Launcher turret({.physics = continuous({.fallGravity = 2, .topSpeed = 90}),
                         .rule = Rule::speed(30),
                         .turnRate = 1e-160});
  CHECK_FALSE(
      turret.aim({}, MovingTarget{{20, 0, 0}}, {.facing = Vec3{-1, 0, 0}, .radius = 1}).hit());
}

TEST_CASE("a radius makes no hit of a shot whose turret has not finished its turn") {
  const Launcher turret({.physics = stepped({.dt = 0.063, .order = StepOrder::gravityMoveDrag}),
                         .rule = Rule::pitch(1e-12),
                         .maxTime = 1e-300,
                         .turnRate = 1e-300,
                         .up = {-1, -1, -1}});
  const MovingTarget target{{-8.8e-13, -8.7e-13, 5.1e-13}};
  CHECK_FALSE(turret.aim({}, target, {.facing = Vec3{-1, 0, 0.1}, .radius = 1e-300}).hit());
}

TEST_CASE("a whole block of a batch keeps to a maxSpeed below the fixed speed") {
  constexpr std::size_t kRows = 64;
  const Launcher bow({.rule = Rule::speed(60), .maxSpeed = 25});
  const std::vector<double> position(3 * kRows, 20);
  std::vector<double> velocity(3 * kRows);
  std::vector<double> time(kRows);
  std::vector<Status> status(kRows);
  bow.aimMany({.rows = kRows, .position = position.data()},
              {velocity.data(), time.data(), status.data()});
  CHECK(status == std::vector(kRows, Status::speedLimit));
}

TEST_CASE("a target that is nowhere is not hit among surfaces") {
  const std::array floor{Surface{{0, -1, 0}, {0, 1, 0}, 0.5}};
  const Launcher turret({.physics = colliding(continuous({.gravity = {}}), {floor}, 21),
                         .rule = Rule::speed(4),
                         .maxTime = 3,
                         .turnRate = 2.5});
  const auto nowhere = [](double /*time*/) { return Vec3{NAN, NAN, NAN}; };
  CHECK_FALSE(
      turret.aim({}, FunctionTarget{nowhere}, {.facing = Vec3{-1, 0, 0}, .radius = 0.6}).hit());
}

TEST_CASE("the nearest pass is never after the end of the flight") {
  const Physics physics = stepped({.dt = 0.1,
                                   .gravity = {-1.7717250324254223, -1.764705882352942, 0},
                                   .order = StepOrder::dragMoveGravity});
  const Launch launch{{-1.4211537504142711, -0.045004965266217077, 0},
                      {-39.744781722914105, -1.258634064352089, 0}};
  const auto still = [](double /*time*/) {
    return Vec3{-59.994506752117189, -3.529411764705884, 0};
  };
  FlightBuffer<4> room;
  const Flight flight = fly(physics, launch, 1.4312227984951746, room);
  CHECK(flight.closest(FunctionTarget{still}).time <= flight.time());
}

TEST_CASE("an aim for an impact pitch ends, however slowly its turret turns") {
  const std::array floor{Surface{{0, -1, 0}, {0, 1, 0}, 0.5}};
  const Launcher turret({.physics = colliding(stepped({}), {floor}, 24),
                         .rule = Rule::impactPitch(-0.8),
                         .maxTime = 5,
                         .turnRate = 1e-25});
  std::array<Waypoint, 4> waypoints{{{{30, 6, 30}}, {{50, 0, -20}}, {{-60, 6, -30}}}};
  const Path path = measurePath(waypoints, 3, true);
  CHECK_FALSE(turret.aim({}, PathTarget{&path, 0, 15}, {.facing = Vec3{-0.5, -0.5, 1}}).hit());
}

TEST_CASE("a radius makes no hit of a fixed speed that the engine would cut") {
  Physics physics = continuous({.gravity = {0, -1.2, 0}, .fallGravity = 1.5});
  physics.speedCap = 14;
  physics.capPerAxis = GENERATE(true, false);
  const Launcher bow({.physics = physics, .rule = Rule::speed(16), .maxTime = 4.5});
  CHECK(bow.aim({}, MovingTarget{{1.4, 13.3, 0}}, {.radius = 2.4}).status == Status::speedLimit);
}

TEST_CASE("a simulated flight has a position at the shortest of times") {
  FlightBuffer<8> room;
  const Flight flight = fly(continuous({.drag = 0.08, .fallGravity = 3, .thrust = -0.2}),
                            {{1, 2, 0}, {0.17, 0.24, 0}}, 1e-3, room);
  for (int least = 1; least <= 32; ++least)
    CHECK(flight.positionAt(least * std::numeric_limits<double>::denorm_min()) == Vec3{1, 2, 0});
}

TEST_CASE("a flight of millions of steps in one leg is known throughout, or refused") {
  const Physics physics = stepped({.dt = 0.0325, .gravity = {10, -5, 0}, .thrust = 10});
  const Launch launch{{}, {2e11, -1e11, 0}};
  FlightBuffer<8> room;
  const Flight flight = fly(physics, launch, 2e5, room);
  CHECK(std::abs(flight.positionAt(1.9e5).x / (2e11 * 1.9e5) - 1) < 1e-4);
  CHECK(fly(physics, launch, 4e5, room).error() != nullptr);
}

TEST_CASE("a contact that rounding puts past maxTime is at the end of the flight") {
  const std::array floor{Surface{{0, -0.9, 0}, {0, 1, 0}}};
  const Physics physics = colliding(stepped({.dt = 0.1, .gravity = {}}), {floor});
  const double maxTime = 0.45 - 1e-14;
  FlightBuffer<8> room;
  const Flight flight = fly(physics, {{}, {0, -2, 0}}, maxTime, room);
  REQUIRE(flight.contacts().size() == 1);
  CHECK(flight.contacts()[0].time == maxTime);
  CHECK(flight.time() == maxTime);
}

TEST_CASE("a shot that is meant to miss ends, though no flight has time to") {
  const std::array floor{Surface{{0, -1, 0}, {0, 1, 0}, 0.5}};
  const Launcher arm({.physics = colliding(continuous(), {floor}),
                      .maxSpeed = 40,
                      .maxTime = std::numeric_limits<double>::denorm_min()});
  const AimOptions clumsy{.skill = Skill{.hitChance = 0}, .radius = 1};
  CHECK(arm.aim({}, MovingTarget{{0.5, 0, 0}}, clumsy).miss == 0.5);
}

TEST_CASE("a radius makes no hit of a speed that is too great to hold against the cap") {
  Physics physics = stepped({.dt = 1e-5, .order = StepOrder::moveDragGravity});
  physics.speedCap = 90;
  const Launcher arm({.physics = physics, .maxTime = 1e-160});
  const Shot shot = arm.aim({}, MovingTarget{{0, 0.3, 0}, {8, 0, 0}}, {.radius = 9});
  CHECK((!shot.hit() || shot.speed <= 90));
}

TEST_CASE("a hit that is too dear to fire again has a miss that is a number") {
  const std::array slope{Surface{{60, -60, 0}, {-1, 1, 0}, 0}, Surface{{}, {-1, 1, 0}, 0.5}};
  const Physics air = stepped({.dt = 0.01,
                               .order = StepOrder::dragMoveGravity,
                               .fallGravity = 1e-8,
                               .maxFallSpeed = 1e-160,
                               .topSpeed = 1e12});
  const Launcher arm({.physics = colliding(air, {slope}, 120),
                      .rule = Rule::speed(42),
                      .arc = Arc::high,
                      .maxTime = 5,
                      .maxPitch = 1e-160,
                      .up = {1, 0, 0}});
  const ShotList all = arm.aimAll({}, MovingTarget{{5e-26, 0, 0}, {0, 20, 0}});
  REQUIRE(all.count == 1);
  CHECK(all.shots()[0].miss < 1e-3);
}
