// The moments at which a flight comes nearest to its target.
#pragma once

#include <cstdint>

#include "core/problem.hpp"
#include "core/trajectory.hpp"

namespace leadshot {

struct NearPass {
  double time = 0;
  /// From target to projectile.
  Vec3 offset;
  /// As in a Pass.
  double travel = 0;
  std::uint32_t route = 0;
  int bounces = 0;
  /// Whether it is a pass by the target's box, and not by its centre.
  bool isByBox = false;
  /// These are for a `blast`: whether the flight ends here, and the normal of its last contact.
  bool isEnd = false;
  Vec3 normal{};
  /// When it has first touched the target, if it has by now, and how far from the centre.
  double touchTime = kUnlimited;
  double touchMiss = 0;
};

/// What flights have shown of their scene.
struct Survey {
  /// Zero along each axis that no flight or target has used.
  Vec3 used;
  /// The same, for the surfaces that were met.
  Vec3 normals;
  /// The farthest that a flight has gone before it sank, as reachOf() counts it.
  double reach = 0;
  /// Those that have not been counted as work yet.
  int samples = 0;
};

/// The length of a way from the shooter, less what is only a fall.
double reachOf(const detail::Setup& setup, const Vec3& way);

/// Flies once until `end`, and gives each local minimum of the distance between two contacts, each
/// moment that the rule cues, and the end of a flight with a `blast`. With `endOnly`, it gives just
/// the end. `visit` may ask the flight about the time of its pass.
/// With a `sweep`, offsets count from the nearest point of the segment that the target would cover
/// if it were moved by that. Returns for how long it was followed.
double forEachPass(const Problem& problem, Trajectory& flight, double end, bool endOnly,
                   Survey& survey, FunctionRef<void(const NearPass&)> visit,
                   const Vec3& sweep = {});

/// The share of `sweep` that brings the target nearest, for an offset from where it starts.
double shareOfSweep(const Vec3& offset, const Vec3& sweep);

}  // namespace leadshot
