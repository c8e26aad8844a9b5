// Flights under quadratic drag stride over an engine's steps, and must still end where those do.
#include "features/drag/air.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "oracle.hpp"

using namespace leadshot;
using namespace leadshot::testing;

TEST_CASE("rough and exact flights are as near to the game's own loop as the solver assumes") {
  const double dt = GENERATE(0.0, 1.0 / 20, 1.0 / 60, 1.0 / 1000);
  const double drag = GENERATE(1e-5, 0.002, 0.03);
  const Vec3 launch = GENERATE(Vec3{60, 10, 0}, Vec3{0.2, 40, 0}, Vec3{200, 200, 50});
  const double time = GENERATE(0.7, 9.01);
  const auto order = GENERATE(StepOrder::gravityDragMove, StepOrder::moveDragGravity);
  const Physics physics =
      dt == 0 ? continuous({.drag = 0.1, .quadraticDrag = drag})
              : stepped({.dt = dt, .keep = 1 - dt / 10, .order = order, .quadraticDrag = drag});
  const Place flown = fly({.launcher = {physics}}, exact(launch), time).value_or(Place{});
  CAPTURE(dt, drag, launch.x, time);

  const Air air(physics);
  const auto errorOf = [&](bool rough) {
    AirState<double> state{{}, launch};
    int budget = 100'000;
    while (air.advance(state, time, rough, budget)) {
    }
    return norm(exact(air.positionAt(state, time)) - flown.at) / (norm(launch) * time);
  };
  CHECK(errorOf(true) < Air::kRoughError);
  CHECK(errorOf(false) < 1e-7);
}
