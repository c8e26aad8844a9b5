#include "routines.hpp"

namespace leadshot::wasm {

void MinecraftItem::run(const Question& asked, Answer& answer) {
  const minecraft::Version version{asked.major, asked.minor, asked.patch};
  const auto [speed, inherit, step] =
      minecraft::projectile(asked.item, {version, asked.drawTicks, asked.water});
  answer = {speed, inherit, step.gravity, step.keep, step.order};
}

void MinecraftEncounter::run(const Question& asked, Answer& answer) {
  const auto entityOf = [](const Entity& entity) -> minecraft::Entity {
    return {entity.position, entity.velocity, entity.height, entity.height, entity.onGround};
  };
  answer = minecraft::encounter(asked.item, entityOf(asked.shooter), entityOf(asked.target));
}

void MinecraftLook::run(const Question& asked, Answer& answer) {
  answer = asked.forMineflayer ? minecraft::mineflayer(asked.item, asked.direction)
                               : minecraft::vanilla(asked.item, asked.direction);
}

}  // namespace leadshot::wasm
