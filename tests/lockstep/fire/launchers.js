const FROM = [0, 10, 0];
const DT = 0.05;

function step({ position, velocity, controls }) {
  velocity.x += controls.spin * velocity.z * DT;
  velocity.y -= 10 * DT;
  velocity.z -= controls.spin * velocity.x * DT;
  for (const axis of ['x', 'y', 'z']) position[axis] += velocity[axis] * DT;
}

export function fireLauncher({ continuous, custom, launcher, stepped }, scene, out) {
  const { dt, quadraticDrag, forward, up, turn, facing, arc, rate, shooterVelocity } = scene;
  const physics = dt ? stepped({ dt, quadraticDrag }) : continuous({ quadraticDrag });
  const target = { position: scene.position, velocity: scene.velocity };
  const turret = { speed: 30, yawRange: [-arc, arc], turnRate: { yaw: rate, pitch: 1 } };
  const options = { facing, mount: { forward, up, turn } };
  const curling = custom({ dt: DT, step, maxFlights: 60, controls: { spin: [-0.5, 0.5] } });
  const curled = launcher({ ...turret, physics: curling, maxTime: 4 }).aim(FROM, target, options);
  out.numbers(curled.controls.spin);
  out.shots(
    curled,
    launcher({ ...turret, physics }).aim(FROM, target, options),
    launcher({ physics, speed: 'min', maxGroundSpeed: 10, maxUpSpeed: 25 }).aim(FROM, target),
    launcher({ physics, velocity: facing }).aim(FROM, target, {
      shooterVelocity,
      maxDelay: 8,
      radius: 10,
    }),
  );
}
