// The search among launches: on plain functions, and as a Search.
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "features/shooting/multistart.hpp"
#include "leadshot/leadshot.hpp"

using namespace leadshot;
using Catch::Approx;

namespace {

/// The last hit within 300 tries, where a point misses by `missAt`.
template <class Function>
std::optional<VecN> lastRoot(Multistart& search, const Box& box, const Function& missAt) {
  const auto sampleAt = [&](int index) {
    VecN point;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const double share = std::fmod(index * (axis == 0 ? 0.7548 : 0.5698), 1.0);
      point[axis] = box.low[axis] + share * (box.high[axis] - box.low[axis]);
    }
    return point;
  };
  std::optional<VecN> root;
  for (int tries = 0; tries < 300 && !(root && search.isIdle()); ++tries) {
    const VecN point = search.ask(box, kUnlimited, sampleAt).point;
    REQUIRE(length(box.clamped(point) - point) == 0);
    Outcome outcome{{Pass{.point = point, .place = point, .time = 1, .residuals = missAt(point)}},
                    1};
    Pass& pass = outcome.passes[0];
    pass.grade = pass.miss() < 1e-9 ? Grade::centre : Grade::allowed;
    if (pass.grade == Grade::centre && (!root || point[1] < (*root)[1])) root = point;
    search.tell(box, outcome);
  }
  return root;
}

const std::array kFloor{Surface{.normal = {0, 1, 0}, .restitution = 0.6, .friction = 0.2}};

}  // namespace

TEST_CASE("the search finds the one root in its box, past a jump") {
  Multistart search;
  const auto root = lastRoot(search, {{0, 0}, {2, 2}}, [](const VecN& p) {
    return Residuals{p[0] * p[0] - 2 + (p[0] < 1 ? 1.2 : 0), p[1] - p[0] + 1};
  });
  REQUIRE(root);
  CHECK(root.value_or(VecN{})[0] == Approx(std::sqrt(2.0)));
}

TEST_CASE("a descent follows a curve of roots to its lowest point") {
  Multistart search;
  search.descentAxis = 1;
  const auto root = lastRoot(search, {{-1, 0}, {1, 2}}, [](const VecN& p) {
    return Residuals{p[1] - 0.5 - (p[0] - 0.3) * (p[0] - 0.3)};
  });
  CHECK(root.value_or(VecN{})[1] == Approx(0.5).margin(1e-3));
}

TEST_CASE("a copy of a Search outlives its launcher, and ends with the bits of aim") {
  const LauncherOptions options{.physics = colliding(stepped({}), {.surfaces = kFloor}),
                                .rule = Rule::time(2.5),
                                .maxSpeed = 16};
  const MovingTarget target{{12, 0.5, 5}};
  Search first = Launcher(options).search({0, 1.5}, target, {.radius = 1});
  CHECK_FALSE(first.run(10));
  CHECK(first.flights() == 10);
  Search second = first;
  while (!second.run(7)) {
  }
  const Shot shot = Launcher(options).aim({0, 1.5}, target, {.radius = 1});
  CHECK(shot.hit());
  CHECK(second.shot().velocity == shot.velocity);
  CHECK(first.flights() == 10);
}

TEST_CASE("a Search with bad input is done and invalid") {
  const Search search = Launcher({.rule = Rule::speed(9)}).search({}, MovingTarget{{NAN}});
  CHECK(search.done());
  CHECK(search.shot().status == Status::invalid);
}

TEST_CASE("accept and a ray test with times each choose the other arc") {
  const Launcher bow({.rule = Rule::speed(25)});
  const MovingTarget target{{40, 0}};
  const Shot high = bow.aim({}, target, {.arc = Arc::high});
  CHECK(bow.aim({}, target, {.accept = [](const Shot& shot) { return shot.time > 3; }}).time ==
        high.time);
  const auto shutter = [](const Vec3& a, const Vec3& b, double /*t0*/, double t1) {
    return a.x < 20 && b.x >= 20 && t1 < 2;
  };
  CHECK(bow.aim({}, target, {.blocked = shutter}).time == high.time);
  CHECK(bow.aim({}, target, {.delay = 2, .blocked = shutter}).time < 2);
}
