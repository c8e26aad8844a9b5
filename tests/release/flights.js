// The calls with forces, surfaces, radii, floors and crowds.
import { briefly, xyz } from './answers.js';

const dt = 1 / 60;
const runner = { position: [22, 2, 3], velocity: [-1, 0, 2] };
const surfaces = [
  { point: [0, -1], normal: [0, 1], restitution: 0.8, friction: 0.1 },
  { point: [26, 0], normal: [-1, 0], restitution: 0.9 },
];

function curl({ position, velocity }) {
  velocity.x += velocity.y * 0.004;
  velocity.y -= 0.2;
  for (const axis of 'xyz') position[axis] += velocity[axis] * dt;
}

export function flights({ leadshot: { colliding, continuous, custom, fly, launcher, stepped } }) {
  const worlds = {
    pushed: () => stepped({ dt, acceleration: [1, 0, -1] }),
    'simulated rocket': () => stepped({ dt, gravity: [0, 0], thrust: 9, topSpeed: 30 }),
    'simulated jump': () => continuous({ fallGravity: 2, maxFallSpeed: 15 }),
    'simulated axes': () => stepped({ dt, keep: [0.995, 0.999] }),
    'simulated thrust': () => stepped({ dt, thrust: 3 }),
    'simulated step': () => custom({ dt, step: curl }),
    'simulated room': () => colliding(stepped({ dt }), { surfaces, radius: 0.1 }),
  };
  const uses = {
    aim: (physics) => briefly(launcher({ physics, speed: 24, maxTime: 5 }).aim([0, 0], runner)),
    fly(physics) {
      const flight = fly(physics, { origin: [0, 0], velocity: [14, 6, 1] }, { maxTime: 3 });
      const { time, distance } = flight.closest(runner);
      return [flight.end, xyz(flight.position), flight.contacts.length, time, distance];
    },
  };
  const bow = launcher({ speed: 14 });
  const jumper = { position: [15, 1], velocity: [1, 2], acceleration: [0, -9.81] };
  const calls = {
    impactPitch: () => briefly(launcher({ impactPitch: -0.8 }).aim([0, 0], runner)),
    'simulated radius': () => briefly(bow.aim([0, 0], [20.5, 0], { radius: 1 })),
    targetFloor: () => briefly(bow.aim([0, 0], jumper, { targetFloor: 0 })),
    pick() {
      const from = Float64Array.of(0, 0, 30, 0);
      const { target, velocity } = bow.pick({
        dimensions: 2,
        from,
        position: Float64Array.of(9, 1, 25, 2),
      });
      return [target, velocity];
    },
    slide() {
      const floor = { surfaces: [{ point: [0, 0], normal: [0, 1], restitution: 0.5 }] };
      const throwing = { origin: [0, 1], velocity: [2, 0] };
      const { end, position } = fly(colliding(stepped({ dt }), floor), throwing, { maxTime: 5 });
      return [end, position.x];
    },
  };
  for (const [world, make] of Object.entries(worlds))
    for (const [use, call] of Object.entries(uses)) calls[`${world} ${use}`] = () => call(make());
  return calls;
}
