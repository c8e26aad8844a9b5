// A fixed launch speed.
#include "rules/cone_rule.hpp"

namespace leadshot {
namespace {

class SpeedRule final : public ConeRule {
 public:
  double typicalSpeed(const detail::Setup& setup, double /*distance*/) const override {
    return setup.options.rule.value;
  }
  double pointBlankSpeed(const detail::Setup& setup) const override {
    return setup.options.rule.value;
  }
  detail::KernelPlan kernel(const detail::Setup& setup) const override {
    return {.kind = detail::Kernel::fixedSpeed, .speed = setup.options.rule.value};
  }
  bool fixesSpeed() const override { return true; }

  double excessOf(Trajectory& flight, const Aim& aim, double /*time*/) const override {
    return shareOff(aim.speed, flight.setup.options.rule.value);
  }

  Aim obey(const Problem& problem, const Aim& aim) const override {
    return {aim.direction, problem.setup.options.rule.value};
  }

  SweptLaunch sweep(const Sweep& sweep, double share, bool /*rough*/) const override {
    return {obey(sweep.problem, {sweep.directionAt(share), 0})};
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
