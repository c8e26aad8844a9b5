#include "leadshot/engines.hpp"

#include "math/elementary.hpp"
#include "math/vectors.hpp"

namespace leadshot::engines {
namespace {

constexpr double kFrame = 1.0 / 60;
/// In milliseconds.
constexpr double kMatterStep = 1000.0 / 60;
constexpr double kArcadeCap = 10'000;

/// Settings with nothing left out.
struct World {
  Vec3 gravity = kEarthGravity;
  double dt = kFrame;
  double damping = 0;
  int substeps = 1;
  double speedCap = kUnlimited;

  double substep() const { return dt / substeps; }
};

World resolve(const Settings& given, const World& usual) {
  return {given.gravity.value_or(usual.gravity), given.dt.value_or(usual.dt),
          given.damping.value_or(usual.damping), given.substeps.value_or(usual.substeps),
          given.speedCap.value_or(usual.speedCap)};
}

/// All substeps as one step.
Physics repeated(const World& world, const LinearStep& part) {
  LinearStep whole;
  for (int i = 0; i < world.substeps; ++i) {
    whole = {.keep = part.keep * whole.keep,
             .kick = part.keep * whole.kick + part.kick,
             .move = whole.move + part.move * whole.keep,
             .drop = whole.drop + part.move * whole.kick + part.drop};
  }
  return {.gravity = world.gravity, .dt = world.dt, .step = whole, .speedCap = world.speedCap};
}

/// Each substep keeps the share `keep` of the velocity.
Physics inSubsteps(const World& world, StepOrder order, double keep) {
  return repeated(
      world, stepped({.dt = world.substep(), .keep = greater(keep, 0.0), .order = order}).step);
}

/// `damping` is the share that is lost in a unit of time.
Physics dampedByPower(const World& world) {
  return inSubsteps(world, StepOrder::dragGravityMove,
                    pow(greater(1 - world.damping, 0.0), world.substep()));
}

Physics dampedAfterGravity(const World& world) {
  return inSubsteps(world, StepOrder::gravityDragMove, 1 - world.damping * world.substep());
}

/// Undamped substeps that go the share `travel` of their way, and then damping once.
Physics dampedAtTheEnd(const World& world, double keep, double travel) {
  Physics physics = inSubsteps(world, StepOrder::gravityDragMove, 1);
  const LinearStep free = physics.step;
  physics.step = {keep, keep * free.kick, travel * free.move, travel * free.drop};
  return physics;
}

/// The part of `push` along gravity joins it. The rest is returned, so that up stays as it is.
Vec3 sidewaysPartOf(const Vec3& push, World& world) {
  const Vec3 sideways = world.gravity == Vec3{} ? Vec3{} : across(push, unitOr(world.gravity, {}));
  world.gravity = world.gravity + (push - sideways);
  return sideways;
}

/// The Padé form of e^(−damping·dt) that Box2D and Rapier use.
double padeKeep(double damping, double dt) { return 1 / (1 + dt * damping); }

Physics padeDampedAfterGravity(const World& world) {
  return inSubsteps(world, StepOrder::gravityDragMove, padeKeep(world.damping, world.substep()));
}

Physics box2dWith(const Settings& settings, const Vec3& usualGravity) {
  constexpr double kMaxTranslation = 2;
  World world = resolve(settings, {.gravity = usualGravity});
  world.speedCap = settings.speedCap.value_or(kMaxTranslation / world.substep());
  return padeDampedAfterGravity(world);
}

Physics kaplayWith(const Settings& settings, double maxVelocity, double gravityScale,
                   Physics (*damped)(const World&)) {
  World world = resolve(settings, {.gravity = {}, .dt = 1.0 / 50, .speedCap = 65'536});
  // In a world without gravity it never clamps.
  const bool falls = world.gravity != Vec3{};
  world.gravity = world.gravity * gravityScale + Vec3{};
  if (!falls) world.speedCap = settings.speedCap.value_or(kUnlimited);
  if (falls && maxVelocity < kUnlimited) {
    // A clamp has no form for several steps in one.
    world.dt = world.substep();
    world.substeps = 1;
  }
  Physics physics = damped(world);
  if (falls) physics.topSpeed = maxVelocity;
  return physics;
}

}  // namespace

Physics rapier(const Settings& settings, int minorVersion, double lengthUnit) {
  World world = resolve(
      settings, {.substeps = 4, .speedCap = minorVersion >= 20 ? 400 * lengthUnit : kUnlimited});
  const double keep = padeKeep(world.damping, world.dt);
  if (minorVersion <= 11) world.substeps = 1;
  return dampedAtTheEnd(world, keep,
                        minorVersion <= 18 ? padeKeep(world.damping, world.substep()) : 1);
}

Physics cannon(const Settings& settings) {
  return dampedByPower(resolve(settings, {.gravity = {}, .damping = 0.01}));
}

Physics matter(const Settings& settings, double gravityScale) {
  World world = resolve(settings, {.gravity = {0, 1, 0}, .dt = kMatterStep, .damping = 0.01});
  world.dt /= kMatterStep;
  world.gravity = world.gravity * (gravityScale * kMatterStep * kMatterStep);
  return inSubsteps(world, StepOrder::dragGravityMove, 1 - world.damping * world.substep());
}

Physics oldMatter(const Settings& settings, double gravityScale) {
  World world = resolve(settings, {.gravity = {0, 1, 0}, .dt = kMatterStep, .damping = 0.01});
  world.gravity = world.gravity * (gravityScale * world.substep() * world.substep());
  world.dt = world.substeps;
  return inSubsteps(world, StepOrder::dragGravityMove, 1 - world.damping);
}

Physics planck(const Settings& settings) { return box2dWith(settings, {}); }

Physics box2d(const Settings& settings) { return box2dWith(settings, kEarthGravity); }

Physics box2d3(const Settings& settings) {
  const World world = resolve(settings, {.gravity = {0, -10, 0}, .substeps = 4, .speedCap = 400});
  return inSubsteps(world, StepOrder::dragGravityMove, padeKeep(world.damping, world.substep()));
}

Physics arcade(const Settings& settings, bool useDamping, std::optional<double> dampingY,
               const ArcadeExtras& extras) {
  const auto [mostX, mostY, unused] = extras.maxVelocity.value_or(Vec3{kArcadeCap, kArcadeCap, 0});
  // The usual clamp is too far off to be worth the loss of the closed form.
  const bool clamps = lesser(mostX, mostY) < kArcadeCap;
  World world = resolve(settings, {.gravity = {},
                                   .speedCap = clamps ? greater(kArcadeCap, greater(mostX, mostY))
                                                      : lesser(mostX, mostY)});
  const Vec3 sideways = sidewaysPartOf(extras.acceleration, world);
  // Drag by axis has no form for several steps in one.
  world.dt = world.substep();
  world.substeps = 1;
  const Vec3 drag{world.damping, dampingY.value_or(world.damping), 0};
  // Arcade takes 0 for no drag, also where it would mean that nothing is kept.
  const auto keepOf = [&](double part) { return useDamping && part > 0 ? pow(part, world.dt) : 1; };
  const Vec3 keep{keepOf(drag.x), keepOf(drag.y), 1};
  const bool alike = keep.x == keep.y;

  Physics physics = inSubsteps(world, StepOrder::gravityDragMove, alike ? keep.x : 1);
  physics.capPerAxis = true;
  if (!alike) physics.axisDrag.keep = keep;
  if (!useDamping) physics.axisDrag.slowdown = drag;
  if (clamps) physics.maxVelocity = {mostX, mostY, kMaxMagnitude};
  physics.acceleration = sideways;
  physics.dt *= extras.timeScale;
  if (!(extras.maxSpeed * extras.maxSpeed < mostX * mostX + mostY * mostY)) return physics;
  if (physics.isArcade() || extras.timeScale != 1) {
    physics.speedCap = lesser(physics.speedCap, extras.maxSpeed);
    physics.capPerAxis = false;
  } else {
    // A top speed comes before drag, and Arcade's after it.
    physics.topSpeed = extras.maxSpeed / physics.step.keep;
  }
  return physics;
}

Physics jolt(const Settings& settings) {
  return dampedAfterGravity(resolve(settings, {.damping = 0.05, .speedCap = 500}));
}

Physics havok(const Settings& settings) {
  const World world = resolve(settings, {.substeps = 4, .speedCap = 200});
  return dampedAtTheEnd(world, 1 - world.damping * world.dt, 1);
}

Physics ammo(const Settings& settings) {
  return dampedByPower(resolve(settings, {.gravity = {0, -10, 0}}));
}

Physics p2(const Settings& settings) {
  return dampedByPower(resolve(settings, {.gravity = {0, -9.78, 0}, .damping = 0.1}));
}

Physics physx(const Settings& settings, const std::array<bool, 3>& locked) {
  World world = resolve(settings, {});
  const auto [x, y, z] = locked;
  if (!(x || y || z)) return dampedAfterGravity(world);
  // A clamp has no form for several steps in one.
  world.dt = world.substep();
  world.substeps = 1;
  world.gravity = {x ? 0 : world.gravity.x, y ? 0 : world.gravity.y, z ? 0 : world.gravity.z};
  Physics physics = dampedAfterGravity(world);
  physics.maxVelocity = {x ? 0 : kMaxMagnitude, y ? 0 : kMaxMagnitude, z ? 0 : kMaxMagnitude};
  return physics;
}

Physics excalibur(const Settings& settings, const Vec3& acceleration) {
  World world = resolve(settings, {.gravity = {}});
  const Vec3 sideways = sidewaysPartOf(acceleration, world);
  const double step = world.substep();
  // It adds half a step's pull to a velocity that has the whole of it already.
  Physics physics =
      repeated(world, {world.damping == 0 ? 1.0 : 0.0, step, step, 1.5 * step * step});
  physics.capPerAxis = true;
  physics.acceleration = sideways;
  return physics;
}

Physics kaplay(const Settings& settings, double maxVelocity, double gravityScale) {
  return kaplayWith(settings, maxVelocity, gravityScale, dampedAfterGravity);
}

Physics kaplay4000(const Settings& settings, double maxVelocity, double gravityScale) {
  return kaplayWith(settings, maxVelocity, gravityScale, padeDampedAfterGravity);
}

}  // namespace leadshot::engines
