#include "step_loop.hpp"

#include <algorithm>

namespace leadshot::testing {
namespace {

constexpr int kMostBounces = 3;

/// Phaser Arcade's drag, x before y before z.
void dragEachAxis(const Physics& physics, Exact& u) {
  const auto drag = [&](Real& part, double keep, Real loss) {
    if (keep < 1) {
      part *= keep;
      if (norm(u) < 0.001L) part = 0;
    } else if (loss > 0) {
      part = part - loss > -0.01L ? part - loss : part + loss < 0.01L ? part + loss : 0;
    }
  };
  const auto& [keep, slowdown] = physics.axisDrag;
  drag(u.x, keep.x, slowdown.x * physics.dt);
  drag(u.y, keep.y, slowdown.y * physics.dt);
  drag(u.z, keep.z, slowdown.z * physics.dt);
}

class Loop {
 public:
  Loop(const Scenario& scenario, const Exact& velocity, const Exact& origin)
      : scenario_(scenario), physics_(scenario.launcher.physics), origin_(origin), v_(velocity) {}

  std::optional<Place> run(Real time) {
    int step = 0;
    for (; step * dt_ < time && isSure_ && !hasEnded_; ++step) {
      const double now = step * physics_.dt;
      if (now >= own_.endsAt) break;
      if (now >= own_.breaksAt) return std::nullopt;
      for (const char stage : stagesOf(physics_.order)) {
        if (stage == 'g') push(exact(own_.spin));
        if (stage == 'd') drag();
        if (stage == 'm') move(std::min(dt_, time - step * dt_));
      }
      fastest_ = std::max(fastest_, norm(v_));
    }
    if (!isSure_) return std::nullopt;
    // A game's own step rounds at the size of the world's coordinates, each time.
    const Real world = scenario_.isOpaque() ? (norm(origin_) + norm(p_)) * (step + 1) : 0;
    return Place{p_, world + (fastest_ + norm(physics_.wind)) * time};
  }

 private:
  void push(const Exact& spin) {
    const Exact gravity = exact(physics_.gravity);
    const Exact down = norm(gravity) > 0 ? gravity * (1 / norm(gravity)) : Exact{0, -1, 0};
    const Real sinking = dot(v_, down);
    if (physics_.fallGravity != 1 && std::abs(sinking) < 1e-9L * fastest_) isSure_ = false;
    const Real weight = sinking > 0 ? physics_.fallGravity : 1;
    v_ = v_ + (gravity * weight + exact(physics_.acceleration) + cross(spin, v_)) * dt_;
    // Thrust has no sure direction where the pull has all but stopped the projectile.
    if (physics_.thrust > 0 && norm(v_) < 1e-3L * fastest_) isSure_ = false;
    if (physics_.thrust != 0) scaleTo(std::max(0.0L, norm(v_) + physics_.thrust * dt_));
    v_ = v_ - down * std::max(0.0L, dot(v_, down) - physics_.maxFallSpeed);
    if (norm(v_) > physics_.topSpeed) scaleTo(physics_.topSpeed);
  }

  void scaleTo(Real speed) {
    if (norm(v_) > 0) v_ = v_ * (speed / norm(v_));
  }

  void drag() {
    const Exact wind = exact(physics_.wind);
    Exact u = v_ - wind;
    const double all = physics_.step.keep;
    const Vec3 keep = physics_.keepByAxis.value_or(Vec3{all, all, all});
    u = Exact{u.x * keep.x, u.y * keep.y, u.z * keep.z} *
        std::max(0.0L, 1 - physics_.quadraticDrag * norm(u) * dt_);
    dragEachAxis(physics_, u);
    v_ = u + wind;
    if (const std::optional<Vec3>& most = physics_.maxVelocity) {
      const auto clamp = [](Real part, Real limit) { return std::clamp(part, -limit, limit); };
      v_ = {clamp(v_.x, most->x), clamp(v_.y, most->y), clamp(v_.z, most->z)};
    }
  }

  void move(Real left) {
    while (isSure_ && !hasEnded_) {
      const Surface* first = nullptr;
      Real soonest = left;
      for (const Surface& surface : scenario_.surfaces) {
        const Real wait = waitFor(surface, left);
        if (wait >= soonest) continue;
        soonest = wait;
        first = &surface;
      }
      p_ = p_ + v_ * soonest;
      left -= soonest;
      if (first == nullptr) return;
      bounce(*first);
    }
  }

  /// The time until it meets a plane from the front, or infinity.
  Real waitFor(const Surface& surface, Real left) {
    const Exact normal = exact(surface.normal) * (1 / norm(surface.normal));
    const Exact offset = origin_ + p_ - exact(surface.point);
    const Real height = dot(offset, normal) - physics_.collisions.radius;
    const Real closing = -dot(v_, normal);
    const Real doubt =
        1e-5L * (1 + norm(origin_) + norm(p_) + norm(surface.point) + fastest_ * dt_);
    const bool leaves = &surface == last_ && closing < 0;
    const bool touches =
        (std::abs(height) < doubt && !leaves) || std::abs(height - closing * left) < doubt;
    const bool isSunk = height < -doubt && height > -physics_.collisions.radius - doubt;
    if (touches || isSunk) isSure_ = false;
    return height > 0 && closing > 0 ? height / closing : std::numeric_limits<Real>::infinity();
  }

  void bounce(const Surface& surface) {
    last_ = &surface;
    hasEnded_ = !surface.restitution || bounces_++ == physics_.collisions.maxBounces;
    const Exact normal = exact(surface.normal) * (1 / norm(surface.normal));
    const Real arrival = -dot(v_, normal);
    const Real rebound = arrival * surface.restitution.value_or(0);
    v_ = (v_ + normal * arrival) * (1.0L - surface.friction) + normal * rebound;
    const Real pull =
        norm(physics_.pull()) * std::max(1.0, physics_.fallGravity) + norm(own_.spin) * fastest_;
    const bool isSoft = rebound < 0.05L * (fastest_ + norm(physics_.wind)) + 8 * pull * dt_;
    if (!hasEnded_ && (isSoft || bounces_ > kMostBounces)) isSure_ = false;
  }

  const Scenario& scenario_;
  const Physics& physics_;
  GameStep own_ = scenario_.gameStep.value_or(GameStep{});
  Real dt_ = physics_.dt;
  Exact origin_;
  Exact p_{};
  Exact v_;
  Real fastest_ = norm(v_);
  const Surface* last_ = nullptr;
  int bounces_ = 0;
  bool hasEnded_ = false;
  bool isSure_ = true;
};

}  // namespace

std::optional<Place> runSteps(const Scenario& scenario, const Exact& velocity, Real time,
                              const std::optional<Exact>& origin) {
  const bool unknown = scenario.obstacle || scenario.ownStep || (scenario.isOpaque() && !origin);
  if (unknown || time / scenario.launcher.physics.dt > kMaxSteps) return std::nullopt;
  return Loop(scenario, velocity, origin.value_or(Exact{})).run(time);
}

}  // namespace leadshot::testing
