#include "game.hpp"

#include <algorithm>

#include "oracle.hpp"

namespace leadshot::testing {

Vec3 Game::operator()(double time) const {
  ++calls;
  return rounded(targetAt(scenario, time).at);
}

bool Game::operator()(Body& body) const {
  const GameStep step = scenario.gameStep.value_or(GameStep{});
  const Physics& physics = scenario.launcher.physics;
  if (body.time == 0) ++flights;
  if (body.time >= step.endsAt) return false;
  body.velocity = body.velocity + (physics.gravity + cross(step.spin, body.velocity)) * physics.dt;
  body.position = body.position + body.velocity * physics.dt;
  if (body.time >= step.breaksAt) body.position.x = step.rubbish;
  return true;
}

bool Game::isBlocked(const Vec3& a, const Vec3& b) const {
  ++calls;
  const Ball wall = scenario.wall.value_or(Ball{});
  const Exact start = exact(a) - exact(wall.centre);
  const Exact step = exact(b) - exact(a);
  const Real share = a == b ? 0 : std::clamp(-dot(start, step) / dot(step, step), 0.0L, 1.0L);
  return norm(start + step * share) < wall.radius;
}

std::optional<CastHit> Game::cast(const Vec3& a, const Vec3& b) const {
  sawRubbish = sawRubbish || !std::isfinite(norm(a) + norm(b));
  auto [ball, hit, lies] = scenario.obstacle.value_or(Obstacle{});
  const Exact start = exact(a) - exact(ball.centre);
  const Exact step = exact(b) - exact(a);
  if (lies) return norm(start + step) < ball.radius ? std::optional(hit) : std::nullopt;

  const Real closing = -dot(start, step);
  const Real outside = dot(start, start) - Real{ball.radius} * ball.radius;
  const Real square = closing * closing - dot(step, step) * outside;
  if (outside < 0 || closing <= 0 || square < 0) return std::nullopt;
  const Real share = outside / (closing + std::sqrt(square));
  if (share > 1) return std::nullopt;
  hit.fraction = static_cast<double>(share);
  hit.normal = rounded(start + step * share);
  return hit;
}

}  // namespace leadshot::testing
