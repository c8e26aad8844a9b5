// Reads a player's or a mob's motion from the velocity that the game stores, and carries it on.
#include "features/minecraft/minecraft_mobs.hpp"

#include <array>

#include "leadshot/minecraft.hpp"
#include "math/vectors.hpp"

namespace leadshot::minecraft {
namespace {

/// Servers round a velocity to 1/8000 or finer.
constexpr double kRounding = 2e-4;
/// The game zeroes a slower rise.
constexpr double kLeastMotion = 0.003;
/// What chickens, blazes and parrots keep of a fall, on top of the usual drag.
constexpr double kFlutter = 0.6;
constexpr double kSwimKeep = 0.9;
constexpr double kDiverKeep = 0.8F;
/// What a fish or a diver gains downward after the water's drag.
constexpr double kSink = 0.005;

/// The rises with which an entity leaves the ground.
constexpr double kJump = 0.42F;
constexpr double kOffLedge = -kMobGravity * kMobKeep;
constexpr double kHardKnock = 0.4;
constexpr double kKnock = kHardKnock + kOffLedge / 2;

/// What a player adds to the level velocity: in a tick of walking, and in a sprint's jump.
constexpr double kWalkPush = 0.1;
constexpr double kSprintJump = 0.2;
/// What a full input adds in the air. The game scales each input by the second.
constexpr double kAirPush = 0.02;
constexpr double kInputShare = 0.98;

double flutterOf(Gait gait, double rise) {
  return rise < 0 && gait >= Gait::chicken && gait <= Gait::parrot ? kFlutter : 1;
}

double riseKeepOf(Gait gait) {
  return gait == Gait::parrot || gait == Gait::flier ? kAirFriction : kMobKeep;
}

double riseAfter(Gait gait, double rise) {
  const double next = (rise - kMobGravity) * riseKeepOf(gait);
  return next * flutterOf(gait, next);
}

double comingRise(const Entity& entity) { return entity.nextRise.value_or(entity.velocity.y); }

struct TakeOff {
  /// Since then, or −1 if it is not known.
  int ticks = -1;
  /// The coming one, without a server's rounding, which could take it below kLeastMotion.
  double rise = 0;
  double climb = 0;
  /// It left in its stride, and was not knocked away.
  bool runs = false;

  /// The last tick's. That of the take-off began on the ground.
  double friction() const { return ticks == 1 ? kGroundFriction : kAirFriction; }
};

/// Each way of leaving the ground starts a series of rises that no other shares.
TakeOff takeOffOf(Gait gait, double comingRise) {
  // Where the rises of a series lie closer than this, they say too little.
  constexpr double kLeastChange = 25 * kRounding;
  constexpr int kMostTicks = 20;
  static constexpr std::array kFirstRises{kJump, kOffLedge, kKnock, kHardKnock};
  for (const double first : kFirstRises) {
    TakeOff takeOff{0, first, 0, first == kJump || first == kOffLedge};
    for (double& rise = takeOff.rise; takeOff.ticks < kMostTicks; ++takeOff.ticks) {
      if (abs(rise - comingRise) < kRounding) return takeOff;
      const double next = riseAfter(gait, rise);
      if (rise - next < kLeastChange) break;
      takeOff.climb += rise;
      rise = next;
    }
  }
  return {.rise = comingRise};
}

/// Along an entity's level heading, a tick adds a push, moves, and applies friction.
struct Stride {
  double speed;
  double airPush = 0;
  double groundPush = 0;
  double airFriction = 1;
  double groundFriction = 1;

  double move(bool onGround) {
    const double moved = speed + (onGround ? groundPush : airPush);
    speed = moved * (onGround ? groundFriction : airFriction);
    return moved;
  }
};

/// Of an entity that ran steadily up to its take-off, keeps its input, and has just `moved` so far.
Stride strideOf(Gait gait, const TakeOff& takeOff, double moved) {
  if (takeOff.ticks < (takeOff.runs ? 1 : 0)) return {moved};
  Stride stride{moved * takeOff.friction(), 0, 0, kAirFriction, kGroundFriction};
  if (!takeOff.runs) return stride;

  // moved = first · (the move of the take-off) + pushes · airPush
  double first = 1;
  double pushes = 0;
  for (int tick = 1; tick < takeOff.ticks; ++tick) {
    first *= tick == 1 ? kGroundFriction : kAirFriction;
    pushes = pushes * kAirFriction + 1;
  }
  const double run = first / (1 - kGroundFriction);
  if (gait == Gait::player) {
    constexpr double kAirShare = kAirPush / kWalkPush;
    const double weight = run + pushes * kAirShare;
    const double sprinting = (moved - first * kSprintJump) / weight;
    stride.groundPush = sprinting > kWalkPush && takeOff.climb >= 0 ? sprinting : moved / weight;
    stride.airPush = stride.groundPush * kAirShare;
  } else {
    // A mob's speed attribute is also its input, so on the ground it counts twice.
    const double half = pushes * kAirPush / (2 * run);
    const double input = sqrt(half * half + moved / (kInputShare * run)) - half;
    stride.groundPush = kInputShare * input * input;
    stride.airPush = kInputShare * input * kAirPush;
  }
  return stride;
}

}  // namespace

Entity inMotion(Entity entity) {
  const Gait gait = entity.gait;
  auto [x, rise, z] = entity.velocity;
  // A client is not told when another entity leaves the ground, but one that stands stores a fall.
  const double standing = gait == Gait::parrot ? -kMobGravity * kGroundFriction : kOffLedge;
  const bool hovers = entity.flying || gait == Gait::flier;
  const bool stands = abs(rise - standing) < kRounding;
  const bool swims = gait == Gait::diver || (gait >= Gait::swimmer && !stands);
  if (gait != Gait::diver)
    entity.onGround = !hovers && !swims && (stands || (rise == 0 && entity.onGround));
  entity.flying = hovers || swims || (rise == 0 && !entity.onGround);

  // A blaze is slowed before its move, and the others after theirs.
  if (gait == Gait::blaze) rise *= flutterOf(gait, rise);
  double friction = entity.onGround ? kGroundFriction : kAirFriction;
  double risen = rise / (flutterOf(gait, rise) * riseKeepOf(gait));
  if (swims) {
    friction = gait == Gait::squid ? 1 : gait == Gait::diver ? kDiverKeep : kSwimKeep;
    risen = (rise + (gait == Gait::fish || gait == Gait::diver ? kSink : 0)) / friction;
  } else if (entity.onGround) {
    risen = rise = 0;
  } else if (!entity.flying) {
    const TakeOff takeOff = takeOffOf(gait, rise);
    friction = takeOff.friction();
    rise = takeOff.rise;
    risen += kMobGravity;
  }
  entity.velocity = {x / friction, risen, z / friction};
  entity.nextRise = rise;
  return entity;
}

MovingTarget middleOf(const Entity& entity) {
  MovingTarget middle{entity.position, entity.velocity};
  middle.position.y += entity.height / 2;
  // An entity that stands still reports one tick's worth of falling.
  if (entity.onGround) middle.velocity.y = greater(entity.velocity.y, 0.0);
  return middle;
}

std::optional<double> takeOffHeight(const Entity& entity) {
  const TakeOff takeOff = takeOffOf(entity.gait, comingRise(entity));
  if (takeOff.ticks < 0 || takeOff.climb < 0) return std::nullopt;
  return entity.position.y - takeOff.climb;
}

Vec3 Leap::operator()(double time) const {
  // By then it falls at its terminal velocity.
  constexpr int kMostTicks = 2000;
  const MovingTarget middle = middleOf(entity);
  double rise = comingRise(entity);
  double height = entity.position.y;
  double ground = lesser(floor, height);
  if (entity.flying || (entity.onGround && rise <= 0)) {
    Vec3 straight = middle.position + middle.velocity * time;
    straight.y = greater(straight.y, ground + entity.height / 2);
    return straight;
  }

  const Vec3 level{entity.velocity.x, 0, entity.velocity.z};
  // Without `nextRise`, the velocity is the caller's own estimate, and is kept.
  const TakeOff takeOff = entity.nextRise ? takeOffOf(entity.gait, rise) : TakeOff{};
  Stride stride = strideOf(entity.gait, takeOff, length(level));
  bool onGround = takeOff.ticks == 0;
  double way = 0;
  for (int tick = 0; tick < time; ++tick) {
    if (abs(rise) < kLeastMotion) rise = 0;
    const double before = stride.speed;
    const double moved = stride.move(onGround);
    const bool isSteady =
        tick == kMostTicks || (onGround && rise < 0 && abs(stride.speed - before) < 1e-15);
    const double span = isSteady ? time - tick : lesser(1.0, time - tick);
    const double next = greater(ground, height + rise * greater(1.0, span));
    height += (next - height) * lesser(1.0, span);
    way += moved * span;
    if (isSteady) break;
    if (next >= floor) ground = floor;
    onGround = next == ground && rise <= 0;
    rise = riseAfter(entity.gait, onGround ? 0 : rise);
  }
  const Vec3 end = entity.position + unitOr(level, {}) * way;
  return {end.x, height + entity.height / 2, end.z};
}

}  // namespace leadshot::minecraft
