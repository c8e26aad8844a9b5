// A scenario, set up for the solver.
#pragma once

#include "game.hpp"
#include "oracle.hpp"

namespace leadshot::testing {

/// It holds the path and the callbacks that the solver only refers to.
class Stage {
 public:
  explicit Stage(const Scenario& scenario) : game(scenario), options(scenario.options) {
    for (const Vec3& point : scenario.points) waypoints_.push_back({point});
    waypoints_.emplace_back();
    path = measurePath(waypoints_, scenario.points.size(), scenario.loop);
    if (scenario.wall)
      options.blocked = [this](const Vec3& a, const Vec3& b) { return game.isBlocked(a, b); };
  }
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  Shot aim() const { return launcher.aim(game.scenario.from, target(), options); }
  ShotList aimAll() const { return launcher.aimAll(game.scenario.from, target(), options); }

  Target target() const {
    const Scenario& s = game.scenario;
    if (s.form == Form::turning) return TurningTarget{s.position, s.velocity, s.turn};
    if (s.form == Form::path) return PathTarget{&path, s.distance, s.speed};
    if (s.form == Form::function) return FunctionTarget{game};
    return MovingTarget{s.position, s.velocity, s.acceleration};
  }

 private:
  struct Caster {
    const Game* game;
    std::optional<CastHit> operator()(const Vec3& a, const Vec3& b) const {
      return game->cast(a, b);
    }
  };

  LauncherOptions withCallbacks() const {
    LauncherOptions all = game.scenario.launcher;
    if (game.scenario.gameStep) all.physics.ownStep = game;
    all.physics.collisions.surfaces = game.scenario.surfaces;
    if (game.scenario.obstacle) all.physics.collisions.cast = caster_;
    return all;
  }

  Caster caster_{&game};
  std::vector<Waypoint> waypoints_;

 public:
  Game game;
  Launcher launcher{withCallbacks()};
  AimOptions options;
  Path path;
};

}  // namespace leadshot::testing
