// Loads launchers.
#include "state.hpp"

#include <algorithm>

#include "callbacks.hpp"
#include "guard.hpp"

namespace leadshot::wasm {
namespace {

unsigned sharedAddress(unsigned /*depth*/) { return reinterpret_cast<std::uintptr_t>(&shared()); }

Physics physicsOf(const PhysicsRecord& record) {
  Physics physics =
      record.dt == 0 ? continuous({record.gravity, record.drag, record.quadraticDrag, record.wind})
                     : stepped({.dt = record.dt,
                                .gravity = record.gravity,
                                .keep = record.keep,
                                .order = record.order,
                                .quadraticDrag = record.quadraticDrag,
                                .wind = record.wind,
                                .acceleration = record.acceleration.valueOr({}),
                                .keepByAxis = record.keepByAxis});
  physics.acceleration = record.acceleration.valueOr({});
  physics.fallGravity = record.fallGravity.valueOr(1);
  physics.maxFallSpeed = record.maxFallSpeed.valueOr(kUnlimited);
  physics.thrust = record.thrust.valueOr(0);
  physics.topSpeed = record.topSpeed.valueOr(kUnlimited);
  if (record.step.given) physics.step = record.step.value;
  if (record.axisDrag.given) physics.axisDrag = record.axisDrag.value;
  physics.firstKeep = record.firstKeep;
  physics.maxVelocity = record.maxVelocity;
  if (record.speedCap.given) {
    physics.speedCap = record.speedCap.value.speed;
    physics.capPerAxis = record.speedCap.value.perAxis;
  }
  return physics;
}

/// Returns a Refusal.
unsigned loadLauncher(unsigned /*depth*/, unsigned slot) {
  const LauncherRecord& record = shared().launcher;
  LauncherOptions options{.physics = physicsOf(record.physics),
                          .rule = {record.rule, record.value, record.velocity.value},
                          .arc = record.arc,
                          .maxSpeed = record.maxSpeed,
                          .maxTime = record.maxTime,
                          .barrel = record.barrel,
                          .inherit = record.inherit,
                          .minPitch = record.minPitch,
                          .maxPitch = record.maxPitch,
                          .ceiling = record.ceiling,
                          .turnRate = record.turnRate,
                          .maxGroundSpeed = record.maxGroundSpeed,
                          .maxUpSpeed = record.maxUpSpeed};
  if (const auto& [minYaw, maxYaw, yawRate, pitchRate] = record.turret.value; record.turret.given) {
    options.minYaw = minYaw;
    options.maxYaw = maxYaw;
    options.yawRate = yawRate;
    options.pitchRate = pitchRate;
  }
  Physics& physics = options.physics;
  if (record.hasStep) physics.ownStep = ownStep;
  std::ranges::copy(record.controls.span(), physics.controls.begin());
  physics.maxFlights = static_cast<int>(record.physics.maxFlights.valueOr(kDefaultMaxFlights));
  if (record.collisions.given) {
    const auto& [count, hasCast, radius, maxBounces, hasLevel, extent] = record.collisions.value;
    physics.collisions = {{surfaceRoom.get().data(), count},
                          {},
                          radius,
                          maxBounces,
                          hasLevel ? &levelRoom.get() : nullptr,
                          extent.valueOr({})};
    if (hasCast) physics.collisions.cast = ownCast;
  }
  // Adding zero turns -0 into 0.
  if (record.up.given) options.up = record.up.value + Vec3{};
  const Launcher* launcher = new (launcherSlots[slot].bytes.data()) Launcher(options);
  const char* error = launcher->error();
  return static_cast<unsigned>(error == nullptr                     ? Refusal::none
                               : launcher->setup().model != nullptr ? Refusal::rule
                                                                    : Refusal::physics);
}

}  // namespace

EMSCRIPTEN_BINDINGS(state) {
  bindGuarded<sharedAddress>("sharedAddress");
  bindGuarded<loadLauncher>("loadLauncher");
}

}  // namespace leadshot::wasm
