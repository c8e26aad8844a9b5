// A fixed launch speed.
#include "rules/cone_rule.hpp"

namespace leadshot {
namespace {

class SpeedRule final : public ConeRule {
 public:
  double typicalSpeed(const detail::Setup& setup, double /*distance*/) const override {
    return setup.options.rule.value;
  }
  detail::KernelPlan kernel(const detail::Setup& setup) const override {
    return {.kind = detail::Kernel::fixedSpeed, .speed = setup.options.rule.value};
  }
  bool fixesSpeed() const override { return true; }

  double speedAlong(const detail::Setup& setup, const Vec3& /*direction*/) const override {
    return setup.options.rule.value;
  }

  Cone cone(const Problem& problem) const override {
    return speedCone(problem, problem.setup.options.rule.value);
  }
};

}  // namespace

const LaunchRule& speedRule() {
  static constexpr SpeedRule kRule;
  return kRule;
}

}  // namespace leadshot
