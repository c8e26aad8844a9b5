#include "validity.hpp"

#include <algorithm>
#include <numbers>

#include "oracle.hpp"

namespace leadshot::testing {
namespace {

constexpr double kWholeTurn = 2 * std::numbers::pi;

bool fits(double x) { return std::abs(x) <= 1e12; }
bool fits(const Vec3& v) { return fits(v.x) && fits(v.y) && fits(v.z); }
bool isSize(double x) { return fits(x) && x >= 0; }
bool isPositive(double x) { return fits(x) && x > 0; }
bool isLimit(double x) { return isPositive(x) || x == kUnlimited; }
bool isShare(double x) { return x >= 0 && x <= 1; }
bool isPitch(double x) { return std::abs(x) <= kStraightUp; }
bool isDirection(const Vec3& v) { return fits(v) && v != Vec3{}; }

bool isValid(const Physics& physics) {
  const bool steps = fits(physics.dt) && physics.dt >= 1e-12 && isShare(physics.step.keep) &&
                     physics.step.keep > 0 && isShare(physics.axisDrag.keep.x) &&
                     isSize(physics.axisDrag.slowdown.x);
  return (steps || (physics.dt == 0 && !physics.axisDrag.acts())) && fits(physics.gravity) &&
         fits(physics.wind) && isSize(physics.drag) && isSize(physics.quadraticDrag) &&
         physics.speedCap > 0 && fits(physics.acceleration) && fits(physics.thrust) &&
         isPositive(physics.fallGravity) && isLimit(physics.maxFallSpeed) &&
         isLimit(physics.topSpeed) && physics.maxFlights >= 1 &&
         isSize(physics.collisions.radius) && physics.collisions.maxBounces >= 0;
}

bool isValid(const Surface& surface) {
  return fits(surface.point) && isDirection(surface.normal) &&
         isSize(surface.restitution.value_or(0)) && isShare(surface.friction);
}

bool isValid(const LauncherOptions& o) {
  const auto [kind, value, launch] = o.rule;
  const bool yaws = o.maxYaw == kUnlimited
                        ? o.minYaw == -kUnlimited
                        : o.minYaw <= o.maxYaw && o.minYaw >= -kWholeTurn &&
                              o.maxYaw <= kWholeTurn && o.maxYaw - o.minYaw <= kWholeTurn + 1e-9;
  const bool motors = o.yawRate == kUnlimited ? o.pitchRate == kUnlimited
                                              : isPositive(o.yawRate) && isPositive(o.pitchRate);
  const bool legs = isLimit(o.maxGroundSpeed) && (isLimit(o.maxUpSpeed) || o.maxUpSpeed == 0);
  const bool rule =
      kind == Rule::Kind::leastSpeed || (kind == Rule::Kind::velocity && fits(launch)) ||
      (kind == Rule::Kind::pitch || kind == Rule::Kind::impactPitch ? isPitch(value)
                                                                    : isPositive(value));
  return rule && yaws && motors && legs && isValid(o.physics) && isLimit(o.maxSpeed) &&
         isLimit(o.maxTime) && isLimit(o.turnRate) && isSize(o.barrel) && fits(o.inherit) &&
         o.ceiling >= 0 && isDirection(o.up) && isPitch(o.minPitch) && isPitch(o.maxPitch) &&
         o.minPitch <= o.maxPitch &&
         (kind != Rule::Kind::apex || o.physics.gravity != Vec3{} ||
          o.physics.acceleration != Vec3{});
}

bool isValid(const AimOptions& o) {
  const Skill skill = o.skill.value_or(Skill{});
  const PreviousShot previous = o.previous.value_or(PreviousShot{});
  const Mount mount = o.mount.value_or(Mount{});
  const double maxDelay = o.maxDelay.value_or(o.delay);
  return isDirection(mount.forward) && isDirection(mount.up) && fits(mount.turn) &&
         fits(maxDelay) && maxDelay >= o.delay && fits(o.shooterVelocity) && isSize(o.delay) &&
         isSize(o.blockedTolerance) && isDirection(o.facing.value_or(Vec3{1})) &&
         fits(previous.direction) && previous.time >= 0 && isShare(skill.hitChance) &&
         isPositive(skill.radius) && std::isfinite(skill.seed) && isSize(o.radius.value_or(0));
}

}  // namespace

std::optional<bool> isValidInput(const Scenario& s) {
  if (!isValid(s.launcher) || !isValid(s.options) || !fits(s.from)) return false;
  if (!std::ranges::all_of(s.surfaces, [](const Surface& one) { return isValid(one); }))
    return false;
  const bool target = fits(s.position) && fits(s.velocity) && fits(s.acceleration) &&
                      fits(s.turn) && fits(s.jump) && fits(s.distance) && fits(s.speed) &&
                      std::ranges::all_of(s.points, [](const Vec3& p) { return fits(p); });
  if (!target) return s.form == Form::function ? std::nullopt : std::optional(false);
  // Some of these exclude each other, or need a maxTime of few steps.
  const Physics& physics = s.launcher.physics;
  const bool mayConflict = s.isOpaque() || !physics.isBallistic() || physics.maxVelocity ||
                           s.launcher.rule.kind == Rule::Kind::impactPitch ||
                           s.launcher.rule.kind == Rule::Kind::velocity;
  const Mount mount = s.options.mount.value_or(Mount{});
  const bool mayLieAlongUp = norm(cross(exact(mount.forward), exact(mount.up))) <
                             1e-8L * norm(mount.forward) * norm(mount.up);
  if (mayConflict || mayLieAlongUp) return std::nullopt;
  return mayHaveNoApex(s) ? std::nullopt : std::optional(true);
}

bool mayHaveNoApex(const Scenario& s) {
  const Physics& physics = s.launcher.physics;
  const Vec3& wind = physics.wind;
  const bool updraft = dot(exact(wind), upOf(s)) > -1e-15L * norm(wind) && wind != Vec3{};
  const bool underflows = norm(physics.pull()) < 1e-290L;
  const Vec3 gravity = physics.pull();
  const bool mayRise = dot(exact(gravity), upOf(s)) > -1e-9L * norm(gravity);
  return s.launcher.rule.kind == Rule::Kind::apex && (updraft || underflows || mayRise);
}

}  // namespace leadshot::testing
