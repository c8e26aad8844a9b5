// Games set a clamp for safety, and most shots never meet it.
#include "core/hooks.hpp"
#include "flight/bounds.hpp"
#include "pipeline/plain.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

/// A hit need not be compared with launches at over this share of a clamp, unless it is one.
constexpr double kRivalShare = 0.25;

void dropClamps(detail::Setup& setup) {
  Physics& physics = setup.options.physics;
  physics.topSpeed = physics.maxFallSpeed = kUnlimited;
  setup.model = setup.freeModel = &freeModelFor(physics);
  describeFlights(setup);
  const detail::UnclampedPlan& plan = setup.unclamped;
  setup.ruleIsFlown = plan.ruleIsFlown;
  setup.kernel = plan.kernel;
  setup.climbSpeed = plan.climbSpeed;
  setup.climbTime = plan.climbTime;
  setup.unclamped.exists = false;
}

}  // namespace

detail::UnclampedPlan planUnclamped(LauncherOptions options) {
  Physics& physics = options.physics;
  physics.topSpeed = physics.maxFallSpeed = kUnlimited;
  if (!physics.hasClosedForm() || physics.collisions.any()) return {};
  const detail::Setup free = setupOf(options);
  return {free.error == nullptr && !free.isLaunchGiven, free.ruleIsFlown, free.kernel,
          free.climbSpeed, free.climbTime};
}

Launcher unclamped(const Launcher& launcher) {
  Launcher free = launcher;
  dropClamps(free.setup_);
  return free;
}

bool passesBeforeClamps(const detail::Setup& setup, double speed, const Sighting& target,
                        double delay) {
  const LinearFlight& flight = setup.flight;
  const Physics& physics = setup.options.physics;
  const double room =
      lowestClamp(physics) - speed - 2 * (windSpeed(physics) + setup.gravity * flight.dt);
  if (!(room > 0)) return false;
  // No flight meets a clamp before this, and none ever does if drag holds it back.
  const double time = room / setup.gravity;
  if (time >= setup.lastTime || time * flight.drag > 1) return true;

  const auto& [position, velocity, acceleration] = target.offset;
  const Vec3 down = unitOr(flight.pull, setup.down);
  const double pull = length(flight.pull);
  const double rise = speed * flight.gain + length(flight.drift);
  const Basis<double> basis = smoothBasis(flight, time);
  const double sinking = dot(velocity, down) + target.turnSpeed;
  return acceleration == Vec3{} && sinking < pull * basis.fallRate - rise * basis.carryRate &&
         dot(position, down) + sinking * (delay + time) + setup.options.barrel <
             pull * basis.fall - rise * basis.carry;
}

bool holdsUnderClamps(const detail::Setup& setup, const Shot& shot, const Vec3& from,
                      const Target& target, const AimOptions& options) {
  if (shot.status == Status::invalid || !staysUnderClamps(setup, shot.velocity, shot.time))
    return false;
  const bool isOnCentre = shot.hit() && !options.hasSize();
  const Arc arc = options.arc.value_or(setup.options.arc);
  if (isOnCentre && !options.previous && keepsFirstHit(setup, arc)) return true;
  const Vec3 start = from + options.shooterVelocity * options.delay;
  const Trend trend = trendOf({target}, start);
  const Sighting seen{
      {offsetAt({target}, 0, start), trend.centre.velocity, trend.centre.acceleration},
      trend.wobbleSpeed};
  const LauncherOptions& own = setup.options;
  const double inherited = length(options.shooterVelocity * own.inherit);
  double fastest = (setup.rule->fixesSpeed() ? own.rule.value : own.maxSpeed) + inherited;
  if (isOnCentre)
    fastest =
        lesser(fastest, greater(length(shot.velocity), kRivalShare * lowestClamp(own.physics)) +
                            2 * inherited);
  return passesBeforeClamps(setup, fastest, seen, options.delay);
}

bool aimUnclamped(const PlainAim& aim, Shot& shot) {
  // This kernel reads nothing that a clamp changes, so it needs no Setup of its own.
  const bool isQuick = aim.setup.unclamped.kernel.kind == detail::Kernel::fixedSpeed &&
                       !aim.setup.limited && aim.isSteady() && aim.arc == Arc::low &&
                       aim.previous == nullptr;
  if (isQuick && hitByKernel(aim.setup, aim.from, aim.target, aim.shooterVelocity, aim.arc, shot))
    return staysUnderClamps(aim.setup, shot.velocity, shot.time);
  detail::Setup free = aim.setup;
  dropClamps(free);
  aimPlainly({free, aim.from, aim.target, aim.shooterVelocity, aim.arc, aim.previous}, shot);
  AimOptions options{.arc = aim.arc, .shooterVelocity = aim.shooterVelocity};
  if (aim.previous != nullptr) options.previous = *aim.previous;
  return holdsUnderClamps(aim.setup, shot, aim.from, aim.target, options);
}

bool aimUnclamped(const Launcher& launcher, const Vec3& from, const Target& target,
                  const AimOptions& options, Shot& shot) {
  // The game must not be asked twice, and nothing bounds a function or a turret's wait.
  if (options.hasWalls() || options.accept || options.facing ||
      std::holds_alternative<FunctionTarget>(target))
    return false;
  shot = unclamped(launcher).aim(from, target, options);
  return holdsUnderClamps(launcher.setup(), shot, from, target, options);
}

}  // namespace leadshot
