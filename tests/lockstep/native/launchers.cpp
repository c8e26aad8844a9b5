#include "wire.hpp"

namespace leadshot::lockstep {
namespace {

constexpr Vec3 kFrom{0, 10, 0};
constexpr double kDt = 0.05;

constexpr auto kStep = [](Body& body) {
  Vec3& velocity = body.velocity;
  velocity.x += body.controls[0] * velocity.z * kDt;
  velocity.y -= 10 * kDt;
  velocity.z -= body.controls[0] * velocity.x * kDt;
  body.position = body.position + velocity * kDt;
  return true;
};

}  // namespace

void fireLauncher() {
  const double dt = read();
  const double drag = read();
  const MovingTarget target{readVector(), readVector()};
  const Mount mount{readVector(), readVector(), readVector()};
  const Vec3 facing = readVector();
  const double arc = read();
  const double rate = read();
  const Vec3 shooterVelocity = readVector();
  const Physics physics =
      dt > 0 ? stepped({.dt = dt, .quadraticDrag = drag}) : continuous({.quadraticDrag = drag});
  const LauncherOptions turret{.physics = physics,
                               .rule = Rule::speed(30),
                               .minYaw = -arc,
                               .maxYaw = arc,
                               .yawRate = rate,
                               .pitchRate = 1};
  const AimOptions options{.facing = facing, .mount = mount};
  LauncherOptions curling = turret;
  curling.physics =
      custom({.dt = kDt, .step = kStep, .maxFlights = 60, .controls = {{{-0.5, 0.5}}}});
  curling.maxTime = 4;
  const Shot curled = Launcher(curling).aim(kFrom, target, options);
  write(curled.controls[0]);
  write(curled);
  write(Launcher(turret).aim(kFrom, target, options));
  write(Launcher({.physics = physics, .maxGroundSpeed = 10, .maxUpSpeed = 25}).aim(kFrom, target));
  write(Launcher({.physics = physics, .rule = Rule::velocity(facing)})
            .aim(kFrom, target, {.shooterVelocity = shooterVelocity, .radius = 10, .maxDelay = 8}));
}

}  // namespace leadshot::lockstep
