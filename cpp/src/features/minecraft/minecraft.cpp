#include "leadshot/minecraft.hpp"

#include <array>
#include <utility>

#include "features/minecraft/minecraft_mobs.hpp"
#include "math/elementary.hpp"
#include "math/vectors.hpp"

namespace leadshot::minecraft {
namespace {

/// The game holds the speeds and drags as float32, and that shows after a few ticks.
struct Rules {
  float speed;
  float keepInWater;
  std::uint8_t gravityInHundredths;
};

constexpr float kKeepInAir = 0.99F;
constexpr std::array<Rules, 18> kRules{{
    {3, 0.6F, 5},      // bow
    {3.15F, 0.6F, 5},  // crossbow
    {1.6F, 0.6F, 5},   // skeleton arrow
    {2.5F, 0.99F, 5},  // trident
    {1.5F, 0.8F, 3},   // snowball
    {1.5F, 0.8F, 3},   // egg
    {1.5F, 0.8F, 3},   // ender pearl
    {0.5F, 0.8F, 5},   // splash potion
    {0.5F, 0.8F, 5},   // lingering potion
    {0.7F, 0.8F, 7},   // experience bottle
    {1.5F, 0, 6},      // llama spit
    {1.5F, 1, 0},      // wind charge
    {0, 0.8F, 0},      // fireball
    {0, 0.8F, 0},      // wither skull
    {0, 1, 4},         // TNT
    {1.1F, 0, 3},      // fishing bobber
    {1.6F, 1, 0},      // firework
    {0, 0, 8},         // player
}};

constexpr Version kInheritsSince{1, 9, 0};
constexpr Version kSpawnsAtEyeSince{1, 9, 0};
constexpr Version kSteepCastSince{1, 11, 0};
constexpr Version kDoubleGravitySince{1, 20, 5};
constexpr Version kKnownMovementSince{1, 21, 0};
constexpr Version kMovesLastSince{1, 21, 2};

constexpr double kFireballThrust = 0.1;
/// A launch needs a direction, so one from rest is this fast.
constexpr double kAtRest = 1e-12;
constexpr double kTntFuse = 80;
/// That of a slope of 5.
constexpr double kSteepestCast = 1.373400766945016;
/// A firework flies for this many ticks more with each step of its duration.
constexpr double kFireworkStage = 10;

bool takesShootersMotion(Item item) {
  return item == Item::bow ||
         (item >= Item::trident && item <= Item::windCharge && item != Item::llamaSpit);
}
bool isThrown(Item item) { return item >= Item::snowball && item <= Item::experienceBottle; }
bool isLobbed(Item item) { return item >= Item::splashPotion && item <= Item::experienceBottle; }

double bowCharge(double drawTicks) {
  const double seconds = drawTicks / 20;
  const double charge = lesser((seconds * seconds + 2 * seconds) / 3, 1.0);
  return charge < 0.1 ? 0 : charge;
}

/// Positive upward. A lobbed item leaves along (cos p, sin(p + 20°)), whose slope is
/// tan p·cos 20° + sin 20°.
double lookPitch(Item item, const Vec3& direction) {
  const auto [sine, cosine] = sineCosine(isLobbed(item) ? kPi / 9 : 0);
  const double flat = sqrt(direction.x * direction.x + direction.z * direction.z);
  return atan2(direction.y - flat * sine, flat * cosine);
}

}  // namespace

bool isJavaEdition(const Version& version) {
  /// Of 1.8 to 1.21.
  static constexpr std::array<std::uint8_t, 14> kLastPatches{9, 4, 2, 2, 2, 2, 4,
                                                             2, 5, 1, 2, 4, 6, 11};
  // From 2026 on, Java Edition counts a year's releases from 1, and Bedrock Edition in tens.
  if (version.major >= 26) return version.minor >= 1 && version.minor < 10;
  return version.major == 1 && version.minor >= 8 && version.minor <= 21 &&
         std::cmp_less_equal(version.patch, kLastPatches[version.minor - 8]);
}

Projectile projectile(Item item, const Options& options) {
  const Rules& rules = kRules[static_cast<std::size_t>(item) % kRules.size()];
  const Version& version = options.version;
  double gravity = rules.gravityInHundredths / 100.0;
  if (version < kDoubleGravitySince && item <= Item::windCharge)
    gravity = static_cast<float>(gravity);
  const bool movesLast = isThrown(item) && version >= kMovesLastSince;
  Projectile made{
      .speed = rules.speed * (item == Item::bow ? bowCharge(options.drawTicks) : 1),
      .inherit = takesShootersMotion(item) && version >= kKnownMovementSince ? 1.0 : 0.0,
      .step = {.dt = 1,
               .gravity = {0, 0 - gravity, 0},
               .keep = options.water || gravity == 0 ? rules.keepInWater : kKeepInAir,
               .order = movesLast ? StepOrder::gravityDragMove : StepOrder::moveDragGravity}};
  SteppedOptions& step = made.step;
  double keepInAir = gravity == 0 ? 1 : kKeepInAir;
  if (item == Item::fireball || item == Item::witherSkull) {
    made.speed = version >= kKnownMovementSince ? kFireballThrust : kAtRest;
    step.thrust = kFireballThrust;
    keepInAir = item == Item::witherSkull && options.blue ? 0.73F : 0.95F;
    if (!options.water) step.keep = keepInAir;
    step.order =
        version >= kMovesLastSince ? StepOrder::gravityDragMove : StepOrder::moveGravityDrag;
  } else if (item == Item::tnt || item == Item::fishingBobber) {
    step.order = StepOrder::gravityMoveDrag;
    step.keep = item == Item::tnt ? 0.98 : options.water ? 0 : 0.92;
    if (version < kSteepCastSince) made.speed = 0;
  } else if (item == Item::player) {
    step.order = StepOrder::moveGravityDrag;
    step.keep = options.water ? 0 : 1;
    if (!options.water) step.keepByAxis = {kAirFriction, kMobKeep, kAirFriction};
  }
  // From then on, the game notes only at the end of a tick that a projectile is in water.
  const bool startsDry = options.water && version >= kMovesLastSince && item <= Item::witherSkull;
  if (startsDry && keepInAir != step.keep) step.firstKeep = keepInAir;
  if (!isJavaEdition(version)) step = {.keep = 0};
  return made;
}

LauncherOptions launcherOptions(Item item, const Options& options) {
  const auto [speed, inherit, step] = projectile(item, options);
  LauncherOptions made{.physics = stepped(step), .rule = Rule::speed(speed), .inherit = inherit};
  if (item == Item::tnt) made.maxTime = kTntFuse;
  // It bursts in the tick after its stages, or up to 11 ticks later by chance.
  if (item == Item::firework) made.maxTime = kFireworkStage * (1.0 + options.flightDuration) + 1;
  if (item == Item::fishingBobber && speed > 0) {
    made.rule = Rule::fishingRod();
    made.minPitch = -kSteepestCast;
    made.maxPitch = kSteepestCast;
  }
  return made;
}

Spawn spawnOf(Item item, const Entity& shooter, const Vec3& toward, const Version& version) {
  const double belowEye = item == Item::tnt || item == Item::player ? shooter.eyeHeight
                          : item == Item::firework                  ? 0.15F
                          : item >= Item::windCharge                ? 0
                                                                    : 0.1F;
  Vec3 centre = shooter.position;
  centre.y += shooter.eyeHeight - belowEye;

  const bool isOldest = version < kSpawnsAtEyeSince;
  const bool isFirstCharge =
      item == Item::windCharge && version >= kDoubleGravitySince && version < kKnownMovementSince;
  const double ahead = isFirstCharge                             ? 0.8F
                       : item == Item::fishingBobber             ? 0.3
                       : item == Item::llamaSpit                 ? (0.9F + 1.0F) / 2
                       : item == Item::skeletonArrow && isOldest ? 1
                                                                 : 0;
  const double right = isOldest && (item == Item::bow || isThrown(item)) ? 0.16F : 0;
  if (ahead + right == 0) return {centre};

  Vec3 way = toward - centre;
  if (!isFirstCharge) way.y = 0;
  const double distance = length(way);
  const Vec3 forward = unitOr(way, {0, 0, 1});
  // A line of fire that starts to the right is a tangent to the circle of spawn points.
  const double sine = right < distance ? right / distance : 1;
  const Vec3 sideways = forward * sine + Vec3{-forward.z, 0, forward.x} * sqrt(1 - sine * sine);
  return {centre + forward * ahead + sideways * right, distance <= ahead + right};
}

Encounter encounter(Item item, const Entity& shooter, const Entity& target, const Version& version,
                    std::optional<Vec3> toward) {
  const MovingTarget middle = middleOf(target);
  const auto [from, isTooClose] = spawnOf(item, shooter, toward.value_or(middle.position), version);
  const auto [x, rise, z] = shooter.velocity;
  return {from, {x, shooter.onGround ? 0 : rise, z}, isTooClose ? MovingTarget{from} : middle};
}

double inheritedRise(Item item, const Entity& shooter, const Version& version) {
  const bool inherits =
      takesShootersMotion(item) && version >= kInheritsSince && version < kKnownMovementSince;
  return inherits && !shooter.onGround ? shooter.nextRise.value_or(shooter.velocity.y) : 0;
}

// Each "0 −" keeps a zero positive.

Angles vanilla(Item item, const Vec3& direction) {
  return {atan2(0 - direction.x, direction.z) * (180 / kPi),
          0 - lookPitch(item, direction) * (180 / kPi)};
}

Angles mineflayer(Item item, const Vec3& direction) {
  return {atan2(0 - direction.x, 0 - direction.z), lookPitch(item, direction)};
}

}  // namespace leadshot::minecraft
