#pragma once

#include <limits>
#include <variant>

#include "leadshot/callback.hpp"
#include "leadshot/path.hpp"
#include "leadshot/vec3.hpp"

namespace leadshot {

/// Stands, runs straight or accelerates. In stepped physics it gains speed and moves as the
/// projectile does, without drag.
struct MovingTarget {
  Vec3 position;
  Vec3 velocity{};
  Vec3 acceleration{};
};

/// The velocity rotates with the angular velocity `turn`.
struct TurningTarget {
  Vec3 position;
  Vec3 velocity;
  Vec3 turn;
};

/// Now `distance` along the path. It stops at the ends of an open path, or leaves by its `exit`.
struct PathTarget {
  const Path* path = nullptr;
  double distance = 0;
  double speed = 0;
};

/// The position at a time counted from now. A position that is not finite ends the search.
struct FunctionTarget {
  Callback<Vec3(double)> positionAt;
  /// It is gone after this time, and cannot be hit.
  double until = std::numeric_limits<double>::infinity();
};

using Target = std::variant<MovingTarget, TurningTarget, PathTarget, FunctionTarget>;

}  // namespace leadshot
