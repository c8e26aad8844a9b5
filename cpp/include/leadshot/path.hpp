#pragma once

#include <cstddef>
#include <span>

#include "leadshot/vec3.hpp"

namespace leadshot {

struct Waypoint {
  Vec3 position;
  /// From the start of the path. measurePath() fills in this and the next.
  double distance = 0;
  /// With the path cut into as many equal parts as it has legs, the leg on which this part starts.
  std::size_t legOfPart = 0;
};

/// A view of measured waypoints, which the caller owns.
struct Path {
  std::span<const Waypoint> waypoints;
  bool loop = false;
  /// A ball that holds the whole path.
  Vec3 centre;
  double radius = 0;
  /// Whether a target that reaches an end of the open path is gone, and cannot be hit.
  bool exit = false;

  double length() const { return waypoints.empty() ? 0 : waypoints.back().distance; }
  /// Open paths clamp the distance, and loops wrap it. An empty path is at the origin.
  Vec3 at(double distance) const;
};

/// Measures the first `count` waypoints of `storage` in place, and drops repeated points. A loop
/// needs room for one more. With no points or no room, the path is empty and targets on it are
/// invalid.
Path measurePath(std::span<Waypoint> storage, std::size_t count, bool loop = false);

}  // namespace leadshot
