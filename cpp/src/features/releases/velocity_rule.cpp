// A launch that is given whole. The search among launches chooses its moment and its controls.
#include "core/launch_rule.hpp"
#include "core/message.hpp"
#include "features/releases/moments.hpp"
#include "setup/setup.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

/// A drop points down.
Aim givenIn(const detail::Setup& setup) {
  const Vec3& launch = setup.options.rule.launch;
  return {unitOr(launch, Vec3{} - setup.up), length(launch)};
}

class VelocityRule final : public LaunchRule {
 public:
  bool accepts(double /*value*/) const override { return true; }

  const char* prepare(detail::Setup& setup) const override {
    setup.solver = detail::Solver::amongLaunches;
    setup.isLaunchGiven = true;
    // No gap has shown where the hits are.
    setup.samplesPerAxis = greater(setup.samplesPerAxis, kSamplesOfKnownForces);
    const auto [direction, speed] = givenIn(setup);
    const Shot shot{.velocity = direction * speed, .direction = direction, .speed = speed};
    int budget = kReserveBudget;
    const auto breaks = [&](Breach limit) { return excessOver(setup, shot, limit, budget) > 0; };
    const bool isForbidden =
        speed > lesser(setup.options.maxSpeed, speedCapAlong(setup, direction)) ||
        breaks(Breach::tooFlat) || breaks(Breach::tooSteep) || breaks(Breach::groundSpeed) ||
        breaks(Breach::upSpeed);
    return isForbidden ? message("the rule velocity must keep the limits on speed and pitch")
                       : nullptr;
  }

  double typicalSpeed(const detail::Setup& setup, double /*distance*/) const override {
    return givenIn(setup).speed;
  }

  Aim guess(const Problem& problem, const Aim& /*aim*/) const override {
    return givenIn(problem.setup);
  }
  Aim obey(const Problem& problem, const Aim& /*aim*/) const override {
    return givenIn(problem.setup);
  }

  /// They are only seeds.
  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override {
    if (problem.isSteady()) forEachMoment(problem, givenIn(problem.setup), arc, visit);
    return {};
  }
};

}  // namespace

const LaunchRule& velocityRule() {
  static constexpr VelocityRule kRule;
  return kRule;
}

}  // namespace leadshot
