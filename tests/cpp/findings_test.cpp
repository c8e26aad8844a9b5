// Extreme inputs of kinds that the fuzzer draws only now and then.
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>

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
