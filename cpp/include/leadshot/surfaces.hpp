// What a projectile can meet.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "leadshot/function_ref.hpp"
#include "leadshot/vec3.hpp"

namespace leadshot {

inline constexpr std::size_t kMostSurfaces = 1024;
inline constexpr int kDefaultMaxBounces = 64;
inline constexpr int kMostBounces = 10'000;

/// A plane, which acts only on a projectile that reaches it from the side of its normal.
struct Surface {
  Vec3 point;
  Vec3 normal;
  /// The velocity along the normal becomes −restitution times itself. Without it, the flight ends.
  std::optional<double> restitution{};
  /// The share of the rest of the velocity that is lost.
  double friction = 0;
};

/// The first thing on a straight way.
struct CastHit {
  /// Of that way, from 0 to 1.
  double fraction = 0;
  Vec3 normal;
  /// As in a Surface.
  std::optional<double> restitution{};
  double friction = 0;
};

/// The game's own ray or shape test, from one point to another. A hit with a value outside its
/// range loses the flight.
using CastFunction = NamedFunction<std::optional<CastHit>(const Vec3&, const Vec3&)>;

class Level;

struct Collisions {
  /// They are referred to, and must outlive every launcher that uses them.
  std::span<const Surface> surfaces{};
  CastFunction cast{};
  /// The centre stays this far from `surfaces` and the level.
  double radius = 0;
  /// The contact after so many ends the flight.
  int maxBounces = kDefaultMaxBounces;
  /// It is referred to, as `surfaces` are.
  const Level* level = nullptr;
  /// The projectile is a box with these half-sizes, which does not turn. `radius` rounds it.
  Vec3 extent{};

  bool any() const { return !surfaces.empty() || static_cast<bool>(cast) || level != nullptr; }
};

}  // namespace leadshot
