#pragma once

#include <cstdint>
#include <limits>

#include "leadshot/vec3.hpp"

namespace leadshot {

inline constexpr double kUnlimited = std::numeric_limits<double>::infinity();
inline constexpr Vec3 kEarthGravity{0, -9.81, 0};

enum class StepOrder : std::uint8_t {
  gravityDragMove,
  gravityMoveDrag,
  dragGravityMove,
  dragMoveGravity,
  moveGravityDrag,
  moveDragGravity,
};

/// Any linear engine step:  v' = keep·v + kick·g  and  p' = p + move·v + drop·g.
struct LinearStep {
  double keep = 1;
  double kick = 0;
  double move = 0;
  double drop = 0;
};

/// Drag that treats each axis by itself, as in Phaser Arcade. Each step applies gravity, then this
/// drag, then the move. An axis has either a `keep` below 1 or a `slowdown`.
struct AxisDrag {
  Vec3 keep{1, 1, 1};
  /// Speed lost per unit of time, until the axis stops.
  Vec3 slowdown{};

  bool acts() const { return keep != Vec3{1, 1, 1} || slowdown != Vec3{}; }
};

/// How a projectile moves. Make one with continuous(), stepped() or an engine preset.
struct Physics {
  Vec3 gravity = kEarthGravity;
  Vec3 wind{};
  /// Continuous physics only.
  double drag = 0;
  double quadraticDrag = 0;
  /// 0 for continuous physics.
  double dt = 0;
  LinearStep step{};
  /// Read only with `quadraticDrag`: otherwise `step` says it all. Quadratic drag comes
  /// where the drag stage does, on top of `step`.
  StepOrder order = StepOrder::gravityDragMove;
  AxisDrag axisDrag{};
  /// The speed at which the engine would clamp the projectile.
  double speedCap = kUnlimited;
  bool capPerAxis = false;

  bool hasClosedForm() const { return quadraticDrag == 0 && !axisDrag.acts(); }
};

/// acceleration = gravity − drag·u − quadraticDrag·|u|·u,  with u = velocity − wind.
struct ContinuousOptions {
  Vec3 gravity = kEarthGravity;
  double drag = 0;
  double quadraticDrag = 0;
  Vec3 wind{};
};

/// gravity: v += gravity·dt.  drag: u *= keep·max(0, 1 − quadraticDrag·|u|·dt).  move: p += v·dt.
struct SteppedOptions {
  double dt = 1.0 / 60;
  Vec3 gravity = kEarthGravity;
  double keep = 1;
  StepOrder order = StepOrder::gravityDragMove;
  double quadraticDrag = 0;
  Vec3 wind{};
};

Physics continuous(const ContinuousOptions& options = {});
Physics stepped(const SteppedOptions& options);

}  // namespace leadshot
