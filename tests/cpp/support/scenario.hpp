// One call of the solver, as plain data.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "leadshot/leadshot.hpp"

namespace leadshot::testing {

enum class Form : std::uint8_t { moving, turning, path, function };

struct Ball {
  Vec3 centre;
  double radius = 0;
};

/// A game's own step: gravity, a curl, then the move.
struct GameStep {
  Vec3 spin{};
  /// From this time on it returns false.
  double endsAt = kUnlimited;
  /// From this time on it writes `rubbish` into the position.
  double breaksAt = kUnlimited;
  double rubbish = 0;
};

/// What a game's cast finds: a ball, and there `hit` with its true fraction and normal.
struct Obstacle {
  Ball ball;
  CastHit hit{};
  /// Whether `hit` is given as it is, for each ray that ends in the ball.
  bool lies = false;
};

struct Scenario {
  LauncherOptions launcher{};
  /// Whether physics.step is an engine's own, and not what physics.order gives.
  bool ownStep = false;
  /// A Stage puts these three into the physics.
  std::optional<GameStep> gameStep{};
  std::vector<Surface> surfaces{};
  std::optional<Obstacle> obstacle{};
  Vec3 from{};

  /// A function target moves as a turning one does, and accelerates too.
  Form form = Form::moving;
  Vec3 position{};
  Vec3 velocity{};
  Vec3 acceleration{};
  Vec3 turn{};
  /// A function target is displaced by `jump` after `jumpTime`.
  Vec3 jump{};
  double jumpTime = kUnlimited;
  std::vector<Vec3> points{};
  bool loop = false;
  double distance = 0;
  double speed = 0;

  /// Without `blocked`, which tests against `wall`.
  AimOptions options{};
  std::optional<Ball> wall{};
  /// Whether numbers may be of very different magnitudes.
  bool extreme = false;
  /// The flight time of a shot that is known to hit.
  std::optional<double> planted{};

  bool collides() const { return !surfaces.empty() || obstacle; }
  bool isOpaque() const { return collides() || gameStep; }
  bool hasClosedForm() const { return launcher.physics.hasClosedForm() && !isOpaque(); }
};

}  // namespace leadshot::testing
