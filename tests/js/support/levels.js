// Shots that are planted in small levels, where only a search can find them.
//
// Each scene has `bowWith(library, maxFlights)` and the arguments of an aim. `draw(roll)` gives a
// random launch that the launcher may make, and `missOf(velocity)` flies one in the level's own loop.
// That is Infinity for a launch that breaks a limit.
import Matter from 'matter-js';
import { flyAmong } from './bounces.js';
import { plantIn } from './own-steps.js';
import { dice } from './random.js';
import { closestApproach, fly } from './simulator.js';
import { addScaled, distance, length, toList } from './vectors.js';

const { asin, cos, hypot, max, min, sin, sqrt, PI } = Math;
const dt = 1 / 60;
export const BUDGETS = [30, 100, 300];
const AXES = ['x', 'y', 'z'];

/** The first box that a straight way enters, by the slab method. A box is `{ low, high }`. */
export function castBoxes(boxes, material) {
  return (a, b) => {
    let first = null;
    for (const { low, high } of boxes) {
      if ((a.x < low[0] && b.x < low[0]) || (a.x > high[0] && b.x > high[0])) continue;
      let [enters, leaves, face] = [-Infinity, Infinity, 0];
      for (let i = 0; i < 3 && enters <= leaves; i++) {
        const [start, way] = [a[AXES[i]], b[AXES[i]] - a[AXES[i]]];
        const [one, other] = [(low[i] - start) / way, (high[i] - start) / way];
        if (min(one, other) > enters) [enters, face] = [min(one, other), i];
        leaves = min(leaves, max(one, other), 1);
      }
      if (!(enters <= leaves && enters > -1e-9 && leaves > 0) || first?.fraction <= enters)
        continue;
      const normal = AXES.map((axis, i) => (i === face ? Math.sign(a[axis] - b[axis]) : 0));
      first = { fraction: max(0, enters), normal, ...material };
    }
    return first;
  };
}

function randomBoxes(roll, count) {
  return Array.from({ length: count }, () => {
    const [away, angle] = [roll.between(4, 18), roll.between(0, 2 * PI)];
    const [x, z] = [away * cos(angle), away * sin(angle)];
    const [wide, deep] = [roll.between(0.4, 1.5), roll.between(0.4, 1.5)];
    return { low: [x - wide, -1, z - deep], high: [x + wide, roll.between(0.5, 3), z + deep] };
  });
}

/** A fused grenade among 25 boxes. Odd seeds have a ceiling, and even ones a `pitchRange`. */
export function plantGrenade(seed, radius) {
  const [hand, time, maxSpeed] = [[0, 1.5, 0], 2.5, 16];
  const roll = dice(seed);
  const material = { restitution: 0.45, friction: 0.2 };
  const room = {
    surfaces: [{ point: [0, 0], normal: [0, 1], ...material }],
    cast: castBoxes(randomBoxes(roll, 25), material),
  };
  const limits = seed % 2 ? { ceiling: 2 } : { pitchRange: [-0.3, 0.5] };
  const { ceiling = Infinity, pitchRange: [lowest, highest] = [-PI / 2, PI / 2] } = limits;
  const endOf = (velocity) => {
    const flight = flyAmong({ dt }, { ...room, maxBounces: 1000 }, hand, velocity, time);
    const [speed, top] = [
      length(velocity),
      max(...flight.points.map(({ position }) => position[1])),
    ];
    const pitch = asin(velocity[1] / speed);
    const excess = max(top - hand[1] - ceiling, speed - maxSpeed, lowest - pitch, pitch - highest);
    return excess <= 1e-9 ? flight.position : [Infinity, 0, 0];
  };
  const draw = (own) => {
    const [speed, heading] = [own.between(4, maxSpeed), own.between(0, 2 * PI)];
    const steepest = min(sin(highest), sqrt(2 * 9.81 * ceiling) / speed);
    const rise = speed * own.between(max(-0.5, sin(lowest)), steepest);
    const level = sqrt(speed ** 2 - rise ** 2);
    return [level * cos(heading), rise, level * sin(heading)];
  };
  let target;
  do target = endOf(draw(roll));
  while (!(length(target) > 5 && length(target) < Infinity));
  const bowWith = ({ launcher, colliding, stepped }, maxFlights) =>
    launcher({
      physics: colliding(stepped({ dt }), { ...room, maxFlights }),
      time,
      maxSpeed,
      ...limits,
    });
  return {
    from: hand,
    target,
    options: { radius },
    bowWith,
    draw,
    missOf: (velocity) => distance(endOf(velocity), target),
  };
}

/** A hole of mini-golf in real Matter, in pixels: a box with a wall across most of it, and two posts. */
export function plantPutt(seed) {
  const { Bodies, Body, Composite, Engine } = Matter;
  const [tee, maxSpeed, steps] = [[80, 320], 900, 240];
  const roll = dice(seed);
  const fixed = { isStatic: true };
  const solids = [
    [300, -30, 720, 60],
    [300, 430, 720, 60],
    [-30, 200, 60, 400],
    [630, 200, 60, 400],
    [roll.between(200, 320), 400, 40, 2 * roll.between(200, 290)],
  ].map((box) => Bodies.rectangle(...box, fixed));
  for (const x of [420, 510]) solids.push(Bodies.circle(x, roll.between(60, 340), 22, fixed));
  let [engine, ball] = [];
  const step = ({ position, velocity, time }) => {
    if (time === 0) {
      engine = Engine.create({ gravity: { y: 0 } });
      const material = { restitution: 0.8, friction: 0, frictionAir: 0.012, inertia: Infinity };
      ball = Bodies.circle(position.x, position.y, 7, material);
      Composite.add(engine.world, [...solids, ball]);
      Body.setVelocity(ball, { x: velocity.x * dt, y: velocity.y * dt });
    }
    Engine.update(engine, 1000 * dt);
    Object.assign(position, ball.position);
  };
  const world = { dt, step };
  const draw = (own) => {
    const [speed, angle] = [own.between(0, maxSpeed), own.between(0, 2 * PI)];
    return [speed * cos(angle), speed * sin(angle), 0];
  };
  let cup;
  do cup = fly(world, tee, draw(roll), roll.between(1.5, 4));
  while (!(cup[0] > 350 && cup[0] < 600 && cup[1] > 0 && cup[1] < 400));
  const bowWith = ({ launcher, custom }, maxFlights) =>
    launcher({
      physics: custom({ dt, step, gravity: [0, 0], maxFlights }),
      speed: 'min',
      maxSpeed,
      maxTime: steps * dt,
    });
  const missOf = (velocity) =>
    hypot(...velocity) > maxSpeed * (1 + 1e-9)
      ? Infinity
      : closestApproach(world, tee, velocity, steps * dt, { position: cup, velocity: [0, 0, 0] });
  return { from: tee, target: cup, options: { radius: 8 }, bowWith, draw, missOf };
}

/** A fixed speed among three planets. */
export function plantOrbit(seed) {
  const { world, speed, maxTime, target, at } = plantIn('planets', seed);
  const runner = { position: at(0), velocity: addScaled(at(1), at(0), -1) };
  return {
    from: [0, 0],
    target,
    options: { radius: 4 },
    bowWith: ({ launcher, custom }, maxFlights) =>
      launcher({ physics: custom({ ...world, maxFlights }), speed, maxTime }),
    draw(own) {
      const angle = own.between(0, 2 * PI);
      return [speed * cos(angle), speed * sin(angle), 0];
    },
    missOf: (velocity) => closestApproach(world, [0, 0], velocity, maxTime, runner),
  };
}

/** How many random launches it takes to hit, or Infinity if `most` do not. */
export function throwsToHit({ draw, missOf, options }, seed, most) {
  const roll = dice(-seed);
  for (let count = 1; count <= most; count++)
    if (missOf(draw(roll)) <= options.radius) return count;
  return Infinity;
}

export const isTrueHit = ({ missOf, options }, shot) =>
  missOf(toList(shot.velocity)) <= options.radius * (1 + 1e-6);
