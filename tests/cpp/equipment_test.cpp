// Legs, mounts, given launches and controls, through the C++ API.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <numbers>
#include <string_view>

#include "leadshot/leadshot.hpp"

using namespace leadshot;
using Catch::Matchers::WithinAbs;

namespace {

constexpr double kDegree = std::numbers::pi / 180;

Vec3 toward(double degrees) {
  return {std::cos(degrees * kDegree), std::sin(degrees * kDegree), 0};
}

/// Gravity waits for as many whole steps as the first control says.
constexpr auto kStepOfJumper = [](Body& body) {
  if (std::round(body.time * 60) >= std::floor(body.controls[0])) body.velocity.y += 25;
  body.position = body.position + body.velocity * (1.0 / 60);
  return true;
};

}  // namespace

TEST_CASE("the slowest jump keeps within the legs") {
  // A jump of 20 takes vx·vy = 100, and the slowest of all is (10, 10).
  const Launcher legs(
      {.physics = continuous({.gravity = {0, -10, 0}}), .maxGroundSpeed = 8, .maxUpSpeed = 13});
  const Shot shot = legs.aim({}, MovingTarget{{20, 0, 0}});
  REQUIRE(shot.hit());
  CHECK_THAT(shot.velocity.x, WithinAbs(8, 1e-6));
  CHECK_THAT(shot.velocity.y, WithinAbs(12.5, 1e-6));
  CHECK(legs.aim({}, MovingTarget{{21, 0, 0}}).status == Status::speedLimit);
  CHECK_THAT(legs.range(), WithinAbs(20.8, 1e-4));
}

TEST_CASE("a turret goes the long way round its gap, alone and in a batch") {
  const Launcher gun({.physics = stepped({.dt = 1, .gravity = {}}),
                      .rule = Rule::speed(12),
                      .maxTime = 40,
                      .turnRate = 1.2 * kDegree,
                      .minYaw = -135 * kDegree,
                      .maxYaw = 135 * kDegree});
  const Mount hull{.forward = {1, 0, 0}, .up = {0, 0, 1}};
  const MovingTarget target{toward(-120) * 300, {1, 0, 0}};
  const Vec3 facing = toward(120);
  const Shot shot = gun.aim({}, target, {.facing = facing, .mount = hull});
  REQUIRE(shot.hit());
  CHECK_THAT(std::atan2(shot.direction.y, shot.direction.x) / kDegree, WithinAbs(-81.319, 1e-3));
  CHECK_THAT(shot.delay, WithinAbs(167.77, 1e-2));
  CHECK(gun.aim({}, MovingTarget{toward(170) * 300}, {.mount = hull}).status == Status::yawLimit);
  CHECK(gun.aim({}, target).status == Status::invalid);

  const std::array position{target.position.x, target.position.y};
  const std::array velocity{1.0, 0.0};
  const std::array facings{facing.x, facing.y};
  std::array<double, 2> launch{};
  double time = 0;
  double delay = 0;
  Status status{};
  Batch batch{.rows = 1,
              .dimensions = 2,
              .position = position.data(),
              .velocity = velocity.data(),
              .facing = facings.data(),
              .mount = &hull};
  gun.aimMany(batch, {launch.data(), &time, &status, &delay});
  CHECK(status == Status::hit);
  CHECK(delay == shot.delay);
  batch.mount = nullptr;
  batch.facing = nullptr;
  gun.aimMany(batch, {launch.data(), &time, &status});
  CHECK(status == Status::invalid);
}

TEST_CASE("a bomb is let go at the moment that hits") {
  const Launcher bay(
      {.physics = stepped({.dt = 0.1, .gravity = {0, -4.9, 0}}), .rule = Rule::velocity({})});
  const MovingTarget tank{{120, 0, 0}, {2, 0, 0}};
  const Shot shot = bay.aim({0, 60, 0}, tank, {.shooterVelocity = {17, -4, 0}, .maxDelay = 10});
  REQUIRE(shot.hit());
  CHECK_THAT(shot.delay, WithinAbs(4.669, 1e-3));
  CHECK(bay.aim({0, 60, 0}, tank, {.shooterVelocity = {17, -4, 0}, .maxDelay = 4}).status ==
        Status::outOfRange);
  CHECK(Launcher({.rule = Rule::speed(30)}).aim({}, tank, {.maxDelay = 4}).status ==
        Status::invalid);
}

TEST_CASE("a control is chosen, and a flight reads it from the launch") {
  const Physics physics =
      custom({.step = kStepOfJumper, .gravity = {0, 1500, 0}, .controls = {{{0, 20}}}});
  const Launcher jump({.physics = physics, .rule = Rule::velocity({300, -400, 0}), .maxTime = 2});
  const Shot shot = jump.aim({}, MovingTarget{{230, -44, 0}}, {.radius = 3});
  REQUIRE(shot.hit());
  CHECK(std::floor(shot.controls[0]) == 11);

  const Launch launch{shot.origin, shot.velocity, 0, shot.controls};
  CHECK_THAT(jump.positionAt(launch, shot.time).y, WithinAbs(-44, 3));
  FlightBuffer<> room;
  CHECK_THAT(fly(physics, launch, shot.time, room).position().y, WithinAbs(-44, 3));
  CHECK(flyMany(physics, {}, 1, {}) != nullptr);
}

TEST_CASE("a launcher that makes no sense names both parts") {
  const auto names = [](const LauncherOptions& options, std::string_view first,
                        std::string_view second) {
    const char* error = Launcher(options).error();
    const std::string_view text = error != nullptr ? error : "";
    return text.find(first) != std::string_view::npos &&
           text.find(second) != std::string_view::npos;
  };
  CHECK(names({.rule = Rule::velocity({1, 0, 0}), .turnRate = 1}, "velocity", "turnRate"));
  CHECK(names({.rule = Rule::velocity({0, 5, 0}), .maxUpSpeed = 4}, "velocity", "speed"));
  CHECK(names({.turnRate = 1, .yawRate = 1, .pitchRate = 1}, "yawRate", "turnRate"));
  CHECK(names({.yawRate = 1}, "yawRate", "pitchRate"));
  CHECK(names({.minYaw = 1, .maxYaw = 0}, "minYaw", "maxYaw"));
  CHECK(names({.physics = {.controls = {{{0, 1}}}}}, "controls", "ownStep"));
}
