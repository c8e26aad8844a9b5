// A fixed horizontal part of the launch speed.
#include "pipeline/limits.hpp"
#include "rules/cone_rule.hpp"

namespace leadshot {
namespace {

class GroundSpeedRule final : public ConeRule {
 public:
  double typicalSpeed(const detail::Setup& setup, double /*distance*/) const override {
    return setup.options.rule.value;
  }
  double leastSpeed(const detail::Setup& setup) const override { return setup.options.rule.value; }

  Aim obey(const Problem& problem, const Aim& aim) const override {
    const Vec3& up = problem.setup.up;
    const Vec3 launch = withPitch(aim.direction, up, 0) * problem.setup.options.rule.value +
                        up * (dot(aim.direction, up) * aim.speed);
    return {unitOr(launch, aim.direction), length(launch)};
  }

  Cone cone(const Problem& problem) const override {
    const LauncherOptions& options = problem.setup.options;
    return {.up = problem.setup.up,
            .sideHorizontal = 1,
            .speed = options.rule.value,
            .barrelCut = options.barrel};
  }
};

}  // namespace

const LaunchRule& groundSpeedRule() {
  static constexpr GroundSpeedRule kRule;
  return kRule;
}

}  // namespace leadshot
