#include "routines.hpp"

namespace leadshot::wasm {

namespace {

minecraft::Version versionOf(const MinecraftVersion& version) {
  return {version.major, version.minor, version.patch};
}

minecraft::Entity entityOf(const MinecraftEntity& entity) {
  return {entity.position, entity.velocity, entity.height,
          entity.height,   entity.onGround, entity.nextRise};
}

}  // namespace

void MinecraftItem::run(const Question& asked, Answer& answer) {
  const LauncherOptions made = minecraft::launcherOptions(
      asked.item, {versionOf(asked.version), asked.drawTicks, asked.water, asked.blue});
  const Physics& physics = made.physics;
  answer = {made.rule.kind,  made.rule.value,   made.inherit,   made.maxTime,       made.maxPitch,
            physics.gravity, physics.step.keep, physics.thrust, physics.keepByAxis, physics.order};
}

void MinecraftEncounter::run(const Question& asked, Answer& answer) {
  const minecraft::Entity shooter = entityOf(asked.shooter);
  const minecraft::Version version = versionOf(asked.version);
  const auto [from, velocity, target] =
      minecraft::encounter(asked.item, shooter, entityOf(asked.target), version, asked.toward);
  answer = {from, velocity, target, minecraft::inheritedRise(asked.item, shooter, version)};
}

void MinecraftMotion::run(const Question& asked, Answer& answer) {
  const minecraft::Entity moving = minecraft::inMotion(entityOf(asked));
  answer = {moving.position, moving.velocity, moving.height, moving.onGround, moving.nextRise};
}

void MinecraftLeap::run(const Question& asked, Answer& answer) {
  answer = minecraft::Leap{entityOf(asked.entity), asked.floor}(asked.time);
}

void MinecraftLook::run(const Question& asked, Answer& answer) {
  answer = asked.forMineflayer ? minecraft::mineflayer(asked.item, asked.direction)
                               : minecraft::vanilla(asked.item, asked.direction);
}

}  // namespace leadshot::wasm
