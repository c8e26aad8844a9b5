#include "pipeline/setup.hpp"

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"

namespace leadshot {
namespace {

bool within(double value, double low, double high = kMaxMagnitude) {
  return value >= low && value <= high;
}
bool positive(double value) { return value > 0 && value <= kMaxMagnitude; }
bool positiveOrUnlimited(double value) { return positive(value) || value == kUnlimited; }

bool isValid(const Physics& physics) {
  const auto& [keep, slowdown] = physics.axisDrag;
  const auto each = [](const Vec3& v, double high) {
    return within(v.x, 0, high) && within(v.y, 0, high) && within(v.z, 0, high);
  };
  const LinearStep& step = physics.step;
  const bool stepping = physics.dt == 0
                            ? !physics.axisDrag.acts()
                            : within(physics.dt, 1e-12) && step.keep > 0 && step.keep <= 1 &&
                                  step.move > 0 && std::isfinite(step.move + step.kick + step.drop);
  return stepping && inBounds(physics.gravity) && inBounds(physics.wind) &&
         within(physics.drag, 0) && within(physics.quadraticDrag, 0) && physics.speedCap > 0 &&
         each(keep, 1) && each(slowdown, kMaxMagnitude);
}

bool isGiven(const Vec3& up) {
  return up != kAgainstGravity || !std::signbit(up.x) || std::signbit(up.z);
}

const char* errorIn(const LauncherOptions& options) {
  const auto& [kind, value] = options.rule;
  if (!isValid(options.physics)) return "physics has a value outside its range";
  if (options.physics.axisDrag.acts() &&
      (options.physics.quadraticDrag > 0 || options.physics.step.keep < 1)) {
    return "physics.axisDrag excludes quadraticDrag, and a step.keep below 1";
  }
  const LaunchRule* rule = ruleFor(kind);
  if (rule == nullptr || !rule->accepts(value)) return "rule has a value outside its range";
  if (!positiveOrUnlimited(options.maxSpeed)) return "maxSpeed must be positive";
  if (!positiveOrUnlimited(options.maxTime)) return "maxTime must be positive";
  if (!positiveOrUnlimited(options.turnRate)) return "turnRate must be positive";
  if (!within(options.barrel, 0)) return "barrel must not be negative";
  if (!inBounds(options.inherit)) return "inherit must be finite";
  if (!within(options.ceiling, 0, kUnlimited)) return "ceiling must not be negative";
  if (!inBounds(options.up) || options.up == Vec3{}) return "up must have a direction";
  if (!within(options.minPitch, -kStraightUp, options.maxPitch) || options.maxPitch > kStraightUp) {
    return "minPitch and maxPitch must be in order, and within a quarter turn of level";
  }
  return nullptr;
}

}  // namespace

detail::Setup setupOf(const LauncherOptions& options) {
  detail::Setup setup;
  setup.options = options;
  setup.error = errorIn(options);
  if (setup.error != nullptr) return setup;

  const Physics& physics = options.physics;
  setup.flight = linearPartOf(physics);
  setup.gravity = length(physics.gravity);
  setup.up = unitOr(options.up, {});
  if (!isGiven(options.up)) setup.up = unitOr(Vec3{} - physics.gravity, {0, 1, 0});
  setup.model = &modelFor(physics);
  setup.rule = ruleFor(options.rule.kind);
  setup.hasKernel = setup.model->traits.fitsKernels && setup.rule->fixesSpeed();
  setup.clampsLaunch = options.minPitch > -kStraightUp || options.maxPitch < kStraightUp ||
                       lesser(options.maxSpeed, physics.speedCap) < options.rule.value;
  setup.limited =
      setup.clampsLaunch || options.ceiling < kUnlimited || physics.speedCap < kUnlimited;
  setup.error = setup.rule->prepare(setup);
  return setup;
}

bool isValid(const AimOptions& options) {
  const auto& previous = options.previous;
  const auto& skill = options.skill;
  return inBounds(options.shooterVelocity) && within(options.delay, 0) &&
         within(options.blockedTolerance, 0) &&
         (!options.facing || (inBounds(*options.facing) && *options.facing != Vec3{})) &&
         (!previous || (inBounds(previous->direction) && within(previous->time, 0, kUnlimited))) &&
         (!skill || (within(skill->hitChance, 0, 1) && positive(skill->radius) &&
                     std::isfinite(skill->seed)));
}

}  // namespace leadshot
