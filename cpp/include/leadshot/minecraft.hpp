// Minecraft, Java Edition, in blocks and ticks. docs/minecraft.md lists the rules.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "leadshot/options.hpp"
#include "leadshot/target.hpp"

namespace leadshot::minecraft {

enum class Item : std::uint8_t {
  bow,
  crossbow,
  skeletonArrow,
  trident,
  snowball,
  egg,
  enderPearl,
  splashPotion,
  lingeringPotion,
  experienceBottle,
  llamaSpit,
  windCharge,
  fireball,
  witherSkull,
  tnt,
  fishingBobber,
  firework,
  /// Or a mob, in the air.
  player,
};

/// 1.8 or later. The default has the newest rules.
struct Version {
  int major = 26;
  int minor = 1;
  int patch = 0;

  friend constexpr auto operator<=>(const Version&, const Version&) = default;
};

/// False for the numbers of Bedrock Edition, such as 1.21.50, whose projectiles fly otherwise.
bool isJavaEdition(const Version& version);

struct Options {
  Version version{};
  /// Read for the bow alone.
  double drawTicks = 20;
  /// The whole flight is under water.
  bool water = false;
  /// Read for the wither skull alone.
  bool blue = false;
  /// Read for the firework alone.
  int flightDuration = 1;
};

/// The speed is 0 for a draw too short to fire, for a bobber before 1.11, and where the game sets
/// none. `keep` is 0 in water for what does not fly there, and in a version that is not Java
/// Edition's. A Launcher refuses both.
struct Projectile {
  double speed = 0;
  double inherit = 1;
  SteppedOptions step{};
};

Projectile projectile(Item item, const Options& options = {});
/// For TNT and a player, give it a rule.
LauncherOptions launcherOptions(Item item, const Options& options = {});

/// The rule by which an entity moves.
enum class Gait : std::uint8_t {
  player,
  /// Any other that walks, and the vex.
  mob,
  /// These three sink slowly.
  chicken,
  blaze,
  parrot,
  /// Allays, bees, ghasts and phantoms.
  flier,
  /// Axolotls, guardians and nautiluses.
  swimmer,
  /// Also dolphins, tadpoles and turtles.
  fish,
  squid,
  /// A player in water, whose `onGround` is known.
  diver,
};

struct Entity {
  /// Of the feet.
  Vec3 position;
  /// The distance moved in a tick.
  Vec3 velocity{};
  double height = 1.8;
  double eyeHeight = 1.62;
  bool onGround = true;
  /// The upward velocity that the game holds for the coming tick, if it is not that of `velocity`.
  std::optional<double> nextRise{};
  /// No gravity acts on it, so it goes straight on. inMotion() sets it for gaits that fly or swim.
  bool flying = false;
  Gait gait = Gait::player;
};

/// From an entity whose velocity is the game's stored one, which is taken after friction.
Entity inMotion(Entity entity);

/// The middle of an entity that goes straight on.
MovingTarget middleOf(const Entity& entity);

/// The height of the ground that an entity has jumped or been knocked from, which its rise tells.
/// Nothing, if it is in another fall, or has sunk below that height.
std::optional<double> takeOffHeight(const Entity& entity);

struct Spawn {
  Vec3 position;
  /// No look sends the projectile toward that point, since it would spawn beyond it or beside it.
  bool isTooClose = false;
};

/// Where a projectile starts that is sent toward a point.
Spawn spawnOf(Item item, const Entity& shooter, const Vec3& toward, const Version& version = {});

/// The arguments of Launcher::aim.
struct Encounter {
  Vec3 from;
  Vec3 shooterVelocity;
  /// The middle of the target, or `from` if that is too close. For a target in the air that is not
  /// flying, aim at its Leap instead.
  MovingTarget target;
};

/// A bobber, llama spit and the first wind charges spawn ahead of the shooter, and in 1.8 arrows
/// and thrown items spawn off its middle. For those, aim again with `toward` at the last impact,
/// until `from` stays as it is.
Encounter encounter(Item item, const Entity& shooter, const Entity& target,
                    const Version& version = {}, std::optional<Vec3> toward = {});

/// From 1.9 to 1.20.6, a projectile inherits nothing but this upward velocity of a shooter in the
/// air. Unless it is 0, aim with it as the whole `shooterVelocity`, and an `inherit` of 1.
double inheritedRise(Item item, const Entity& shooter, const Version& version);

/// The middle of an entity that rises and falls by the game's rule, lands with its feet at `floor`,
/// and runs on. It is a function target. takeOffHeight() gives the floor of level ground.
struct Leap {
  Entity entity;
  double floor = 0;

  Vec3 operator()(double time) const;
};

struct Angles {
  double yaw = 0;
  double pitch = 0;
};

/// Where to look, so that the item leaves along `direction`. In degrees, as on the F3 screen.
Angles vanilla(Item item, const Vec3& direction);
/// The same in radians, for mineflayer's `bot.look`.
Angles mineflayer(Item item, const Vec3& direction);

}  // namespace leadshot::minecraft
