// The step of each supported physics engine. docs/engines.md lists the rules and the defaults.
#pragma once

#include <array>
#include <optional>

#include "leadshot/physics.hpp"

namespace leadshot::engines {

/// What is left out takes the engine's default. A damping that stops a body within one step gives
/// a Physics that a Launcher refuses.
struct Settings {
  std::optional<Vec3> gravity{};
  std::optional<double> dt{};
  /// The engine's own setting, unchanged.
  std::optional<double> damping{};
  /// For an engine that has none: how many calls of its step, of equal length, make up `dt`.
  std::optional<int> substeps{};
  std::optional<double> speedCap{};
};

/// The y of rapier.js 0.y, from which its rules have not changed.
inline constexpr int kNewestRapier = 20;
inline constexpr double kMatterGravityScale = 0.001;

Physics rapier(const Settings& settings = {}, int minorVersion = kNewestRapier,
               double lengthUnit = 1);
Physics cannon(const Settings& settings = {});
/// Time is in 1/60 s, as in Matter's velocities. `dt` alone is in milliseconds, and `gravity` is
/// the engine's, before its scale.
Physics matter(const Settings& settings = {}, double gravityScale = kMatterGravityScale);
Physics planck(const Settings& settings = {});
/// Version 2.
Physics box2d(const Settings& settings = {});
Physics box2d3(const Settings& settings = {});
/// As Matter up to 0.18, where time is in calls of `Engine.update`, as in its velocities. `damping`
/// must include the time scales.
Physics oldMatter(const Settings& settings = {}, double gravityScale = kMatterGravityScale);

/// What else an Arcade body and its world can set.
struct ArcadeExtras {
  /// Its z is not read.
  std::optional<Vec3> maxVelocity{};
  /// It is part of the flight, unless there is a `maxVelocity`, drag by axis or a time scale. Then
  /// it is a speed cap.
  double maxSpeed = kUnlimited;
  /// The part along gravity adds to that. It does not turn off any drag here.
  Vec3 acceleration{};
  /// A step takes so many times its length. Times are real, and the launch is in the engine's
  /// units.
  double timeScale = 1;
};

/// `damping` is the drag along x, and also along y unless `dampingY` is given.
Physics arcade(const Settings& settings = {}, bool useDamping = false,
               std::optional<double> dampingY = {}, const ArcadeExtras& extras = {});
Physics jolt(const Settings& settings = {});
Physics havok(const Settings& settings = {});
Physics ammo(const Settings& settings = {});
Physics p2(const Settings& settings = {});
/// A body has no velocity along an axis that is locked. The order is x, y, z.
Physics physx(const Settings& settings = {}, const std::array<bool, 3>& locked = {});
/// It has no drag, so a `damping` gives a Physics that a Launcher refuses.
Physics excalibur(const Settings& settings = {}, const Vec3& acceleration = {});
/// `maxVelocity` and `gravityScale` are the options of its body.
Physics kaplay(const Settings& settings = {}, double maxVelocity = kUnlimited,
               double gravityScale = 1);
/// From version 4000 on, where `damping` took the place of `drag`.
Physics kaplay4000(const Settings& settings = {}, double maxVelocity = kUnlimited,
                   double gravityScale = 1);

}  // namespace leadshot::engines
