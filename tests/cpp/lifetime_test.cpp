// What outlives what. The sanitized build turns each dangling reference here into a failure.
#include <catch2/catch_test_macros.hpp>
#include <functional>
#include <memory>
#include <vector>

#include "leadshot/leadshot.hpp"

using namespace leadshot;

namespace {

const Launcher kBow({.rule = Rule::speed(25)});
const MovingTarget kTarget{{40, 0}};

bool crossesBelow(const Vec3& a, const Vec3& b, double height) {
  return a.x < 20 && b.x >= 20 && a.y < height;
}

bool lobs(const AimOptions& options) {
  const Shot shot = kBow.aim({}, kTarget, options);
  return shot.hit() && shot.velocity.y > shot.velocity.x;
}

AimOptions behindWall(double height) {
  return {.blocked = [height](const Vec3& a, const Vec3& b) { return crossesBelow(a, b, height); }};
}

}  // namespace

TEST_CASE("options keep a temporary ray test alive") {
  const AimOptions high = behindWall(5);
  const AimOptions low = behindWall(1);
  CHECK(lobs(high));
  CHECK_FALSE(lobs(low));
}

TEST_CASE("a temporary that owns memory lives as long as any copy of the options") {
  auto height = std::make_shared<double>(5);
  const std::weak_ptr<double> watched = height;
  AimOptions copy;
  {
    const AimOptions options{.blocked = [kept = std::move(height)](const Vec3& a, const Vec3& b) {
      return crossesBelow(a, b, *kept);
    }};
    copy = options;
  }
  CHECK(lobs(copy));
  copy = {};
  CHECK(watched.expired());
}

TEST_CASE("a named ray test is referred to, so later changes to it count") {
  std::function<bool(const Vec3&, const Vec3&)> wall = [](const Vec3&, const Vec3&) {
    return false;
  };
  const AimOptions options{.blocked = wall};
  CHECK_FALSE(lobs(options));
  wall = [](const Vec3& a, const Vec3& b) { return crossesBelow(a, b, 5); };
  CHECK(lobs(options));
}

TEST_CASE("an empty FunctionRef is no ray test") {
  const FunctionRef<bool(const Vec3&, const Vec3&)> none;
  CHECK(kBow.aim({}, kTarget, {.blocked = none}).hit());
}

TEST_CASE("a target keeps a temporary function alive") {
  const Target target =
      FunctionTarget{[places = std::vector<Vec3>{{40, 0}}](double) { return places.front(); }};
  CHECK(kBow.aim({}, target).impact == Vec3{40, 0});
}

TEST_CASE("an empty path has no length, and lies at the origin") {
  const Path path;
  CHECK(path.length() == 0);
  CHECK(path.at(3) == Vec3{});
}
