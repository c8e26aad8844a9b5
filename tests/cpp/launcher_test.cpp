// Worked cases. Unless stated, the shooter is at the origin, y is up and g is 9.81.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <vector>

#include "leadshot/leadshot.hpp"

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using namespace leadshot;

namespace {

constexpr double kDegree = kStraightUp / 90;
const Physics kWeightless = continuous({.gravity = {}});

double pitchOf(const Shot& shot) { return std::asin(shot.direction.y) / kDegree; }

void checkTimes(const ShotList& list, double first, double second) {
  REQUIRE(list.count == 2);
  CHECK_THAT(list.items[0].time, WithinAbs(first, 1e-4));
  CHECK_THAT(list.items[1].time, WithinAbs(second, 1e-4));
}

}  // namespace

TEST_CASE("a target out of range gets the best try, at 45 degrees") {
  const Shot shot = Launcher({.rule = Rule::speed(20)}).aim({}, MovingTarget{{50, 0}});
  CHECK(shot.status == Status::outOfRange);
  CHECK_THAT(pitchOf(shot), WithinAbs(45, 1e-6));
}

TEST_CASE("the range in a vacuum is the textbook's") {
  const Launcher bow({.rule = Rule::speed(20)});
  const double height = GENERATE(-30.0, 0.0, 15.0);
  CHECK_THAT(bow.range(height), WithinRel(20 / 9.81 * std::sqrt(400 - 2 * 9.81 * height), 1e-9));
  CHECK(bow.range(21) == 0);
  CHECK(Launcher({.rule = Rule::time(1)}).range(height) == kUnlimited);
}

TEST_CASE("both arcs are found for a target that is coming, overhead or circling") {
  const Launcher bow({.rule = Rule::speed(20)});
  checkTimes(bow.aimAll({}, MovingTarget{{60, 0}, {-8, 0}}), 2.5357, 3.7290);
  checkTimes(bow.aimAll({}, MovingTarget{{0, 10}}), 0.5835, 3.4940);

  const Launcher faster({.rule = Rule::speed(25)});
  const auto circle = [](double t) { return Vec3{30 + 10 * std::cos(t), 0, 10 * std::sin(t)}; };
  checkTimes(faster.aimAll({}, FunctionTarget{circle}), 1.3852, 4.9043);
  checkTimes(faster.aimAll({}, TurningTarget{{40, 0, 0}, {0, 0, 10}, {0, -1, 0}}), 1.3852, 4.9043);
}

TEST_CASE("a target on a path is met round the bend") {
  std::array<Waypoint, 3> points{{{{300, 200}}, {{360, 200}}, {{360, 600}}}};
  const Path path = measurePath(points, points.size());
  const Launcher bow({.physics = kWeightless, .rule = Rule::speed(300)});
  CHECK_THAT(bow.aim({}, PathTarget{&path, 0, 120}).time, WithinAbs(1.6445, 1e-4));
}

TEST_CASE("a fixed time allows for drag in each step") {
  const Launcher bow({.physics = stepped({.dt = 0.02, .keep = 0.99}), .rule = Rule::time(2)});
  const Shot shot = bow.aim({}, MovingTarget{{40, 0}});
  CHECK_THAT(shot.velocity.x, WithinAbs(31.866, 1e-3));
  CHECK_THAT(shot.velocity.y, WithinAbs(11.524, 1e-3));
}

TEST_CASE("a slow turret leads by its turn too") {
  const Launcher turret(
      {.physics = kWeightless, .rule = Rule::speed(40), .turnRate = 45 * kDegree});
  const Shot shot = turret.aim({}, MovingTarget{{20, 0}, {0, 5}}, {.facing = Vec3{0, 1}});
  CHECK_THAT(shot.delay, WithinAbs(1.416, 1e-3));
  CHECK_THAT(pitchOf(shot), WithinAbs(26.27, 1e-2));
}

TEST_CASE("a wall forces the high arc, unless the pitch is limited") {
  const auto wall = [](const Vec3& a, const Vec3& b) { return a.x < 20 && b.x >= 20 && a.y < 5; };
  const auto aimWith = [&](double maxPitch) {
    return Launcher({.rule = Rule::speed(25), .maxPitch = maxPitch * kDegree})
        .aim({}, MovingTarget{{40, 0}}, {.blocked = wall});
  };
  CHECK_THAT(pitchOf(aimWith(80)), WithinAbs(70.55, 1e-2));
  CHECK(aimWith(60).status == Status::blocked);
}

TEST_CASE("an up that is given counts under a slanted gravity, and one left out is against it") {
  LauncherOptions mortar{continuous({.gravity = {3, -10}}), Rule::pitch(60 * kDegree)};
  const auto pitch = [&] { return pitchOf(Launcher(mortar).aim({}, MovingTarget{{50, 0}})); };
  CHECK_THAT(pitch(), WithinAbs(60 + std::atan(0.3) / kDegree, 1e-9));
  mortar.up = {0, 1, 0};
  CHECK_THAT(pitch(), WithinAbs(60, 1e-9));
}

TEST_CASE("drag by axis is refused beside another drag that it would ignore") {
  Physics physics = engines::arcade({.damping = 50});
  CHECK(Launcher({physics}).error() == nullptr);
  physics.quadraticDrag = 0.01;
  CHECK(Launcher({physics}).error() != nullptr);
}

TEST_CASE("a trace has its points at equal times on the parabola") {
  std::vector<Vec3> points;
  Launcher({}).trace({{1, 2}, {3, 4}}, 2, 4, [&](const Vec3& point) { points.push_back(point); });
  REQUIRE(points.size() == 5);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double t = 0.5 * static_cast<double>(i);
    CHECK_THAT(points[i].x, WithinAbs(1 + 3 * t, 1e-12));
    CHECK_THAT(points[i].y, WithinAbs(2 + 4 * t - 4.905 * t * t, 1e-12));
  }
}

TEST_CASE("a number that is not finite or is past the limit is refused wherever it stands") {
  const double bad = GENERATE(std::nan(""), kUnlimited, -2e12);
  const Launcher bow({.rule = Rule::speed(20)});
  const MovingTarget target{{10, 0}};
  for (const Shot& shot :
       {bow.aim({bad}, target), bow.aim({}, MovingTarget{{10}, {0, bad}}),
        bow.aim({}, TurningTarget{{10}, {}, {bad}}), bow.aim({}, target, {.delay = bad}),
        bow.aim({}, PathTarget{}), Launcher({.barrel = bad}).aim({}, target)}) {
    CHECK(shot.status == Status::invalid);
  }
  CHECK(Launcher({.rule = Rule::speed(bad)}).error() != nullptr);
}

TEST_CASE("a bad row of a batch is invalid, and the others are still solved") {
  const std::array<double, 6> positions{10, 0, std::nan(""), 0, 50, 0};
  std::array<double, 6> velocity{};
  std::array<double, 3> time{};
  std::array<Status, 3> status{};
  Launcher({.rule = Rule::speed(20)})
      .aimMany({.rows = 3, .dimensions = 2, .position = positions.data()},
               {velocity.data(), time.data(), status.data()});
  CHECK(status == std::array{Status::hit, Status::invalid, Status::outOfRange});
  CHECK_THAT(velocity[0] * time[0], WithinAbs(10, 1e-9));
}
