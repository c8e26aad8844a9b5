// Following a flight, and aiming among surfaces.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <vector>

#include "leadshot/leadshot.hpp"
#include "oracle.hpp"

using namespace leadshot;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using leadshot::testing::norm;

namespace {

constexpr double kDt = 1.0 / 60;
constexpr std::array kFloor{Surface{{}, {0, 1, 0}, 0.7, 0.1}};

/// A game's loop over kFloor.
Vec3 bounceUntil(const Launch& launch, double time) {
  Vec3 p = launch.origin;
  Vec3 v = launch.velocity;
  for (int step = 0; step * kDt < time - 1e-12; ++step) {
    double left = std::fmin(kDt, time - step * kDt);
    v.y -= 9.81 * kDt;
    if (p.y + v.y * left < 0) {
      const double before = p.y / -v.y;
      p = p + v * before;
      v = {v.x * 0.9, v.y * -0.7, v.z * 0.9};
      left -= before;
    }
    p = p + v * left;
  }
  return p;
}

std::optional<CastHit> castFloor(const Vec3& a, const Vec3& b) {
  if (b.y >= 0 || a.y < -1e-9) return std::nullopt;
  return CastHit{std::fmax(0.0, a.y / (a.y - b.y)), {0, 1, 0}, 0.7, 0.1};
}

}  // namespace

TEST_CASE("a Pong ball ends at the paddle's line") {
  const std::array court{Surface{{}, {0, 1, 0}, 1}, Surface{{0, 1000, 0}, {0, -3, 0}, 1},
                         Surface{{1000, 0, 0}, {-1, 0, 0}}};
  FlightBuffer room;
  const Flight ball = fly(colliding(stepped({.dt = 1, .gravity = {}}), {court, {}, 10}),
                          {{100, 500, 0}, {5, 7, 0}}, 1000, room);
  REQUIRE(ball.error() == nullptr);
  CHECK(ball.end() == FlightEnd::contact);
  CHECK_THAT(ball.time(), WithinAbs(178, 1e-9));
  CHECK(norm(ball.position() - Vec3{990, 234, 0}) < 1e-9);
  CHECK(norm(ball.velocity() - Vec3{5, -7, 0}) < 1e-12);
  REQUIRE(ball.contacts().size() == 2);
  CHECK(ball.contacts()[0].surface == 1);

  std::vector<Vec3> points;
  ball.trace(4, [&](const Vec3& point) { points.push_back(point); });
  REQUIRE(points.size() == 5);
  CHECK(norm(points[2] - Vec3{450, 990, 0}) < 1e-9);

  const NearestPass pass = ball.closest(MovingTarget{{450, 995, 0}});
  CHECK_THAT(pass.time, WithinAbs(70, 1e-9));
  CHECK(norm(pass.offset - Vec3{0, 5, 0}) < 1e-9);
}

TEST_CASE("planes and a cast are flown, and aimed among, as a game's loop does it") {
  const auto cast = [](const Vec3& a, const Vec3& b) { return castFloor(a, b); };
  const Collisions collisions = GENERATE(0, 1) == 0 ? Collisions{kFloor} : Collisions{{}, cast};
  const Physics physics = colliding(stepped({.dt = kDt}), collisions);
  const Launch launch{{0, 1, 0}, {4, 6, 1}};
  FlightBuffer room;
  CHECK(norm(fly(physics, launch, 3.3, room).position() - bounceUntil(launch, 3.3)) < 1e-9);
  CHECK(fly(physics, launch, 60, room).end() == FlightEnd::rest);

  // No free flight at this speed gets so far, and none is there when the fuse ends.
  const MovingTarget runner{{13, 0.5, 2}, {0.3, 0, 0}};
  const Rule rule = GENERATE(Rule::speed(10), Rule::time(3));
  const Launcher arm({.physics = physics, .rule = rule, .maxSpeed = 10, .maxTime = 4});
  const Shot shot = arm.aim({0, 1, 0}, runner);
  REQUIRE(shot.hit());
  const Vec3 end = bounceUntil({shot.origin, shot.velocity}, shot.time);
  CHECK(norm(end - runner.position - runner.velocity * shot.time) < 3e-5);
}

TEST_CASE("a Flight is a target until it ends") {
  const std::array ground{Surface{{}, {0, 1, 0}}};
  FlightBuffer room;
  const Flight shell = fly(colliding(continuous(), {ground}), {{80, 0, 0}, {-15, 20, 0}}, 30, room);
  const Launcher gun({.rule = Rule::speed(40)});
  const Shot shot = gun.aim({}, shell);
  REQUIRE(shot.hit());
  // Both fall alike, so they meet as two straight flights do.
  CHECK(norm(shot.velocity * shot.time - Vec3{80, 0, 0} - Vec3{-15, 20, 0} * shot.time) < 1e-7);
  CHECK(gun.aimAll({}, shell).shots().size() == 1);
  CHECK_FALSE(gun.aim({}, shell, {.delay = 5}).hit());
}

TEST_CASE("a flight that cannot be flown says why") {
  const Launch launch{{0, 1, 0}, {4, 6, 0}};
  const Physics bouncy = colliding(continuous(), {kFloor});
  const auto rubbish = [](const Vec3&, const Vec3&) {
    return std::optional{CastHit{2, {0, 1, 0}}};
  };
  const std::array noNormal{Surface{}};
  FlightBuffer room;
  FlightBuffer<3, 1> small;
  CHECK_THAT(fly(bouncy, launch, 9, small).error(), ContainsSubstring("room"));
  CHECK_THAT(fly(bouncy, launch, -1, room).error(), ContainsSubstring("maxTime"));
  CHECK_THAT(fly(bouncy, {{NAN, 0, 0}, {}}, 1, room).error(), ContainsSubstring("launch"));
  CHECK_THAT(fly(colliding(bouncy, {kFloor}), launch, 1, room).error(),
             ContainsSubstring("physics"));
  CHECK_THAT(fly(colliding(continuous(), {noNormal}), launch, 1, room).error(),
             ContainsSubstring("collisions"));
  CHECK_THAT(fly(colliding(continuous(), {{}, rubbish}), launch, 1, room).error(),
             ContainsSubstring("cast"));
  CHECK_THAT(Launcher({.physics = bouncy, .rule = Rule::speed(9)}).error(),
             ContainsSubstring("maxTime"));

  const Flight none;
  CHECK(std::isnan(none.positionAt(0).x));
  CHECK(std::isnan(none.closest(MovingTarget{}).distance));
  CHECK(Launcher({.rule = Rule::speed(9)}).aim({}, none).status == Status::invalid);
}
