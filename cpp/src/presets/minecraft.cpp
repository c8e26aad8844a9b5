#include "leadshot/minecraft.hpp"

#include <array>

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

/// How a player or a mob moves.
constexpr double kMobGravity = 0.08;
constexpr double kMobKeep = 0.98F;
constexpr double kAirFriction = 0.91F;
constexpr double kGroundFriction = 0.6F * 0.91F;
constexpr double kJump = 0.42F;
constexpr double kLeastMotion = 0.003;

double riseAfter(double rise) { return (rise - kMobGravity) * kMobKeep; }

bool takesShootersMotion(Item item) {
  return item <= Item::windCharge && item != Item::crossbow && item != Item::llamaSpit;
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
  if (item == Item::fireball || item == Item::witherSkull) {
    made.speed = version >= kKnownMovementSince ? kFireballThrust : kAtRest;
    step.thrust = kFireballThrust;
    if (!options.water) step.keep = item == Item::witherSkull && options.blue ? 0.73F : 0.95F;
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
  return made;
}

LauncherOptions launcherOptions(Item item, const Options& options) {
  const auto [speed, inherit, step] = projectile(item, options);
  LauncherOptions made{.physics = stepped(step), .rule = Rule::speed(speed), .inherit = inherit};
  if (item == Item::tnt) made.maxTime = kTntFuse;
  if (item == Item::fishingBobber && speed > 0) {
    made.rule = Rule::fishingRod();
    made.minPitch = -kSteepestCast;
    made.maxPitch = kSteepestCast;
  }
  return made;
}

Entity inMotion(Entity entity) {
  const auto [x, rise, z] = entity.velocity;
  // Servers round a velocity, and a client is not told when another entity leaves the ground.
  const auto follows = [&](double last) { return abs(entity.velocity.y - riseAfter(last)) < 2e-4; };
  entity.onGround = follows(0) || (rise == 0 && entity.onGround);
  const double friction = entity.onGround || follows(kJump) ? kGroundFriction : kAirFriction;
  entity.velocity = {x / friction, entity.onGround || rise == 0 ? 0 : rise / kMobKeep + kMobGravity,
                     z / friction};
  entity.nextRise = entity.onGround ? 0 : rise;
  return entity;
}

Encounter encounter(Item item, const Entity& shooter, const Entity& target, const Version& version,
                    std::optional<Vec3> toward) {
  const double belowEye = item == Item::tnt || item == Item::player ? shooter.eyeHeight
                          : item == Item::firework                  ? 0.15F
                          : item >= Item::windCharge                ? 0
                                                                    : 0.1F;
  Encounter result{shooter.position, shooter.velocity, {target.position, target.velocity}};
  result.from.y += shooter.eyeHeight - belowEye;
  result.target.position.y += target.height / 2;
  if (shooter.onGround) result.shooterVelocity.y = 0;
  // An entity that stands still reports one tick's worth of falling.
  if (target.onGround) result.target.velocity.y = greater(target.velocity.y, 0.0);

  const Vec3 way = toward.value_or(result.target.position) - result.from;
  const bool isFirstCharge =
      item == Item::windCharge && version >= kDoubleGravitySince && version < kKnownMovementSince;
  const double ahead = isFirstCharge                 ? 0.8F
                       : item == Item::fishingBobber ? 0.3
                       : item == Item::llamaSpit     ? (0.9F + 1.0F) / 2
                                                     : 0;
  const Vec3 forward{way.x, isFirstCharge ? way.y : 0, way.z};
  // A target that it would spawn beyond is too close.
  if (ahead > 0)
    result.from = result.from + (length(forward) > ahead ? unitOr(forward, {}) * ahead : way);
  return result;
}

double inheritedRise(Item item, const Entity& shooter, const Version& version) {
  const bool inherits =
      takesShootersMotion(item) && version >= kInheritsSince && version < kKnownMovementSince;
  return inherits && !shooter.onGround ? shooter.nextRise.value_or(shooter.velocity.y) : 0;
}

Vec3 Leap::operator()(double time) const {
  // By then it falls at its terminal velocity.
  constexpr int kMostTicks = 2000;
  double rise = entity.nextRise.value_or(entity.velocity.y);
  double height = entity.position.y;
  double ground = lesser(floor, height);
  const bool stands = entity.onGround && rise <= 0;
  for (int tick = 0; !stands && tick < time && tick <= kMostTicks; ++tick) {
    if (abs(rise) < kLeastMotion) rise = 0;
    const double left = time - tick;
    const double next = greater(ground, height + rise * (tick < kMostTicks ? 1 : left));
    height += (next - height) * (tick < kMostTicks ? lesser(1.0, left) : 1);
    if (next >= floor) ground = floor;
    if (next == ground && rise <= 0) break;
    rise = riseAfter(rise);
  }
  const Vec3 level = entity.position + entity.velocity * time;
  return {level.x, height + entity.height / 2, level.z};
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
