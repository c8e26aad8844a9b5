// The game's side of a scenario: each function that the solver calls back.
#pragma once

#include "scenario.hpp"

namespace leadshot::testing {

class Game {
 public:
  explicit Game(Scenario played) : scenario(std::move(played)) {}

  /// The function target.
  Vec3 operator()(double time) const;
  bool operator()(Body& body) const;
  bool isBlocked(const Vec3& a, const Vec3& b) const;
  std::optional<CastHit> cast(const Vec3& a, const Vec3& b) const;

  Scenario scenario;
  /// Of the target and the ray test.
  mutable long calls = 0;
  mutable long flights = 0;
  /// Whether a ray had an end that is not finite.
  mutable bool sawRubbish = false;
};

}  // namespace leadshot::testing
