// The JavaScript tests fire in the real engines. These check the C++ face with plain step loops.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <vector>

#include "leadshot/leadshot.hpp"

using Catch::Matchers::WithinAbs;
using namespace leadshot;

namespace {

double distanceBetween(const Vec3& a, const Vec3& b) { return std::sqrt(dot(a - b, a - b)); }

/// Jolt's default world with two collision steps: the launch point, and the place after each step.
std::vector<Vec3> flyAsJolt(Vec3 velocity, int steps) {
  constexpr double kSubstep = 1.0 / 120;
  std::vector<Vec3> positions{{}};
  Vec3 position;
  for (int i = 1; i <= 2 * steps; ++i) {
    velocity = (velocity + kEarthGravity * kSubstep) * (1 - 0.05 * kSubstep);
    position = position + velocity * kSubstep;
    if (i % 2 == 0) positions.push_back(position);
  }
  return positions;
}

double missInJolt(const Physics& physics) {
  const Vec3 target{30, 2, -5};
  const Shot shot =
      Launcher({.physics = physics, .rule = Rule::time(2)}).aim({}, MovingTarget{target});
  return distanceBetween(flyAsJolt(shot.velocity, 120).back(), target);
}

}  // namespace

TEST_CASE("a preset hits where a textbook aim misses") {
  CHECK(missInJolt(engines::jolt({.substeps = 2})) < 1e-9);
  CHECK(missInJolt(continuous()) > 1);
}

TEST_CASE("a setting that is left out takes the engine's default") {
  CHECK(engines::cannon().gravity == Vec3{});
  CHECK(engines::box2d3().gravity == Vec3{0, -10, 0});
  CHECK_THAT(engines::matter().step.keep, WithinAbs(0.99, 1e-15));
  CHECK_THAT(engines::planck({.dt = 0.1}).speedCap, WithinAbs(20, 1e-12));
  CHECK(engines::rapier({}, 19).speedCap == kUnlimited);
  CHECK(engines::rapier({}, 20, 50).speedCap == 20'000);
}

TEST_CASE("Arcade has a closed form only with no drag or with equal damping") {
  CHECK(engines::arcade().hasClosedForm());
  CHECK(engines::arcade({.damping = 0.5}, true).hasClosedForm());
  CHECK_FALSE(engines::arcade({.damping = 0.5}, true, 0.4).hasClosedForm());
  CHECK_FALSE(engines::arcade({.damping = 0.5}).hasClosedForm());
}

TEST_CASE("a launcher refuses what cannot fly") {
  using minecraft::Item;
  CHECK(Launcher({.physics = engines::jolt({.damping = 500, .substeps = 2})}).error() != nullptr);
  CHECK(Launcher(minecraft::launcherOptions(Item::bow, {.drawTicks = 2})).error() != nullptr);
  CHECK(Launcher(minecraft::launcherOptions(Item::llamaSpit, {.water = true})).error() != nullptr);
}

TEST_CASE("calibration learns a step, and says why when it cannot") {
  using enum Calibration::Verdict;
  const Vec3 velocity{-10, 8, 0};
  std::vector<Vec3> positions = flyAsJolt(velocity, 60);
  const Calibration found = calibrate({.velocity = velocity, .positions = positions});
  REQUIRE(found.verdict == learned);
  CHECK(missInJolt(found.physics) < 1e-9);

  CHECK(calibrate({.velocity = velocity, .positions = {positions.data(), 7}}).verdict == tooShort);
  const std::vector<Vec3> upward = flyAsJolt({0, 8, 0}, 60);
  CHECK(calibrate({.velocity = {0, 8, 0}, .positions = upward}).verdict == degenerate);
  positions[30].y += 1;
  const Calibration bumped = calibrate({.velocity = velocity, .positions = positions});
  CHECK(bumped.verdict == notLinear);
  CHECK_THAT(bumped.misfit, WithinAbs(1, 0.05));
}

TEST_CASE("a potion thrown by the returned angles reaches a walking target's middle") {
  constexpr auto kItem = minecraft::Item::splashPotion;
  const minecraft::Entity shooter{.position = {0, 64, 0}, .velocity = {0.1, -0.08, 0}};
  const minecraft::Entity walker{.position = {3, 64, -2}, .velocity = {0, 0, 0.05}};
  const auto [from, shooterVelocity, target] = minecraft::encounter(kItem, shooter, walker);
  const Shot shot = Launcher(minecraft::launcherOptions(kItem))
                        .aim(from, target, {.shooterVelocity = shooterVelocity});
  REQUIRE(shot.hit());

  constexpr double kDegree = std::numbers::pi / 180;
  const auto [yaw, pitch] = minecraft::vanilla(kItem, shot.direction);
  const double flat = std::cos(pitch * kDegree);
  const Vec3 look{-std::sin(yaw * kDegree) * flat, -std::sin((pitch - 20) * kDegree),
                  std::cos(yaw * kDegree) * flat};
  Vec3 velocity = look * (0.5 / distanceBetween(look, {})) + Vec3{0.1, 0, 0};
  Vec3 position{0, 65.52, 0};
  for (int tick = 0; tick < shot.time; ++tick) {
    velocity = (velocity - Vec3{0, 0.05, 0}) * double{0.99F};
    position = position + velocity * std::fmin(1, shot.time - tick);
  }
  CHECK(distanceBetween(position, {3, 64.9, -2 + 0.05 * shot.time}) < 1e-6);
}

TEST_CASE("an Arcade jump ends in a terminal fall") {
  const Physics physics =
      engines::arcade({.gravity = Vec3{0, 1000, 0}}, false, {}, {.maxVelocity = Vec3{200, 800, 0}});
  const Shot shot =
      Launcher({.physics = physics, .rule = Rule::time(3)}).aim({}, MovingTarget{{300, 1500, 0}});
  REQUIRE(shot.hit());
  Body body{{}, shot.velocity};
  for (int step = 0; step < 180; ++step) {
    body.velocity.y = std::fmin(800.0, body.velocity.y + 1000.0 / 60);
    body.position = body.position + body.velocity * (1.0 / 60);
  }
  CHECK(body.velocity.y == 800);
  CHECK(distanceBetween(body.position, {300, 1500, 0}) < 1e-4);
}

TEST_CASE("the presets that share a step differ in their defaults") {
  CHECK(engines::ammo().gravity == Vec3{0, -10, 0});
  CHECK_THAT(engines::p2({.dt = 1}).step.keep, WithinAbs(0.9, 1e-15));
  CHECK_THAT(engines::physx({.dt = 0.5, .damping = 0.2}).step.keep, WithinAbs(0.9, 1e-15));
  CHECK(engines::kaplay().dt == 1.0 / 50);
  CHECK(engines::kaplay4000({.dt = 1, .damping = 3}).step.keep == 0.25);
  CHECK(engines::excalibur({.dt = 2}).step.drop == 6);
  CHECK(engines::oldMatter({.dt = 1000.0 / 120}).dt == 1);
}

TEST_CASE("under water, an arrow's first tick has the air's drag from 1.21.2 on") {
  using namespace minecraft;
  const Launcher bow(launcherOptions(Item::bow, {.water = true}));
  const Shot shot = bow.aim({}, MovingTarget{{9, 0, 0}});
  REQUIRE(shot.hit());
  Body body{{}, shot.velocity};
  for (int tick = 0; tick < shot.time; ++tick) {
    body.position = body.position + body.velocity * std::fmin(1, shot.time - tick);
    body.velocity = body.velocity * double{tick == 0 ? 0.99F : 0.6F} - Vec3{0, 0.05, 0};
  }
  CHECK(distanceBetween(body.position, {9, 0, 0}) < 1e-8);
  CHECK_THAT(bow.range(), WithinAbs(10.33, 0.005));
  CHECK_THAT(Launcher(launcherOptions(Item::bow, {{1, 21, 1}, 20, true})).range(),
             WithinAbs(7.40, 0.005));
}

TEST_CASE("Minecraft's launchers hit nothing that the game would not") {
  using namespace minecraft;
  const Launcher rocket(launcherOptions(Item::firework));
  CHECK(rocket.aim({}, MovingTarget{{33, 0, 0}}).hit());
  CHECK_FALSE(rocket.aim({}, MovingTarget{{34, 0, 0}}).hit());
  const Launcher rod(launcherOptions(Item::fishingBobber));
  CHECK(rod.aim({}, MovingTarget{{9, -30, 0}}).hit());
  CHECK_FALSE(rod.aim({}, MovingTarget{{9, -35, 0}}).hit());
  CHECK(Launcher(launcherOptions(Item::bow, {{1, 21, 50}})).error() != nullptr);

  const Encounter met = encounter(Item::llamaSpit, {{0, 64, 0}}, {{0.2, 71, 0}});
  CHECK(distanceBetween(met.from, {0.95, 65.52, 0}) < 1e-6);
  CHECK(Launcher(launcherOptions(Item::llamaSpit)).aim(met.from, met.target).status ==
        Status::tooClose);
}

TEST_CASE("a phantom flies level, and a jumper's rise tells where it took off") {
  using namespace minecraft;
  const Entity phantom =
      inMotion({.position = {0, 80, 0}, .velocity = {0.91F, 0, 0}, .gait = Gait::flier});
  CHECK(distanceBetween(Leap{phantom, 64}(10), {10, 80.9, 0}) < 1e-12);
  const Entity jumper = inMotion({.position = {0, 64.7532, 0}, .velocity = {0, 0.2481, 0}});
  CHECK_THAT(takeOffHeight(jumper).value_or(0), WithinAbs(64, 1e-4));
  CHECK_FALSE(takeOffHeight(inMotion({.position = {0, 70, 0}, .velocity = {0, -0.1552, 0}})));
}

TEST_CASE("a rod casts by its pitch at a player who jumps") {
  using namespace minecraft;
  const Entity jumper =
      inMotion({.position = {6, 64.42F, 0}, .velocity = {0, (0.42F - 0.08) * 0.98F, 0}});
  CHECK_FALSE(jumper.onGround);
  CHECK_THAT(jumper.velocity.y, WithinAbs(0.42, 1e-7));
  const Leap leap{jumper, 64};
  CHECK_THAT(leap(5).y, WithinAbs(64.9 + 1.2522, 1e-4));
  CHECK(leap(30).y == 64.9);

  const Encounter met = encounter(Item::fishingBobber, {.position = {0, 64, 0}}, jumper);
  CHECK(met.from.x == 0.3);
  const Shot cast =
      Launcher(launcherOptions(Item::fishingBobber)).aim(met.from, FunctionTarget{leap});
  REQUIRE(cast.hit());
  CHECK_THAT(cast.speed, WithinAbs(0.6 + 0.5 / cast.direction.x, 1e-12));
}
