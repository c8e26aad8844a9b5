// What the calls promise of each other.
#include <algorithm>

#include "contract.hpp"
#include "generate.hpp"
#include "stage.hpp"

namespace leadshot::testing {
namespace {

/// Of the game's target function and ray test, by one aim() and one aimAll().
constexpr long kMaxCalls = 3'000'000;

/// Whether a hit that exists must be found, and not just never be ruled out.
bool isComplete(const Scenario& scenario) {
  return scenario.hasClosedForm() && scenario.form != Form::function;
}

std::string faultInPlanted(const Scenario& scenario, double time, const Shot& shot,
                           const ShotList& all) {
  if (shot.status == Status::outOfRange) return "a planted shot is called out of range";
  if (shot.status == Status::tooClose || !isComplete(scenario)) return "";
  const bool found = std::ranges::any_of(all.shots(), [&](const Shot& hit) {
    return scenario.launcher.rule.kind == Rule::Kind::leastSpeed ||
           std::abs(hit.time - time) < 1e-4 * time;
  });
  return found || all.count == kMaxShots ? "" : "a planted shot is lost";
}

}  // namespace

std::string faultInAim(const Scenario& scenario) {
  const Stage stage(scenario);
  const Shot shot = stage.aim();
  if (std::string fault = faultInShot(scenario, shot); !fault.empty()) return "aim: " + fault;

  if (stage.game.flights > scenario.launcher.physics.maxFlights) return "aim: past maxFlights";

  const ShotList all = stage.aimAll();
  double landing = 0;
  for (const Shot& hit : all.shots()) {
    if (!hit.hit() || hit.delay + hit.time < landing) return "aimAll: not hits in their order";
    if (std::string fault = faultInShot(scenario, hit); !fault.empty()) return "aimAll: " + fault;
    landing = hit.delay + hit.time;
  }
  // A search among launches can spend its work in other ways for the two.
  const bool agrees = !scenario.isOpaque() && scenario.launcher.physics.isBallistic() &&
                      scenario.launcher.rule.kind != Rule::Kind::velocity;
  if (agrees && shot.status == Status::outOfRange && all.count > 0)
    return "aimAll: a hit out of range";
  if (stage.game.calls > kMaxCalls) return "too many calls into the game";
  if (stage.game.sawRubbish) return "a cast is asked about a point that is not finite";
  return scenario.planted ? faultInPlanted(scenario, *scenario.planted, shot, all) : "";
}

std::string faultInFlight(const Scenario& scenario, Draw& draw) {
  const Stage stage(scenario);
  if (!(stage.launcher.range(scenario.position.y) >= 0)) return "range: not a distance";
  const Shot shot = stage.aim();
  if (!shot.hit()) return "";

  const Launch launch{{}, shot.velocity};
  const std::size_t segments = 1 + draw.below(8);
  std::vector<Vec3> points;
  stage.launcher.trace(launch, shot.time, segments, [&](const Vec3& p) { points.push_back(p); });
  if (points.size() != segments + 1 || points.front() != Vec3{}) return "trace: wrong points";
  const auto flown = fly(scenario, exact(shot.velocity), shot.time);
  if (!flown) return "";
  const Real tolerance = (scenario.hasClosedForm() ? 1e-9L : 1e-6L) * std::max(1.0L, flown->terms);
  const auto strays = [&](const Vec3& p) { return !(norm(exact(p) - flown->at) <= tolerance); };
  if (strays(points.back())) return "trace: off the flight";
  return strays(stage.launcher.positionAt(launch, shot.time)) ? "positionAt: off the flight" : "";
}

std::string faultInAnyCall(std::span<const std::uint8_t> bytes) {
  Draw draw(bytes);
  const int call = draw.below(32);
  if (call >= 16 && call < 20) return faultInLevel(draw);
  if (call >= 12 && call < 16) return faultInAim(equippedScenario(draw));
  const int kind = draw.below(5);
  const Scenario scenario = kind == 4   ? plantedScenario(draw)
                            : kind >= 2 ? intricateScenario(draw)
                                        : anyScenario(draw);
  if (call == 31) return faultInFlight(scenario, draw);
  if (call >= 28) return faultInBatch(scenario, draw);
  if (call >= 25) return faultInCrowd(scenario, draw);
  return call >= 20 ? faultInFollowing(scenario, draw) : faultInAim(scenario);
}

}  // namespace leadshot::testing
