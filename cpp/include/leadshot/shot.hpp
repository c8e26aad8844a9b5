#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "leadshot/controls.hpp"
#include "leadshot/vec3.hpp"

namespace leadshot {

/// The values are the codes of the JavaScript `STATUS` table.
enum class Status : std::uint8_t {
  hit,
  outOfRange,
  tooClose,
  pitchLimit,
  speedLimit,
  blocked,
  scattered,
  unresolved,
  /// An input is not finite, is past its limit, or contradicts another. The Shot is all zeros.
  invalid,
  yawLimit,
};

struct Launch {
  Vec3 origin;
  Vec3 velocity;
  /// From now until the launch, for the shapes of a level that move.
  double delay = 0;
  Controls controls{};
};

struct Shot {
  Status status = Status::invalid;
  /// For the projectile. The part inherited from the shooter is in it.
  Vec3 velocity{};
  /// The unit vector along which the launcher points.
  Vec3 direction{};
  /// Along `direction`, without the inherited part.
  double speed = 0;
  /// Where the projectile starts.
  Vec3 origin{};
  /// From now until launch.
  double delay = 0;
  /// From launch until impact.
  double time = 0;
  /// Where the target is then.
  Vec3 impact{};
  /// From projectile to target then.
  double miss = 0;
  /// What the solver has chosen for those of custom().
  Controls controls{};

  bool hit() const { return status == Status::hit; }
};

inline constexpr std::size_t kMaxShots = 16;

struct ShotList {
  std::array<Shot, kMaxShots> items;
  std::size_t count = 0;

  std::span<const Shot> shots() const { return {items.data(), count}; }
  /// Returns whether there is room for another.
  bool add(const Shot& shot) {
    items[count++] = shot;
    return count < kMaxShots;
  }
};

}  // namespace leadshot
