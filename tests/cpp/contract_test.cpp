// Seeded scenarios, judged by the fuzzer's oracle.
#include "contract.hpp"

#include <catch2/catch_test_macros.hpp>
#include <random>

#include "generate.hpp"
#include "stage.hpp"

using namespace leadshot;
using namespace leadshot::testing;

namespace {

/// Calls `faultIn` with the random bytes of each seed.
void requireNoFault(unsigned seeds, FunctionRef<std::string(Draw&)> faultIn) {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    std::mt19937 random(seed);
    std::array<std::uint8_t, 600> bytes{};
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
    Draw draw(bytes);
    const std::string fault = faultIn(draw);
    CAPTURE(seed, fault);
    REQUIRE(fault.empty());
  }
}

}  // namespace

TEST_CASE("a planted shot is found again, in any physics, rule and units") {
  requireNoFault(3000, [](Draw& draw) { return faultInAim(plantedScenario(draw)); });
}

TEST_CASE("every Shot keeps its promises, at any magnitude and with any options") {
  requireNoFault(1500, [](Draw& draw) { return faultInAim(anyScenario(draw)); });
}

TEST_CASE("Shots keep their promises with legs, on a mount and with a given launch") {
  requireNoFault(1500, [](Draw& draw) { return faultInAim(equippedScenario(draw)); });
}

TEST_CASE("each row of aimMany has the bits of aim") {
  requireNoFault(200, [](Draw& draw) { return faultInBatch(plantedScenario(draw), draw); });
}

TEST_CASE("pick chooses as aim does over all pairs") {
  requireNoFault(300, [](Draw& draw) { return faultInCrowd(anyScenario(draw), draw); });
}

TEST_CASE("Shots and Flights keep their promises under forces, in a step and among surfaces") {
  requireNoFault(400, [](Draw& draw) { return faultInAim(intricateScenario(draw)); });
  requireNoFault(400, [](Draw& draw) { return faultInFollowing(intricateScenario(draw), draw); });
}

TEST_CASE("nothing gets into the solids of a level, at any magnitude") {
  requireNoFault(1500, [](Draw& draw) { return faultInLevel(draw); });
}

TEST_CASE("trace and positionAt follow the flight") {
  requireNoFault(100, [](Draw& draw) { return faultInFlight(plantedScenario(draw), draw); });
}

TEST_CASE("the oracle tells a true hit from one that is a little off") {
  Scenario scenario{.launcher = {.rule = Rule::speed(30)}, .position = {40, 0, 0}};
  Shot shot = Stage(scenario).aim();
  CHECK(faultInShot(scenario, shot).empty());

  SECTION("in its flight") {
    scenario.launcher.physics.gravity.y *= 1 + 1e-7;
    CHECK(faultInShot(scenario, shot) == "a hit misses");
  }
  SECTION("in its rule") {
    scenario.launcher.rule = Rule::pitch(std::asin(shot.direction.y) + 1e-7);
    CHECK(faultInShot(scenario, shot) == "a hit has another pitch");
  }
  SECTION("in its limits") {
    scenario.launcher.ceiling = shot.velocity.y * shot.velocity.y / (2 * 9.81) - 1e-5;
    CHECK(faultInShot(scenario, shot) == "a hit is above the ceiling");
  }
}
