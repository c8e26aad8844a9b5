// Bounds and typical values of a flight, for the code above the models, which reads no Physics.
#pragma once

#include "flight/linear.hpp"

namespace leadshot {

inline double windSpeed(const Physics& physics) { return length(physics.wind); }

/// The airspeed at which drag would balance gravity.
LEADSHOT_OUTLINE inline double terminalSpeed(const detail::Setup& setup) {
  const double half = setup.flight.drag / 2;
  if (setup.gravity == 0) return 0;
  return setup.gravity /
         (half + sqrt(half * half + setup.options.physics.quadraticDrag * setup.gravity));
}

/// A fall has speeds of its own: that of some steps, and that at which it ends.
inline double typicalFallSpeed(const detail::Setup& setup) {
  const double last = lesser(setup.options.physics.maxFallSpeed, terminalSpeed(setup));
  return greater(64 * setup.gravity * setup.flight.dt, last < kUnlimited ? last : 0);
}

/// A step of quadratic drag leaves u·(1 − quadraticDrag·u·dt), which is greatest at this airspeed.
inline double maxStableAirspeed(const Physics& physics) {
  return 0.5 / (physics.quadraticDrag * physics.dt);
}

/// The speed at which an engine would clamp the projectile, and so fly another flight.
inline double speedCapOf(const detail::Setup& setup) { return setup.options.physics.speedCap; }

/// The greatest speed in this direction that is within the cap.
inline double speedCapAlong(const detail::Setup& setup, const Vec3& direction) {
  return speedCapOf(setup) / (setup.options.physics.capPerAxis ? largestPart(direction) : 1);
}

/// No flight with a cap gets faster than this by `time`.
inline double speedBound(const detail::Setup& setup, double launchSpeed, double time) {
  const Physics& physics = setup.options.physics;
  const double fastMotion = physics.dt > 0 ? greater(1.0, physics.step.kick / physics.dt) : 1;
  const double push = setup.gravity * greater(1.0, physics.fallGravity) + abs(physics.thrust);
  return launchSpeed + 2 * length(physics.wind) + push * (time + 2 * physics.dt) * fastMotion;
}

/// No faster launch is within the engine's cap.
LEADSHOT_OUTLINE inline double maxCappedSpeed(const Physics& physics) {
  return physics.speedCap * (physics.capPerAxis ? sqrt(3.0) : 1);
}

inline double lowestClamp(const Physics& physics) {
  return lesser(physics.maxFallSpeed, physics.topSpeed);
}

/// Under a steady pull and linear drag the velocity runs along a line, so only its ends count.
inline bool staysUnderClamps(const detail::Setup& setup, const Vec3& launch, double time) {
  const Physics& physics = setup.options.physics;
  const Vec3 push = setup.flight.pull - launch * setup.flight.drag;
  const Vec3 end = launch + push * time;
  // A step clamps between its stages.
  const double room = 3 * physics.dt * (setup.gravity + abs(push.x) + abs(push.y) + abs(push.z));
  const double top = physics.topSpeed - room;
  return top > 0 && greater(dot(launch, launch), dot(end, end)) < top * top &&
         greater(dot(launch, setup.down), dot(end, setup.down)) < physics.maxFallSpeed - room;
}

/// Any faster launch is clamped to the same flight.
inline double maxUnclampedSpeed(const Physics& physics) { return physics.topSpeed; }

/// A clamp or a drag by axis could turn some of the climb into ground speed.
inline bool climbAddsNoGroundSpeed(const Physics& physics) {
  return physics.isBallistic() && !physics.isArcade();
}

/// With the wind, or else with what pulls sideways.
inline Vec3 downwind(const detail::Setup& setup) {
  const Physics& physics = setup.options.physics;
  Vec3 heading = perpendicular(setup.up);
  // Beside an acceleration, the wind counts for what it adds to a projectile at rest.
  const double drag = setup.flight.drag + physics.quadraticDrag * length(physics.wind);
  const Vec3 blown =
      physics.acceleration == Vec3{} ? physics.wind : physics.pull() + physics.wind * drag;
  for (const Vec3& push : {physics.pull(), blown}) {
    const Vec3 level = across(push, setup.up);
    if (length(level) > 1e-12 * length(push)) heading = unitOr(level, heading);
  }
  return heading;
}

/// About what thrust gives over this distance, and what friction takes.
inline double speedFromThrust(const Physics& physics, double distance) {
  return sqrt(greater(0.0, physics.thrust) * distance);
}
inline double speedLostToFriction(const Physics& physics, double distance) {
  return sqrt(greater(0.0, -physics.thrust) * distance);
}

/// A rocket that starts from rest covers `distance` sooner than its launch speed suggests.
inline double typicalSpeedWithThrust(const detail::Setup& setup, double launch, double distance) {
  const double thrust = setup.options.physics.thrust;
  if (!(thrust > 0 && launch > 0)) return launch;
  return greater(launch, 1 / (64 * (sqrt(2 / (thrust * distance)) + setup.flight.drag / thrust)));
}

/// The time in which a long flight plays out, at a target with this distance and acceleration.
inline double longFlightTime(const detail::Setup& setup, double speed, double distance,
                             double acceleration) {
  const Physics& physics = setup.options.physics;
  double time = distance / lesser(speed, lowestClamp(physics)) + physics.dt;
  if (acceleration > 0) time += speed / acceleration;
  // A steady slowdown takes this long to stop a shot at the target.
  const double slowdown = length(physics.axisDrag.slowdown) + greater(0.0, -physics.thrust);
  if (slowdown > 0 && setup.gravity == 0) time += sqrt(distance / slowdown);
  if (setup.gravity == 0) return time * exp(lesser(physics.quadraticDrag * distance, 12.0));
  // Going up and down, and then sinking as far as the target at terminal velocity.
  const double slowness = setup.flight.drag + sqrt(physics.quadraticDrag * setup.gravity);
  const double fall =
      1 / sqrt(lesser(physics.fallGravity, 1.0)) + speed / (4 * physics.maxFallSpeed);
  return time + (speed * fall + distance * slowness) / setup.gravity;
}

/// By time t, a flight has gone at most  speed·t + acceleration·t²/2.
struct TravelBound {
  double speed;
  double acceleration;
  /// In a closed form, it can take the place of `acceleration` along any line.
  Vec3 pull;
};

inline TravelBound travelBound(const Physics& physics, double launchSpeed) {
  const auto& [keep, kick, move, drop] = physics.step;
  const double dt = physics.dt;
  // How much longer than its `dt` an engine's step may act.
  const double pace =
      dt > 0 ? greater(dt, greater(move / keep, greater(abs(kick), sqrt(abs(drop))))) / dt : 1;
  const double acceleration =
      pace * pace *
      (length(physics.gravity) * greater(1.0, physics.fallGravity) + length(physics.acceleration) +
       greater(0.0, physics.thrust) + length(physics.axisDrag.slowdown));
  // A step of the game's own, or a surface, can do anything.
  if (physics.ownStep || physics.collisions.any()) launchSpeed = kUnlimited;
  return {pace * (launchSpeed + 2 * windSpeed(physics)) + 2 * dt * acceleration, acceleration,
          physics.pull() * (pace * pace)};
}

/// A physics with a closed form that flies about as this one does until its first contact.
inline Physics closedFormFor(Physics physics) {
  physics.collisions = {};
  if (physics.hasClosedForm()) return physics;
  return {.gravity = physics.gravity, .acceleration = physics.acceleration};
}

/// Whether friction or a clamp can leave a flight with next to no speed.
inline bool mayCrawl(const Physics& physics) { return physics.changesSpeed(); }

/// Whether each part of the velocity is clamped, so that there is a highest top.
inline bool clampsClimb(const Physics& physics) { return physics.maxVelocity.has_value(); }

inline double updraft(const detail::Setup& setup) {
  return greater(0.0, dot(setup.options.physics.wind, setup.up));
}

inline const ControlRanges& controlRangesOf(const detail::Setup& setup) {
  return setup.options.physics.controls;
}

inline bool hasControls(const detail::Setup& setup) { return setup.options.physics.hasControls(); }

/// Runs `call` on a copy of `setup` whose step reads these controls, whatever its launch has.
inline double withControlsHeld(detail::Setup setup, const Controls& controls,
                               FunctionRef<double(const detail::Setup&)> call) {
  const auto heldStep = [&controls, step = setup.options.physics.ownStep](Body& body) {
    body.controls = controls;
    return step(body);
  };
  setup.options.physics.ownStep = heldStep;
  return call(setup);
}

inline LauncherOptions withoutSurfaces(LauncherOptions options) {
  options.physics.collisions = {};
  return options;
}

}  // namespace leadshot
