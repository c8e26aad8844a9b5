#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "leadshot/controls.hpp"
#include "leadshot/function_ref.hpp"
#include "leadshot/surfaces.hpp"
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

/// What a game's own step moves, in world coordinates.
struct Body {
  Vec3 position;
  Vec3 velocity;
  /// From launch to the start of the step.
  double time = 0;
  /// Those of the launch.
  Controls controls{};
};

/// Moves a body on by one step, and returns false to end its flight there.
using StepFunction = NamedFunction<bool(Body&)>;

inline constexpr int kDefaultMaxFlights = 2000;
/// The greatest `maxFlights`, and the most steps in a flight that a launcher may search.
inline constexpr int kMostFlights = 100'000;
inline constexpr int kMostOwnSteps = 100'000;

/// How a projectile moves. Make one with continuous(), stepped(), custom(), colliding() or an
/// engine preset.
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

  /// As in SteppedOptions.
  Vec3 acceleration{};
  double fallGravity = 1;
  double maxFallSpeed = kUnlimited;
  double thrust = 0;
  double topSpeed = kUnlimited;
  /// It takes the place of `step.keep`.
  std::optional<Vec3> keepByAxis{};

  /// As in CustomOptions. It replaces all of the above but `gravity` and `dt`.
  StepFunction ownStep{};
  int maxFlights = kDefaultMaxFlights;
  Collisions collisions{};
  /// Phaser Arcade's clamp on each part of the velocity, between drag and the move. Beside wind,
  /// quadratic drag or unsteady forces, it only lowers `speedCap`.
  std::optional<Vec3> maxVelocity{};
  /// As in SteppedOptions.
  std::optional<double> firstKeep{};
  /// As in CustomOptions.
  ControlRanges controls{};

  bool hasControls() const { return controls != ControlRanges{}; }
  /// The steady acceleration.
  Vec3 pull() const { return gravity + acceleration; }
  bool changesFall() const { return fallGravity != 1 || maxFallSpeed != kUnlimited; }
  bool changesSpeed() const { return thrust != 0 || topSpeed != kUnlimited; }
  bool hasClamp() const { return maxFallSpeed != kUnlimited || topSpeed != kUnlimited; }
  /// These two are about the flight between contacts.
  /// Whether nothing acts but a steady pull, wind and drag that is the same on each axis and in
  /// each step.
  bool isBallistic() const {
    return !changesFall() && !changesSpeed() && !keepByAxis && !firstKeep && !ownStep;
  }
  bool isArcade() const { return axisDrag.acts() || maxVelocity; }
  bool hasClosedForm() const { return isBallistic() && quadraticDrag == 0 && !isArcade(); }
};

/// Drag adds  −drag·u − quadraticDrag·|u|·u  to the acceleration, with u = velocity − wind. The
/// rest is the limit of SteppedOptions for short steps.
struct ContinuousOptions {
  Vec3 gravity = kEarthGravity;
  double drag = 0;
  double quadraticDrag = 0;
  Vec3 wind{};
  Vec3 acceleration{};
  double fallGravity = 1;
  double maxFallSpeed = kUnlimited;
  double thrust = 0;
  double topSpeed = kUnlimited;
};

/// gravity: v += (gravity + acceleration)·dt, then thrust, then maxFallSpeed, then topSpeed.
/// drag: u *= keep·max(0, 1 − quadraticDrag·|u|·dt).  move: p += v·dt.
struct SteppedOptions {
  double dt = 1.0 / 60;
  Vec3 gravity = kEarthGravity;
  double keep = 1;
  StepOrder order = StepOrder::gravityDragMove;
  double quadraticDrag = 0;
  Vec3 wind{};
  /// It acts besides gravity, and leaves up as it is.
  Vec3 acceleration{};
  /// A factor on gravity while the projectile moves downward.
  double fallGravity = 1;
  /// A clamp on the downward part of the velocity.
  double maxFallSpeed = kUnlimited;
  /// Along the velocity. Negative is friction, which stops and never reverses.
  double thrust = 0;
  /// A clamp on the speed.
  double topSpeed = kUnlimited;
  /// A `keep` for each axis, in place of the one above.
  std::optional<Vec3> keepByAxis{};
  /// What the first step after the launch keeps, in place of both.
  std::optional<double> firstKeep{};
};

/// Flights are flown one at a time, from time 0, so a step may keep state and reset it then.
struct CustomOptions {
  double dt = 1.0 / 60;
  StepFunction step{};
  /// It says which way is up, and seeds the search. It is not applied.
  Vec3 gravity = kEarthGravity;
  /// The most flights that one aim may try.
  int maxFlights = kDefaultMaxFlights;
  /// More numbers for the solver to choose. The step reads them from its Body.
  ControlRanges controls{};
};

Physics continuous(const ContinuousOptions& options = {});
Physics stepped(const SteppedOptions& options);
Physics custom(const CustomOptions& options);
/// The same flight, among surfaces. `physics` must not have any yet. Without `maxFlights`, it keeps
/// its own.
Physics colliding(const Physics& physics, const Collisions& collisions,
                  std::optional<int> maxFlights = {});

}  // namespace leadshot
