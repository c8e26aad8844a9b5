#include "routines.hpp"

namespace leadshot::wasm {
namespace {

Physics presetFor(const EnginePreset::Question& asked) {
  engines::Settings settings{.gravity = asked.gravity,
                             .dt = asked.dt,
                             .damping = asked.damping,
                             .speedCap = asked.speedCap};
  if (asked.substeps.given) settings.substeps = static_cast<int>(asked.substeps.value);
  switch (asked.engine) {
    case Engine::rapier:
      return engines::rapier(settings,
                             static_cast<int>(asked.minorVersion.valueOr(engines::kNewestRapier)),
                             asked.lengthUnit.valueOr(1));
    case Engine::cannon:
      return engines::cannon(settings);
    case Engine::matter:
      return engines::matter(settings, asked.gravityScale.valueOr(engines::kMatterGravityScale));
    case Engine::planck:
      return engines::planck(settings);
    case Engine::box2d:
      return engines::box2d(settings);
    case Engine::box2d3:
      return engines::box2d3(settings);
    case Engine::arcade:
      return engines::arcade(settings, asked.useDamping.valueOr(false), asked.dampingY,
                             {asked.maxVelocity, asked.maxSpeed.valueOr(kUnlimited),
                              asked.acceleration.valueOr({}), asked.timeScale.valueOr(1)});
    case Engine::jolt:
      return engines::jolt(settings);
    case Engine::ammo:
      return engines::ammo(settings);
    case Engine::p2:
      return engines::p2(settings);
    case Engine::physx: {
      const auto [x, y, z] = asked.locked.valueOr({});
      return engines::physx(settings, {x != 0, y != 0, z != 0});
    }
    case Engine::excalibur:
      return engines::excalibur(settings, asked.acceleration.valueOr({}));
    case Engine::kaplay:
      return engines::kaplay(settings, asked.maxSpeed.valueOr(kUnlimited),
                             asked.gravityScale.valueOr(1));
    case Engine::kaplay4000:
      return engines::kaplay4000(settings, asked.maxSpeed.valueOr(kUnlimited),
                                 asked.gravityScale.valueOr(1));
    case Engine::oldMatter:
      return engines::oldMatter(settings, asked.gravityScale.valueOr(engines::kMatterGravityScale));
    default:
      return engines::havok(settings);
  }
}

}  // namespace

void EnginePreset::run(const Question& asked, Answer& answer) {
  const Physics physics = presetFor(asked);
  answer = {physics.gravity,      physics.dt,       physics.step,
            physics.axisDrag,     physics.speedCap, physics.capPerAxis,
            physics.acceleration, physics.topSpeed, physics.maxVelocity};
}

}  // namespace leadshot::wasm
