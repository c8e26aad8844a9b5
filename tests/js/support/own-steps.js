// Games' own step functions, and shots that are planted in them.
import { custom, launcher } from 'leadshot';
import { dice, flatVectors } from './random.js';
import { fly, pointsOf } from './simulator.js';
import { targetThrough } from './targets.js';
import { add, addScaled, cross, distance, length, scale, sub, toList } from './vectors.js';

const { cos, max, sin, sqrt, PI } = Math;
const DT = 1 / 60;
const GRAVITY = [0, -9.81, 0];

/** Moves a body by semi-implicit Euler, under `accelerationOf(position, velocity, time)`. */
export function stepUnder(accelerationOf, dt = DT) {
  return ({ position, velocity, time }) => {
    const [x, y, z] = accelerationOf(toList(position), toList(velocity), time);
    velocity.x += x * dt;
    velocity.y += y * dt;
    velocity.z += z * dt;
    position.x += velocity.x * dt;
    position.y += velocity.y * dt;
    position.z += velocity.z * dt;
  };
}

const lobbed = (roll, pitch, heading = roll.between(0, 2 * PI)) => [
  cos(pitch) * cos(heading),
  sin(pitch),
  cos(pitch) * sin(heading),
];

/** Each draws a world, and a launch in it. */
export const GAMES = {
  /** Drag, and the Magnus force of a spin that dies down. The spin is the step's own state. */
  topspin(roll) {
    const [drag, firstSpin] = [roll.between(0.005, 0.025), roll.between(0.1, 0.5)];
    let spin;
    const step = stepUnder((_, velocity, time) => {
      spin = time === 0 ? firstSpin : spin * 0.997;
      const axis = scale(
        cross([0, 1, 0], velocity),
        spin / (Math.hypot(velocity[0], velocity[2]) + 1),
      );
      return addScaled(add(GRAVITY, cross(axis, velocity)), velocity, -drag * length(velocity));
    });
    const launch = {
      direction: lobbed(roll, roll.between(0.05, 1.2)),
      speed: roll.between(15, 40),
    };
    return {
      step,
      gravity: GRAVITY,
      ...launch,
      time: roll.between(0.3, 3),
      maxTime: 5,
      vector: roll.vector,
    };
  },

  /** In 2D. A shot that meets a planet ends there. */
  planets(roll) {
    const vector = flatVectors(roll);
    const planets = [0, 1, 2].map(() => ({
      centre: vector(roll.between(120, 450)),
      radius: roll.between(20, 50),
    }));
    const move = stepUnder((position) =>
      planets.reduce(
        (sum, { centre, radius }) => {
          const way = sub(centre, position);
          return addScaled(sum, way, (1500 * radius ** 2) / length(way) ** 3);
        },
        [0, 0, 0],
      ),
    );
    const step = (body) => {
      move(body);
      return planets.every(({ centre, radius }) => distance(centre, body.position) > radius);
    };
    const launch = { direction: vector(1), speed: roll.between(120, 260) };
    return { step, gravity: [0, 0, 0], ...launch, time: roll.between(1, 5), maxTime: 6, vector };
  },

  /** Under the surface there is buoyancy and heavy drag. The flight jumps with the step of entry. */
  pond(roll) {
    const [surface, drag] = [-roll.between(0.5, 3), roll.between(1, 3)];
    const step = stepUnder(([, y], velocity) =>
      y < surface ? addScaled([0, -3, 0], velocity, -drag) : GRAVITY,
    );
    const [pitch, speed] = [roll.between(-0.6, 1.1), roll.between(10, 30)];
    const rise = speed * sin(pitch);
    const entry = (rise + sqrt(rise ** 2 - 2 * 9.81 * surface)) / 9.81;
    const time = entry + roll.between(0.05, 0.8);
    return {
      step,
      gravity: GRAVITY,
      direction: lobbed(roll, pitch),
      speed,
      time,
      maxTime: 8,
      vector: roll.vector,
    };
  },
};

/** A launcher in this world, whose `counter.flights` counts the flights that start. */
export function countedLauncher({ dt = DT, step, gravity, maxFlights }, config) {
  const counter = { flights: 0 };
  const counted = (body) => {
    if (body.time === 0) counter.flights++;
    return step(body);
  };
  const physics = custom({ dt, step: counted, gravity, maxFlights });
  return { bow: launcher({ ...config, physics }), counter };
}

/** A fixed-speed shot at a target that stands or runs. */
export function plantIn(game, seed) {
  const roll = dice(seed);
  for (;;) {
    const { step, gravity, direction, speed, time, maxTime, vector } = GAMES[game](roll);
    const world = { dt: DT, step, gravity };
    const points = pointsOf(world, [0, 0], scale(direction, speed), time);
    if (points.length < time / DT + 1) continue;
    const form = roll.pick(['still', 'steady']);
    const { target, at } = targetThrough(roll, vector, form, points.at(-1), time, speed / 10);
    return {
      world,
      speed,
      time,
      maxTime,
      direction,
      target,
      at,
      ...countedLauncher(world, { speed, maxTime }),
    };
  }
}

/** The miss of a shot that the simulator flies, as a share of what a hit promises. */
export function missShareIn({ world, at }, shot) {
  const size = max(1, distance(at(shot.delay), shot.origin), shot.speed * shot.time);
  const end = fly(world, shot.origin, shot.velocity, shot.time);
  return distance(end, at(shot.delay + shot.time)) / (1e-6 * size);
}
