// Forces beside gravity, a game's own step, and the options that go with them.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>

#include "leadshot/leadshot.hpp"

using namespace leadshot;
using Catch::Matchers::WithinAbs;

namespace {

constexpr double kDt = 1.0 / 60;

double size(const Vec3& v) { return std::sqrt(dot(v, v)); }

/// A game's loop with gravity along −y, in the default order.
bool stepBy(const SteppedOptions& world, Body& body) {
  Vec3 v = body.velocity;
  v = v + (world.gravity * (v.y < 0 ? world.fallGravity : 1) + world.acceleration) * kDt;
  v = v * (std::max(0.0, size(v) + world.thrust * kDt) / size(v));
  v.y = std::max(v.y, -world.maxFallSpeed);
  v = v * std::min(1.0, world.topSpeed / size(v));
  const Vec3 keep = world.keepByAxis.value_or(Vec3{1, 1, 1});
  body.velocity = {v.x * keep.x, v.y * keep.y, v.z * keep.z};
  body.position = body.position + body.velocity * kDt;
  return true;
}

double missOf(const SteppedOptions& world, const Shot& shot, const MovingTarget& target) {
  Body body{shot.origin, shot.velocity};
  int steps = 0;
  for (; steps * kDt < shot.time; ++steps) stepBy(world, body);
  const Vec3 end = body.position - body.velocity * (steps * kDt - shot.time);
  return size(end - target.position - target.velocity * shot.time);
}

}  // namespace

TEST_CASE("each force works under each rule, by name and as a game's own step") {
  const SteppedOptions world =
      GENERATE(SteppedOptions{.acceleration = {2, 0, 1}}, SteppedOptions{.maxFallSpeed = 8},
               SteppedOptions{.fallGravity = 2}, SteppedOptions{.thrust = 4, .topSpeed = 32},
               SteppedOptions{.keepByAxis = Vec3{0.99, 0.998, 0.995}});
  const Rule rule = GENERATE(Rule::speed(30), Rule::leastSpeed(), Rule::time(2), Rule::apex(8),
                             Rule::pitch(0.7), Rule::groundSpeed(20), Rule::impactPitch(-0.7));
  const auto step = [&](Body& body) { return stepBy(world, body); };
  const MovingTarget runner{{25, 1, 4}, {1, 0, -2}};
  // A flight that jumps may have no exact hit.
  const double radius = world.fallGravity == 1 ? 0 : 0.2;
  for (const Physics& physics : {stepped(world), custom({.dt = kDt, .step = step})}) {
    const Launcher bow({.physics = physics, .rule = rule, .maxTime = 8});
    const Shot shot = bow.aim({}, runner, {.radius = radius});
    CAPTURE(rule.kind, static_cast<bool>(physics.ownStep));
    REQUIRE(shot.hit());
    CHECK(missOf(world, shot, runner) < radius + 3e-5);
  }
}

TEST_CASE("a rocket with no gravity leads its target") {
  const SteppedOptions world{.gravity = {}, .thrust = 60, .topSpeed = 350};
  const MovingTarget ship{{3000, 0, 0}, {0, 35, 0}};
  const Shot shot = Launcher({.physics = stepped(world), .rule = Rule::speed(50)}).aim({}, ship);
  CHECK_THAT(shot.time, WithinAbs(10.775, 1e-3));
  CHECK(missOf(world, shot, ship) < 3e-6);
}

TEST_CASE("a jumper lands on targetFloor") {
  const Launcher bow({.rule = Rule::speed(20)});
  const MovingTarget jumper{{30, 0, 0}, {0, 4, 0}, kEarthGravity};
  CHECK_THAT(bow.aim({}, jumper, {.targetFloor = 0}).time, WithinAbs(1.638, 1e-3));
}

TEST_CASE("what a game's own step cannot go with is an error") {
  const auto step = [](Body& /*body*/) { return true; };
  Physics physics = custom({.step = step});
  CHECK(Launcher({.physics = physics, .rule = Rule::time(1)}).error() == nullptr);
  CHECK(Launcher({.physics = physics, .rule = Rule::speed(1)}).error() != nullptr);
  CHECK(Launcher({.physics = custom({}), .rule = Rule::time(1)}).error() != nullptr);
  physics.thrust = 1;
  CHECK(Launcher({.physics = physics, .rule = Rule::time(1)}).error() != nullptr);
  STATIC_CHECK(!std::is_constructible_v<StepFunction, std::remove_const_t<decltype(step)>>);
}

TEST_CASE("a force outside its range is an error") {
  const SteppedOptions world =
      GENERATE(SteppedOptions{.acceleration = {NAN, 0, 0}}, SteppedOptions{.fallGravity = 0},
               SteppedOptions{.maxFallSpeed = -1}, SteppedOptions{.thrust = kUnlimited},
               SteppedOptions{.topSpeed = 0}, SteppedOptions{.keepByAxis = Vec3{1, 1, 0}});
  CHECK(Launcher({.physics = stepped(world)}).error() != nullptr);
}
