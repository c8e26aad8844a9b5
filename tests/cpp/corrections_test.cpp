// Slides, stepped targets, floors and recordings, through the C++ API.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <vector>

#include "leadshot/leadshot.hpp"

using namespace leadshot;
using Catch::Matchers::WithinAbs;

namespace {

constexpr Vec3 kThrow{12, 6, 0};

std::vector<Vec3> recordingOf(double dt, double gravity, double fallGravity = 1) {
  std::vector<Vec3> positions{{0, 1, 0}};
  for (Vec3 v = kThrow; positions.size() <= 120;) {
    v.y += gravity * (v.y < 0 ? fallGravity : 1) * dt;
    positions.push_back(positions.back() + v * dt);
  }
  return positions;
}

}  // namespace

TEST_CASE("a long slide in steps fits the usual room") {
  const std::array floor{Surface{{}, {0, 1, 0}, GENERATE(0.0, 0.6)}};
  FlightBuffer room;
  const Flight flight = fly(colliding(stepped({}), {floor}), {{0, 1, 0}, {2, 0, 0}}, 120, room);
  REQUIRE(flight.error() == nullptr);
  CHECK(flight.end() == FlightEnd::time);
  CHECK_THAT(flight.position().x, WithinAbs(240, 1e-6));
}

TEST_CASE("a stepped target lands on a floor that is a point, and a wrong sign is refused") {
  const Launcher bow({.physics = stepped({.gravity = {0, 1000, 0}}), .rule = Rule::time(1)});
  const MovingTarget faller{{400, 300, 0}, {}, {0, 1000, 0}};
  CHECK_THAT(bow.aim({}, faller).impact.y, WithinAbs(300 + 1000 * 61.0 / 120, 1e-9));
  CHECK(bow.aim({}, faller, {.targetFloorPoint = Vec3{0, 500, 0}}).impact.y == 500);
  CHECK(bow.aim({}, faller, {.targetFloor = -500}).impact.y == 500);
  CHECK(bow.aim({}, faller, {.targetFloor = 500}).status == Status::invalid);
  CHECK(bow.aim({}, faller, {.targetFloor = -500, .targetFloorPoint = Vec3{}}).status ==
        Status::invalid);
}

TEST_CASE("options that would do nothing are refused") {
  CHECK(Launcher({.rule = Rule::apex(3), .up = {0, -1, 0}}).error() != nullptr);
  const auto cast = [](const Vec3& /*a*/, const Vec3& /*b*/) { return std::optional<CastHit>(); };
  const Physics round = colliding(continuous(), {.cast = cast, .radius = 1});
  CHECK(Launcher({.physics = round, .rule = Rule::time(1)}).error() != nullptr);
}

TEST_CASE("calibration gives the dt or gravity that contradicts the one given") {
  const std::vector<Vec3> slower = recordingOf(0.02, -9.81);
  const Calibration slow = calibrate({.velocity = kThrow, .positions = slower});
  CHECK(slow.verdict == Calibration::Verdict::wrongDt);
  CHECK_THAT(slow.dt, WithinAbs(0.02, 1e-9));
  const std::vector<Vec3> heavier = recordingOf(1.0 / 60, -10);
  const Calibration heavy = calibrate({.velocity = kThrow, .positions = heavier});
  CHECK(heavy.verdict == Calibration::Verdict::wrongGravity);
  CHECK_THAT(heavy.gravity.y, WithinAbs(-10, 1e-9));
}

TEST_CASE("a miss is explained by the options that differ") {
  using enum Explanation::Verdict;
  const Physics physics = stepped({});
  CHECK(explain(physics, kThrow, recordingOf(1.0 / 60, -9.81)).verdict == matches);
  const Explanation found = explain(physics, kThrow, recordingOf(0.02, -9.81, 2));
  CHECK(found.verdict == differs);
  CHECK(found.isReproduced);
  CHECK((found.blames(Cause::dt) && found.blames(Cause::fallGravity)));
  CHECK_FALSE(found.blames(Cause::gravity));
  CHECK_THAT(found.seen.fallGravity, WithinAbs(2, 1e-6));
  CHECK(explain(physics, kThrow, {}).verdict == invalid);
}

TEST_CASE("a recording of any numbers is explained without harm") {
  const double odd = GENERATE(0.0, 1e-300, 1e12, -1e12, kUnlimited);
  const Physics physics = GENERATE(continuous({.quadraticDrag = 0.1}), stepped({.dt = 1e-12}));
  std::vector<Vec3> positions = recordingOf(0.02, -9.81);
  positions.resize(12);
  positions[GENERATE(0, 1, 11)].y = odd;
  for (const Vec3& velocity : {kThrow, Vec3{}, Vec3{odd, odd, 0}})
    CHECK(explain(physics, velocity, positions).verdict != Explanation::Verdict::matches);
}
