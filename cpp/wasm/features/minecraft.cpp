#include "routines.hpp"

namespace leadshot::wasm {

namespace {

minecraft::Version versionOf(const MinecraftVersion& version) {
  return {version.major, version.minor, version.patch};
}

minecraft::Entity entityOf(const MinecraftEntity& entity) {
  return {entity.position, entity.velocity, entity.height, entity.height,
          entity.onGround, entity.nextRise, entity.flying, entity.gait};
}

}  // namespace

void MinecraftItem::run(const Question& asked, Answer& answer) {
  const minecraft::Version version = versionOf(asked.version);
  const LauncherOptions made = minecraft::launcherOptions(
      asked.item, {version, asked.drawTicks, asked.water, asked.blue, asked.flightDuration});
  const Physics& physics = made.physics;
  answer = {made.rule.kind,    made.rule.value, made.inherit,
            made.maxTime,      made.maxPitch,   physics.gravity,
            physics.step.keep, physics.thrust,  physics.keepByAxis,
            physics.firstKeep, physics.order,   minecraft::isJavaEdition(version)};
}

void MinecraftEncounter::run(const Question& asked, Answer& answer) {
  const minecraft::Entity shooter = entityOf(asked.shooter);
  const minecraft::Version version = versionOf(asked.version);
  const minecraft::Entity target = entityOf(asked.target);
  const MovingTarget middle = minecraft::middleOf(target);
  const auto [from, isTooClose] =
      minecraft::spawnOf(asked.item, shooter, asked.toward.valueOr(middle.position), version);
  answer = {from,       minecraft::encounter(asked.item, shooter, target, version).shooterVelocity,
            middle,     minecraft::inheritedRise(asked.item, shooter, version),
            isTooClose, minecraft::takeOffHeight(target)};
}

void MinecraftMotion::run(const Question& asked, Answer& answer) {
  const minecraft::Entity moving = minecraft::inMotion(entityOf(asked));
  answer = {moving.position, moving.velocity, moving.height, moving.onGround,
            moving.nextRise, moving.flying,   moving.gait};
}

void MinecraftLeap::run(const Question& asked, Answer& answer) {
  answer = minecraft::Leap{entityOf(asked.entity), asked.floor}(asked.time);
}

void MinecraftLook::run(const Question& asked, Answer& answer) {
  answer = asked.forMineflayer ? minecraft::mineflayer(asked.item, asked.direction)
                               : minecraft::vanilla(asked.item, asked.direction);
}

}  // namespace leadshot::wasm
