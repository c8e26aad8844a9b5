// A grenade in real Rapier, with friction and rolling, on a yard with crates and a ramp.
import { custom, launcher } from 'leadshot';
import { dice } from './random.js';
import { distance, length, toList } from './vectors.js';

const { cos, sin, PI } = Math;
export const FUSE = 3;
export const HAND = { x: 0, y: 1.5, z: 0 };
const MAX_SPEED = 16;
const STEPS = 60 * FUSE;

/** Each call builds the same yard anew, so the judge shares no state with the solver's ghost. */
export function buildYard(R, seed) {
  const roll = dice(seed);
  const world = new R.World({ x: 0, y: -9.81, z: 0 });
  const solid = (shape) => world.createCollider(shape.setFriction(0.8).setRestitution(0.3));
  solid(R.ColliderDesc.cuboid(80, 1, 80).setTranslation(0, -1, 0));
  for (let i = 0; i < 7; i++) {
    const [away, angle, turn] = [roll.between(5, 18), roll.between(0, 2 * PI), roll.between(0, PI)];
    const isRamp = i === 0;
    const crate = isRamp
      ? R.ColliderDesc.cuboid(3, 0.2, 2).setRotation({ x: 0, y: 0, z: sin(0.15), w: cos(0.15) })
      : R.ColliderDesc.cuboid(roll.between(0.5, 3), roll.between(0.5, 2), 0.5).setRotation({
          x: 0,
          y: sin(turn),
          z: 0,
          w: cos(turn),
        });
    solid(crate.setTranslation(away * cos(angle), 0.5, away * sin(angle)));
  }
  return world;
}

export function addGrenade(R, world, position, velocity) {
  const body = world.createRigidBody(
    R.RigidBodyDesc.dynamic()
      .setTranslation(...toList(position))
      .setLinvel(...toList(velocity))
      .setAngularDamping(1.5)
      .setCcdEnabled(true),
  );
  world.createCollider(R.ColliderDesc.ball(0.1).setFriction(0.8).setRestitution(0.4), body);
  return body;
}

/** Where a throw goes off. */
export function blastOf(R, seed, velocity) {
  const world = buildYard(R, seed);
  const body = addGrenade(R, world, HAND, velocity);
  for (let step = 0; step < STEPS; step++) world.step();
  const place = toList(body.translation());
  world.free();
  return place;
}

/** Aims at where some other throw goes off, as the recipe does. */
export function throwGrenade(R, seed, maxFlights) {
  const roll = dice(seed + 1e6);
  const [speed, pitch, heading] = [
    roll.between(4, 15),
    roll.between(-0.2, 1.2),
    roll.between(0, 2 * PI),
  ];
  const level = speed * cos(pitch);
  const target = blastOf(R, seed, [level * cos(heading), speed * sin(pitch), level * sin(heading)]);

  const ghost = buildYard(R, seed);
  let [body, flights] = [undefined, 0];
  const step = ({ position, velocity, time }) => {
    if (time === 0) {
      flights++;
      if (body) ghost.removeRigidBody(body);
      body = addGrenade(R, ghost, position, velocity);
    }
    ghost.step();
    Object.assign(position, body.translation());
  };
  const physics = custom({ dt: 1 / 60, step, maxFlights });
  const shot = launcher({ physics, time: FUSE, maxSpeed: MAX_SPEED }).aim(HAND, target, {
    radius: 1,
  });
  ghost.free();
  const miss = distance(blastOf(R, seed, shot.velocity), target);
  return { shot, miss, flights, range: length(target) };
}
