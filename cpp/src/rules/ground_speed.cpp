// A fixed horizontal part of the launch speed.
#include "rules/cone_rule.hpp"

namespace leadshot {
namespace {

/// The launch with this heading and this upward velocity.
Aim rising(const Problem& problem, const Vec3& direction, double rise) {
  const Vec3& up = problem.setup.up;
  const Vec3 launch = headingOf(direction, up) * problem.setup.options.rule.value + up * rise;
  return {unitOr(launch, direction), length(launch)};
}

class GroundSpeedRule final : public ConeRule {
 public:
  double typicalSpeed(const detail::Setup& setup, double /*distance*/) const override {
    return setup.options.rule.value;
  }

  detail::KernelPlan kernel(const detail::Setup& setup) const override {
    if (setup.options.barrel > 0) return {};
    return {.kind = detail::Kernel::cone, .side = 1, .speed = setup.options.rule.value};
  }

  double speedAlong(const detail::Setup& setup, const Vec3& direction) const override {
    return setup.options.rule.value / length(across(direction, setup.up));
  }
  LEADSHOT_ONLY_WITH(shooting)
  PitchSpan pitchSpan(const detail::Setup& setup, double topSpeed) const override {
    const double level = setup.options.rule.value;
    // Rounding must not take the steepest past the top speed.
    const double rise = sqrt(greater(0.0, topSpeed * topSpeed * (1 - 1e-9) - level * level));
    return {-atan2(rise, level), atan2(rise, level)};
  }

  Aim obey(const Problem& problem, const Aim& aim) const override {
    return rising(problem, aim.direction, dot(aim.direction, problem.setup.up) * aim.speed);
  }

  LEADSHOT_ONLY_WITH(limits)
  Aim slowedTo(const Problem& problem, double /*time*/, const Aim& aim,
               double speed) const override {
    const double level = problem.setup.options.rule.value;
    const double rise = sqrt(greater(0.0, speed * speed - level * level));
    return {rising(problem, aim.direction, dot(aim.direction, problem.setup.up) < 0 ? -rise : rise)
                .direction,
            speed};
  }

  LEADSHOT_ONLY_WITH(range)
  SweptLaunch sweep(const Sweep& sweep, double share, bool /*rough*/) const override {
    // Evenly near level, and in equal factors far from it.
    const double factor = exp(kLn2 * 48 * (share - 0.5));
    return {rising(sweep.problem, sweep.heading,
                   sweep.problem.setup.options.rule.value * (factor - 1 / factor) / 4)};
  }

  Cone cone(const Problem& problem) const override {
    return groundSpeedCone(problem, problem.setup.options.rule.value);
  }
};

}  // namespace

const LaunchRule& groundSpeedRule() {
  static constexpr GroundSpeedRule kRule;
  return kRule;
}

}  // namespace leadshot
