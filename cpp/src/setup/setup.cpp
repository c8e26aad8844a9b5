#include "setup/setup.hpp"

#include "core/hooks.hpp"
#include "core/level_hooks.hpp"
#include "core/message.hpp"
#include "core/mounting.hpp"
#include "flight/step_order.hpp"

namespace leadshot {
namespace {

bool within(double value, double low, double high = kMaxMagnitude) {
  return value >= low && value <= high;
}
bool positive(double value) { return value > 0 && value <= kMaxMagnitude; }
bool positiveOrUnlimited(double value) { return positive(value) || value == kUnlimited; }

bool each(const Vec3& v, double low, double high) {
  return within(v.x, low, high) && within(v.y, low, high) && within(v.z, low, high);
}

bool isValid(const Collisions& collisions) {
  bool valid = (collisions.level == nullptr || collisions.level->error() == nullptr) &&
               each(collisions.extent, 0, kMaxMagnitude) &&
               collisions.surfaces.size() <= kMostSurfaces && within(collisions.radius, 0) &&
               within(collisions.maxBounces, 0, kMostBounces);
  for (const auto& [point, normal, restitution, friction] : collisions.surfaces) {
    valid = valid && inBounds(point) && inBounds(normal) && normal != Vec3{} &&
            isMaterial(restitution, friction);
  }
  return valid;
}

const char* conflictIn(const Collisions& collisions) {
  if (collisions.radius > 0 && collisions.cast && collisions.surfaces.empty() &&
      collisions.level == nullptr)
    return "physics.collisions.radius holds for surfaces and a level alone: cast a shape";
  if (collisions.extent != Vec3{} &&
      (collisions.cast || (collisions.level != nullptr && !takesExtent(*collisions.level))))
    return "physics.collisions.extent excludes a cast, meshes, spheres and rotated boxes";
  return nullptr;
}

/// JavaScript has checked these two.
bool hasValidChoices(const AimOptions& options) {
  const auto& previous = options.previous;
  return within(options.maxDelay.value_or(options.delay), options.delay) &&
         (!previous || (inBounds(previous->delay) && allInBounds(previous->controls)));
}

bool hasValidShapes(const AimOptions& options) {
  bool valid = within(options.clearance, 0) && within(options.blast.value_or(0), 0) &&
               each(options.extent.value_or(Vec3{}), 0, kMaxMagnitude);
  for (const Level& level : options.blockedBy) valid = valid && level.error() == nullptr;
  return valid;
}

/// Options that are each in range can still make a step that underflows.
bool hasValidStep(const Physics& physics) {
  const LinearStep& step = physics.step;
  if (physics.dt == 0)
    return !physics.axisDrag.acts() && !physics.keepByAxis && !physics.firstKeep &&
           !physics.maxVelocity;
  return within(physics.dt, 1e-12) && step.keep > 0 && step.keep <= 1 && step.move > 0 &&
         std::isfinite(step.move + step.kick + step.drop) &&
         (!physics.keepByAxis || each(*physics.keepByAxis, 1e-300, 1)) &&
         within(physics.firstKeep.value_or(1), 1e-300, 1);
}

bool isInRange(const Physics& physics) {
  const auto& [keep, slowdown] = physics.axisDrag;
  for (const auto& [min, max] : physics.controls) {
    if (!inBounds(min) || !within(max, min)) return false;
  }
  return each(physics.maxVelocity.value_or(Vec3{}), 0, kMaxMagnitude) &&
         inBounds(physics.acceleration) && inBounds(physics.thrust) &&
         positive(physics.fallGravity) && positiveOrUnlimited(physics.maxFallSpeed) &&
         positiveOrUnlimited(physics.topSpeed) && within(physics.maxFlights, 1, kMostFlights) &&
         (physics.dt > 0 || !physics.ownStep) && inBounds(physics.gravity) &&
         inBounds(physics.wind) && within(physics.drag, 0) && within(physics.quadraticDrag, 0) &&
         physics.speedCap > 0 && each(keep, 0, 1) && each(slowdown, 0, kMaxMagnitude);
}

const char* conflictIn(Physics physics) {
  if (const char* conflict = kIsBehindJs ? nullptr : conflictIn(physics.collisions))
    return conflict;
  if (!kIsBehindJs && physics.hasControls() && !physics.ownStep)
    return "physics.controls needs physics.ownStep";
  if (physics.axisDrag.acts() && (physics.quadraticDrag > 0 || physics.step.keep < 1))
    return message("physics.axisDrag excludes quadraticDrag, and a step.keep below 1");
  if (physics.isBallistic()) return nullptr;
  if (physics.axisDrag.acts() || (physics.dt > 0 && !orderOf(physics)))
    return message("physics.axisDrag and this physics.step exclude thrust, clamps and fallGravity");
  if (!physics.ownStep) return nullptr;
  physics.ownStep = {};
  const bool bare = physics.hasClosedForm() && physics.step.keep == 1 &&
                    physics.acceleration == Vec3{} && physics.wind == Vec3{};
  return bare ? nullptr : message("physics.ownStep excludes other forces");
}

/// For a clamp that cannot be flown. No hit may then reach it.
LauncherOptions withClampAsCap(LauncherOptions options) {
  Physics& physics = options.physics;
  const auto [x, y, z] = physics.maxVelocity.value_or(Vec3{});
  physics.speedCap = greater(1e-300, lesser(lesser(physics.speedCap, x), lesser(y, z)));
  physics.maxVelocity.reset();
  return options;
}

bool isGiven(const Vec3& up) {
  return up != kAgainstGravity || !std::signbit(up.x) || std::signbit(up.z);
}

const char* errorInTurret(const LauncherOptions& options) {
  if (!positiveOrUnlimited(options.turnRate)) return "turnRate must be positive";
  if (options.yawRate != kUnlimited || options.pitchRate != kUnlimited) {
    if (!positive(options.yawRate) || !positive(options.pitchRate))
      return "yawRate and pitchRate must both be positive";
    if (options.turnRate < kUnlimited) return "yawRate and pitchRate exclude turnRate";
  }
  const double min = options.minYaw;
  if ((min != -kUnlimited || options.maxYaw != kUnlimited) &&
      !(within(min, -2 * kPi) && within(options.maxYaw, min, 2 * kPi) &&
        options.maxYaw - min <= 2 * kPi + kSameYaw))
    return "minYaw and maxYaw must be in order, and within a whole turn of 0 and of each other";
  if (options.rule.kind == Rule::Kind::velocity &&
      (options.turnRate < kUnlimited || options.needsMount()))
    return "the rule velocity excludes turnRate, yawRate and minYaw";
  return nullptr;
}

const char* errorIn(const LauncherOptions& options) {
  const auto& [kind, value, launch] = options.rule;
  if (!hasValidStep(options.physics) || !(kIsBehindJs || isInRange(options.physics)))
    return message("physics has a value outside its range");
  if (!kIsBehindJs && !isValid(options.physics.collisions))
    return message("physics.collisions has a value outside its range");
  if (const char* conflict = conflictIn(options.physics)) return conflict;
  if (kIsBehindJs) return nullptr;
  const LaunchRule* rule = ruleFor(kind);
  if (rule == nullptr || !rule->accepts(value) || !inBounds(launch))
    return message("rule has a value outside its range");
  if (!positiveOrUnlimited(options.maxSpeed)) return message("maxSpeed must be positive");
  if (!positiveOrUnlimited(options.maxTime)) return message("maxTime must be positive");
  if (!positiveOrUnlimited(options.maxGroundSpeed))
    return message("maxGroundSpeed must be positive");
  if (options.maxUpSpeed != 0 && !positiveOrUnlimited(options.maxUpSpeed))
    return message("maxUpSpeed must not be negative");
  if (!within(options.barrel, 0)) return message("barrel must not be negative");
  if (!inBounds(options.inherit)) return message("inherit must be finite");
  if (!within(options.ceiling, 0, kUnlimited)) return message("ceiling must not be negative");
  if (!inBounds(options.up) || options.up == Vec3{}) return message("up must have a direction");
  if (!within(options.minPitch, -kStraightUp, options.maxPitch) || options.maxPitch > kStraightUp) {
    return message("minPitch and maxPitch must be in order, and within a quarter turn of level");
  }
  return errorInTurret(options);
}

}  // namespace

void describeFlights(detail::Setup& setup) {
  const Physics& physics = setup.options.physics;
  setup.solver =
      setup.model->traits.hasGap() ? detail::Solver::inTime : detail::Solver::amongLaunches;
  setup.launchDoubt = 0;
  setup.budget = kSearchBudget;
  setup.maxFlights = physics.maxFlights;
  const bool hasWholeGap = setup.model->traits.gap == GapKind::whole;
  setup.samplesPerAxis = hasWholeGap ? kSamplesPastWholeGap : kSamplesOfKnownForces;
  setup.jumpRate = abs(physics.fallGravity - 1) * length(physics.gravity) * physics.dt;
  setup.hasDrag = setup.flight.drag > 0 || physics.quadraticDrag > 0;
  setup.keepsDirection =
      setup.gravity == 0 && physics.wind == Vec3{} && !physics.ownStep && !physics.keepByAxis;
  widen(setup.usedAxes, physics.pull());
  widen(setup.usedAxes, physics.wind);
}

detail::Setup setupOf(const LauncherOptions& options) {
  detail::Setup setup;
  setup.options = options;
  setup.error = errorIn(options);
  if (setup.error != nullptr) return setup;

  const Physics& physics = options.physics;
  if (physics.maxVelocity &&
      !(physics.isBallistic() && physics.quadraticDrag == 0 && physics.wind == Vec3{}))
    return setupOf(withClampAsCap(options));
  setup.flight = linearPartOf(physics);
  setup.targetLead = targetLeadOf(physics, setup.flight);
  setup.gravity = length(physics.pull());
  setup.down = unitOr(physics.gravity, {0, -1, 0});
  const std::optional<StepOrder> order = orderOf(physics);
  setup.order = order.value_or(physics.order);
  // Quadratic drag on a ballistic flight comes where `physics.order` says, whatever the step is.
  const bool dragFits =
      order == physics.order || physics.quadraticDrag == 0 || !physics.isBallistic();
  setup.hasStages = physics.dt > 0 && order && dragFits && !physics.isArcade() && !physics.ownStep;
  setup.up = unitOr(options.up, {});
  if (!isGiven(options.up)) setup.up = unitOr(Vec3{} - physics.gravity, {0, 1, 0});
  setup.turnRate = lesser(options.turnRate, lesser(options.yawRate, options.pitchRate));
  setup.model = &modelFor(physics);
  setup.freeModel = &freeModelFor(physics);
  setup.rule = ruleFor(options.rule.kind);
  setup.limitsAim = options.minPitch > -kStraightUp || options.maxPitch < kStraightUp ||
                    options.ceiling < kUnlimited || options.hasLegs() || options.hasYawRange();
  setup.clampsLaunch =
      setup.limitsAim || lesser(options.maxSpeed, physics.speedCap) < options.rule.value;
  setup.limited = setup.clampsLaunch || physics.speedCap < kUnlimited;
  setup.fixedTime = setup.rule->fixesTime() ? options.rule.value : 0;
  setup.lastTime = setup.fixedTime > 0 ? setup.fixedTime : options.maxTime;
  describeFlights(setup);
  setup.error = setup.model->prepare(setup);
  setup.ruleIsFlown = setup.rule->isFlown(setup);
  if (setup.error == nullptr) setup.error = setup.rule->prepare(setup);
  if (setup.error == nullptr && setup.model->traits.fitsKernels) {
    setup.kernel = setup.rule->kernel(setup);
    const Basis<double> first = basisAt(setup.flight, setup.kernel.earliest);
    setup.kernel.carry = first.carry;
    setup.kernel.fall = first.fall;
  }
  if (setup.error == nullptr && physics.hasClamp()) setup.unclamped = planUnclamped(options);
  // An apex that the clamp forbids is a limit that each shot breaks.
  if (setup.error != nullptr && physics.maxVelocity) return setupOf(withClampAsCap(options));
  return setup;
}

detail::Setup withoutLimits(detail::Setup setup) {
  LauncherOptions& options = setup.options;
  options.maxSpeed = options.ceiling = options.physics.speedCap = kUnlimited;
  options.maxGroundSpeed = options.maxUpSpeed = options.maxYaw = kUnlimited;
  options.minYaw = -kUnlimited;
  options.minPitch = -kStraightUp;
  options.maxPitch = kStraightUp;
  setup.samplesPerAxis = 0;
  return setup;
}

bool isValid(const AimOptions& options) {
  const auto& previous = options.previous;
  const auto& skill = options.skill;
  return (kIsBehindJs || (hasValidShapes(options) && hasValidChoices(options))) &&
         (!options.mount || isValid(*options.mount)) && inBounds(options.shooterVelocity) &&
         within(options.delay, 0) && within(options.blockedTolerance, 0) &&
         within(options.radius.value_or(0), 0) && inBounds(options.targetFloor.value_or(0)) &&
         (!options.targetFloorPoint ||
          (inBounds(*options.targetFloorPoint) && !options.targetFloor)) &&
         (!options.facing || (inBounds(*options.facing) && *options.facing != Vec3{})) &&
         (!previous || (inBounds(previous->direction) && previous->speed >= 0 &&
                        within(previous->time, 0, kUnlimited))) &&
         (!skill || (within(skill->hitChance, 0, 1) && positive(skill->radius) &&
                     std::isfinite(skill->seed)));
}

}  // namespace leadshot
