#pragma once

#include <cstdint>
#include <numbers>
#include <optional>
#include <span>

#include "leadshot/callback.hpp"
#include "leadshot/level.hpp"
#include "leadshot/physics.hpp"
#include "leadshot/ray_test.hpp"
#include "leadshot/shot.hpp"
#include "leadshot/vec3.hpp"

namespace leadshot {

/// The earliest or the latest valid hit.
enum class Arc : std::uint8_t { low, high };

/// What a launcher holds fixed.
struct Rule {
  enum class Kind : std::uint8_t {
    speed,
    leastSpeed,
    time,
    apex,
    pitch,
    groundSpeed,
    impactPitch,
    fishingRod,
    velocity
  };
  Kind kind = Kind::leastSpeed;
  double value = 0;
  /// Of `velocity`.
  Vec3 launch{};

  static constexpr Rule speed(double speed) { return {Kind::speed, speed}; }
  static constexpr Rule leastSpeed() { return {Kind::leastSpeed, 0}; }
  static constexpr Rule time(double time) { return {Kind::time, time}; }
  /// The top of the arc above the launch point. The shot hits on the way down.
  static constexpr Rule apex(double height) { return {Kind::apex, height}; }
  static constexpr Rule pitch(double radians) { return {Kind::pitch, radians}; }
  static constexpr Rule groundSpeed(double speed) { return {Kind::groundSpeed, speed}; }
  /// The pitch of the flight on arrival, negative when it descends.
  static constexpr Rule impactPitch(double radians) { return {Kind::impactPitch, radians}; }
  /// Minecraft's, whose speed is 0.6 + 0.5/cos(pitch) times this factor.
  static constexpr Rule fishingRod(double factor = 1) { return {Kind::fishingRod, factor}; }
  /// The whole launch, on top of what is inherited. Zero is a drop. What is left to choose is the
  /// moment, up to an aim's `maxDelay`, and the controls.
  static constexpr Rule velocity(const Vec3& launch) { return {Kind::velocity, 0, launch}; }
};

inline constexpr double kStraightUp = std::numbers::pi / 2;

/// As a launcher's `up`: opposite to gravity, or +y without any. The sign of its first zero tells
/// it from a +y that is given, and that then counts whatever gravity is.
inline constexpr Vec3 kAgainstGravity{-0.0, 1, 0};

struct LauncherOptions {
  Physics physics{};
  Rule rule{};
  Arc arc = Arc::low;
  double maxSpeed = kUnlimited;
  double maxTime = kUnlimited;
  /// The projectile starts this far from `from`, along the aim.
  double barrel = 0;
  /// The share of the shooter's velocity that the projectile gets.
  double inherit = 1;
  double minPitch = -kStraightUp;
  double maxPitch = kStraightUp;
  /// The highest allowed point above the shooter at launch.
  double ceiling = kUnlimited;
  /// Radians per unit of time.
  double turnRate = kUnlimited;
  Vec3 up = kAgainstGravity;
  /// Limits on the level and the upward part of the launch: a character's run and jump.
  double maxGroundSpeed = kUnlimited;
  double maxUpSpeed = kUnlimited;
  /// Radians from the mount's `forward`, anticlockwise seen from its `up`. The turret never turns
  /// through the gap. Give both, at most a whole turn apart.
  double minYaw = -kUnlimited;
  double maxYaw = kUnlimited;
  /// In place of `turnRate`: two motors that run at once. Give both.
  double yawRate = kUnlimited;
  double pitchRate = kUnlimited;

  bool hasLegs() const { return maxGroundSpeed < kUnlimited || maxUpSpeed < kUnlimited; }
  bool hasYawRange() const { return maxYaw < kUnlimited; }
  bool hasTwoMotors() const { return yawRate < kUnlimited; }
  /// Whether each aim must give one.
  bool needsMount() const { return hasYawRange() || hasTwoMotors(); }
};

/// The hull that carries a turret, as it is now. The launcher's yaw and pitch limits count from it.
struct Mount {
  /// Only its part across `up` counts.
  Vec3 forward{1, 0, 0};
  Vec3 up{0, 1, 0};
  /// Its angular velocity.
  Vec3 turn{};
};

/// The shot passes within `radius` of the target with probability `hitChance`.
struct Skill {
  double hitChance = 1;
  double radius = 1;
  double seed = 0;
};

/// The arc of an earlier hit.
struct PreviousShot {
  Vec3 direction;
  double time = 0;
  /// It spares flights where launches are searched. 0 if it is not known.
  double speed = 0;
  /// These count where the solver chooses them.
  double delay = 0;
  Controls controls{};
};

struct AimOptions {
  /// Overrides the launcher's.
  std::optional<Arc> arc{};
  Vec3 shooterVelocity{};
  /// Shooter and target move on meanwhile.
  double delay = 0;
  /// Where the launcher points now. The time to turn is added to the delay.
  std::optional<Vec3> facing{};
  /// The game's ray test. It is asked about successive straight pieces of a flight.
  RayTest blocked{};
  /// How far those pieces may stray from the flight. 0 means a thousandth of its length.
  double blockedTolerance = 0;
  std::optional<PreviousShot> previous{};
  std::optional<Skill> skill{};
  /// The target's size. Where the centre cannot be hit, the shot is the allowed launch that passes
  /// nearest. Within this distance, that is a hit.
  std::optional<double> radius{};
  /// The height, along up, at which a falling target lands. It then runs on level. Where up is −y,
  /// that is −y too, and the aim is invalid if the target shows that the sign is wrong.
  std::optional<double> targetFloor{};
  /// In place of that, any point on the floor.
  std::optional<Vec3> targetFloorPoint{};
  /// The game's last word on a hit. If it returns false, the search goes on to the other hits.
  Callback<bool(const Shot&)> accept{};
  /// The flight must stay clear of these too, by `clearance`. They are referred to.
  std::span<const Level> blockedBy{};
  double clearance = 0;
  /// The target is a box with these half-sizes, rounded by `radius`.
  std::optional<Vec3> extent{};
  /// The shot must end within this distance of the target's shape, with nothing solid between. It
  /// needs colliding() or custom().
  std::optional<double> blast{};
  /// `facing` is in the world's frame all the same, and turns with the hull.
  std::optional<Mount> mount{};
  /// Under Rule::velocity, the solver chooses the earliest delay from `delay` up to this that hits.
  std::optional<double> maxDelay{};

  bool hasWalls() const { return blocked || !blockedBy.empty(); }
  /// Whether a shot can be a hit that misses the centre.
  bool hasSize() const { return radius || extent || blast; }
};

}  // namespace leadshot
