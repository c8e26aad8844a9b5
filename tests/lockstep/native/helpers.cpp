#include <array>
#include <memory>
#include <vector>

#include "leadshot/calibrate.hpp"
#include "leadshot/classic.hpp"
#include "leadshot/minecraft.hpp"
#include "leadshot/tracker.hpp"
#include "wire.hpp"

namespace leadshot::lockstep {
namespace {

minecraft::Entity readEntity() {
  return {.position = readVector(), .velocity = readVector(), .onGround = read() != 0};
}

}  // namespace

void fireRecording() {
  Recording recording{readVector(), read(), readVector(), {}};
  std::vector<Vec3> positions(readWhole());
  for (Vec3& position : positions) position = readVector();
  recording.positions = positions;
  const Physics physics = calibrate(recording).physics;
  const auto [keep, kick, move, drop] = physics.step;
  for (const double part : {keep, kick, move, drop}) write(part);
  write(Launcher({.physics = physics, .rule = Rule::time(1)}).aim({}, MovingTarget{{20, 3, 0}}));
  const SteppedOptions seen = explain(stepped({recording.dt}), recording.velocity, positions).seen;
  write(seen.gravity.y);
  write(seen.keep);
}

void fireSlide() {
  const double dt = read();
  const double drag = read();
  const Physics free =
      dt > 0 ? stepped({.dt = dt, .quadraticDrag = drag}) : continuous({.quadraticDrag = drag});
  const Surface slope{{0, -1, 0}, readVector(), read(), read()};
  const std::array surfaces{slope, Surface{{9, 0, 0}, {-1, 0, 0}, slope.restitution}};
  const auto room = std::make_unique<FlightBuffer<8192>>();
  const Flight flight = fly(colliding(free, {surfaces}), {{}, readVector()}, 6, *room);
  write(flight.time());
  write(static_cast<double>(flight.contacts().size()));
  write(flight.position());
  write(flight.positionAt(4));
}

void fireTrack() {
  Tracker track({static_cast<std::size_t>(readWhole())});
  for (int left = readWhole(); left > 0; --left) {
    const double time = read();
    track.add(time, readVector());
    write(track.velocity());
    write(track.at(time + 0.1).position);
  }
}

void fireEncounter() {
  using minecraft::Item;
  const auto item = static_cast<Item>(readWhole());
  const minecraft::Version version{readWhole(), readWhole(), readWhole()};
  LauncherOptions options = minecraft::launcherOptions(item, {version, read(), read() != 0});
  if (item == Item::tnt || item == Item::player) {
    options.rule = Rule::time(25);
    options.maxTime = kUnlimited;
  }
  options.inherit = 0.5;
  const Launcher weapon(options);
  const minecraft::Entity shooter = minecraft::inMotion(readEntity());
  const minecraft::Leap leap{readEntity(), read()};

  const auto [from, velocity, middle] = minecraft::encounter(item, shooter, leap.entity, version);
  const bool leaps = leap.floor != 0 && (!leap.entity.onGround || middle.velocity.y > 0);
  const bool spawnsAhead = item == Item::llamaSpit || item == Item::windCharge ||
                           item == Item::fishingBobber || version.minor == 8;
  const Shot shot = spawnsAhead ? weapon.aim(shooter.position, MovingTarget{leap.entity.position})
                                : weapon.aim(from, leaps ? Target{FunctionTarget{leap}} : middle,
                                             {.shooterVelocity = velocity});
  write(shooter.velocity);
  write(shot);
  for (const auto [yaw, pitch] :
       {minecraft::vanilla(item, shot.direction), minecraft::mineflayer(item, shot.direction)}) {
    write(yaw);
    write(pitch);
  }
}

void fireClassic() {
  const auto pitch =
      classic::newtonPitch({read(), read(), read(), read(), read()}, [](const auto& step) {
        write(step.pitch);
        write(step.error);
      });
  write(pitch.value_or(9));
  const classic::ArcProblem still{readVector(), readVector(), readVector(), read(),
                                  read() == 0 ? Arc::low : Arc::high};
  const classic::ArcShot led =
      classic::iterateLead(still, readVector(), {}, [](const auto& step) { write(step.aimPoint); });
  for (const classic::ArcShot& shot : {led, classic::vacuumArc(still)}) {
    write(shot.velocity);
    write(shot.time);
    write(shot.hit ? 1 : 0);
  }
}

}  // namespace leadshot::lockstep
