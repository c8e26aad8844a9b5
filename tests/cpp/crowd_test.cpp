#include <catch2/catch_test_macros.hpp>
#include <cstdint>
#include <utility>
#include <vector>

#include "leadshot/leadshot.hpp"

using namespace leadshot;

namespace {

/// Spread over [−size, size) in no order.
std::vector<double> scattered(std::size_t count, double size, std::size_t stride) {
  std::vector<double> values(count);
  for (std::size_t i = 0; i < count; ++i)
    values[i] = size * (static_cast<double>(i * stride % 1009) / 504.5 - 1);
  return values;
}

struct Shots {
  explicit Shots(std::size_t rows)
      : velocity(2 * rows), time(rows), delay(rows), status(rows), target(rows) {}

  BatchResult result() { return {velocity.data(), time.data(), status.data(), delay.data()}; }
  bool holds(std::size_t row, const Shot& shot) const {
    return status[row] == shot.status && time[row] == shot.time &&
           Vec3{velocity[2 * row], velocity[2 * row + 1], 0} == shot.velocity;
  }

  std::vector<double> velocity, time, delay;
  std::vector<Status> status;
  std::vector<std::int32_t> target;
};

}  // namespace

TEST_CASE("aimMany takes split columns, delays and facings") {
  constexpr std::size_t kRows = 600;
  const std::vector<double> x = scattered(kRows, 60, 37);
  const std::vector<double> y = scattered(kRows, 9, 91);
  const std::vector<double> delay(kRows, 0.25);
  const Launcher turret({.rule = Rule::speed(22), .turnRate = 2});
  const SplitColumns split{
      .position = {x.data(), y.data()}, .velocity = {y.data()}, .facing = {y.data(), x.data()}};
  Shots shots(kRows);
  turret.aimMany({.rows = kRows, .dimensions = 2, .delay = delay.data(), .split = &split},
                 shots.result());
  for (std::size_t row = 0; row < kRows; ++row) {
    const Shot shot = turret.aim({}, MovingTarget{{x[row], y[row], 0}, {y[row], 0, 0}},
                                 {.delay = 0.25, .facing = Vec3{y[row], x[row], 0}});
    REQUIRE(shots.holds(row, shot));
    REQUIRE(shots.delay[row] == shot.delay);
  }
}

TEST_CASE("pick gives what aim gives over all pairs") {
  constexpr std::size_t kRows = 270;
  constexpr std::size_t kCreeps = 300;
  constexpr double kRange = 20;
  std::array<Waypoint, 3> points{{{{-60, 0, 0}}, {{0, 9, 0}}, {{60, -5, 0}}}};
  Path road = measurePath(points, points.size());
  road.exit = true;
  const std::vector<double> from = scattered(2 * kRows, 35, 211);
  const std::vector<double> distance = scattered(kCreeps, 130, 53);
  const std::vector<double> speed = scattered(kCreeps, 6, 401);
  const Launcher bow({.rule = Rule::speed(15)});
  for (const double* priority : {speed.data(), static_cast<const double*>(nullptr)}) {
    Shots shots(kRows);
    bow.pick({.batch = {.rows = kRows,
                        .dimensions = 2,
                        .from = from.data(),
                        .path = &road,
                        .distance = distance.data(),
                        .speed = speed.data()},
              .targetRows = kCreeps,
              .range = kRange,
              .priority = priority},
             {shots.target.data(), shots.result()});
    std::size_t hits = 0;
    for (std::size_t row = 0; row < kRows; ++row) {
      const Vec3 tower{from[2 * row], from[2 * row + 1], 0};
      Shot best{.status = Status::outOfRange};
      std::int32_t chosen = -1;
      for (std::int32_t creep = 0; std::cmp_less(creep, kCreeps); ++creep) {
        const Vec3 offset = road.at(distance[creep]) - tower;
        if (dot(offset, offset) > kRange * kRange) continue;
        const Shot shot = bow.aim(tower, PathTarget{&road, distance[creep], speed[creep]});
        const bool better = chosen < 0 || (priority != nullptr ? priority[creep] > priority[chosen]
                                                               : shot.time < best.time);
        if (!shot.hit() || !better) continue;
        best = shot;
        chosen = creep;
      }
      REQUIRE(shots.target[row] == chosen);
      REQUIRE(shots.holds(row, best));
      hits += best.hit() ? 1 : 0;
    }
    CHECK(hits > kRows / 3);
  }
}
