// How a player or a mob moves in a tick. The game holds most of these as float32.
#pragma once

namespace leadshot::minecraft {

inline constexpr double kMobGravity = 0.08;
/// The shares that are kept of the vertical velocity, and of the level one.
inline constexpr double kMobKeep = 0.98F;
inline constexpr double kAirFriction = 0.91F;
inline constexpr double kGroundFriction = 0.6F * 0.91F;

}  // namespace leadshot::minecraft
