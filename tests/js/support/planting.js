// Fires a random shot in the simulator, and puts a target where it will be.
import { continuous, custom, launcher, path, stepped } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { hasForces } from './forces.js';
import { fly, travelOf } from './simulator.js';
import {
  add,
  addScaled,
  cross,
  distance,
  dot,
  length,
  scale,
  sub,
  toList,
  unit,
} from './vectors.js';

const { abs, asin, cos, max, sin, PI } = Math;

export const ORDERS = [
  'gravity-drag-move',
  'gravity-move-drag',
  'drag-gravity-move',
  'drag-move-gravity',
  'move-gravity-drag',
  'move-drag-gravity',
];
export const RULES = ['speed', 'min', 'time', 'apex', 'pitch', 'groundSpeed'];
export const FORMS = ['still', 'steady', 'accelerating', 'turning', 'path', 'function'];

export function physicsOf(world) {
  if (world.step) return custom(world);
  if (world.arcade) return arcade({ gravity: world.gravity, dt: world.dt, ...world.arcade });
  // A wind needs a drag to be given, even one that does nothing.
  return world.dt ? stepped({ keep: 1, ...world }) : continuous({ drag: 0, ...world });
}

/** Whether a hit promises only 1e-6 × size, and not 1e-9 × size. */
export const isSimulated = (world) =>
  Boolean(world.quadraticDrag || world.arcade || world.step || hasForces(world));
export const upOf = ({ gravity }) => (length(gravity) > 0 ? unit(scale(gravity, -1)) : [0, 1, 0]);

/** Like `roll.vector`, for a 2D game. */
export const flatVectors =
  (roll) =>
  (size, angle = roll.between(0, 2 * PI)) => [size * cos(angle), size * sin(angle), 0];

export function randomWorld(roll, { quadratic = false, vector = roll.vector } = {}) {
  const gravity = roll.pick([[0, -9.81, 0], [0, -9.81, 0], vector(roll.between(1, 30)), [0, 0, 0]]);
  const drag = roll.pick([0, 0, 1e-12, roll.between(0, 0.3), roll.between(0, 2)]);
  const world = { gravity, wind: vector(roll.pick([0, roll.between(0, 15)])) };
  if (quadratic) world.quadraticDrag = roll.between(0.001, 0.02);
  if (roll.chance(0.5)) return { ...world, drag };
  const dt = roll.pick([1 / 144, 1 / 60, 1 / 20, quadratic ? 1 / 30 : 0.25]);
  return { ...world, dt, keep: Math.exp(-drag * dt), order: roll.pick(ORDERS) };
}

/** The top of the flight above its start, and whether it comes before `time`. */
export function summitOf(world, velocity, time, up = upOf(world)) {
  const heightAt = (t) => dot(fly(world, [0, 0], velocity, t), up);
  let top = { height: 0, time: 0 };
  let stride = 0;
  let last = 0;
  fly(world, [0, 0], velocity, time, (position, t) => {
    if (dot(position, up) > top.height) top = { height: dot(position, up), time: t };
    stride = max(stride, t - last);
    last = t;
  });
  // A smooth flight peaks between the integrator's steps: fit parabolas around the best one.
  for (const h of world.dt || top.time === 0 || top.time === time ? [] : [stride, stride / 30]) {
    const width = Math.min(h, top.time);
    const [a, b, c] = [-width, 0, width].map((offset) => heightAt(top.time + offset));
    const t = top.time + (width * (a - c)) / (2 * (a - 2 * b + c));
    top = { height: heightAt(t), time: t };
  }
  return top;
}

function pathThrough(roll, vector, impact, when, speed, metre) {
  const points = [impact];
  for (let i = 0; i < 6; i++) points.push(add(points.at(-1), vector(metre * roll.between(1, 40))));
  let lead = 0;
  while (lead <= speed * when) {
    const leg = metre * roll.between(1, 40);
    points.unshift(add(points[0], vector(leg)));
    lead += leg;
  }
  // The hit is inside a leg, or now and then on a corner.
  const index = points.indexOf(impact);
  if (roll.chance(0.9)) points[index + 1] = addScaled(impact, sub(impact, points[index - 1]), 0.5);
  const loop = roll.chance(0.5);
  const corners = loop ? [...points, points[0]] : points;
  const legs = corners.slice(1).map((corner, i) => distance(corner, corners[i]));
  const total = legs.reduce((sum, leg) => sum + leg);
  const start = lead - speed * when;
  const at = (t) => {
    let left = loop ? (start + speed * t) % total : start + speed * t;
    for (const [i, leg] of legs.entries()) {
      if (left <= leg) return addScaled(corners[i], sub(corners[i + 1], corners[i]), left / leg);
      left -= leg;
    }
    return corners.at(-1);
  };
  const motion = { path: { points, loop }, distance: start, speed };
  return { target: { ...motion, path: path(points, { loop }) }, at, motion };
}

/**
 * A `target` that is at `impact` at time `when`, its position `at` any time, and its `motion` as
 * plain data. `metre` is the length of one in the scene's units.
 */
export function targetThrough(roll, vector, form, impact, when, fastest, metre = 1, world = {}) {
  if (form === 'still') return { target: impact, at: () => impact, motion: impact };
  const speed = roll.between(0, fastest);
  if (form === 'path') return pathThrough(roll, vector, impact, when, speed, metre);
  const velocity = vector(speed);
  const acceleration = vector(form === 'accelerating' ? metre * roll.between(0, 12) : 0);
  const turn = vector === roll.vector ? vector(roll.between(0.01, 3)) : [0, 0, roll.between(-3, 3)];
  const rate = length(turn);
  const along = scale(turn, dot(velocity, turn) / (rate * rate));
  const helix = (t) => {
    const forward = addScaled(scale(along, t), sub(velocity, along), sin(rate * t) / rate);
    return addScaled(forward, cross(turn, velocity), (1 - cos(rate * t)) / (rate * rate));
  };
  const turns = form === 'turning' || form === 'function';
  const travel = turns ? helix : (t) => travelOf(world, velocity, acceleration, t);
  const position = sub(impact, travel(when));
  const at = (t) => add(position, travel(t));
  const motion = turns ? { position, velocity, turn } : { position, velocity, acceleration };
  return { target: form === 'function' ? at : motion, at, motion };
}

/** What each rule holds fixed, measured on a launch. */
export function measure(rule, world, { direction, speed, velocity, time, origin = [0, 0] }) {
  const rise = dot(toList(direction), upOf(world));
  const flat = length(addScaled(toList(direction), upOf(world), -rise));
  if (rule === 'apex') return summitOf(world, velocity, time).height;
  if (rule === 'impactPitch') {
    // In steps, over the step's length around the hit.
    const half = world.dt ? world.dt / 2 : 3e-4 * time;
    const way = sub(
      ...[half, -half].map((shift) => fly(world, origin, velocity, max(0, time + shift))),
    );
    return asin(dot(unit(way), upOf(world)));
  }
  return { speed, min: speed, time, pitch: asin(rise), groundSpeed: speed * flat }[rule];
}

export function plant(roll, { rule, form, quadratic = false }) {
  for (;;) {
    const vector = roll.chance(0.3) ? flatVectors(roll) : roll.vector;
    const world = randomWorld(roll, { quadratic, vector });
    const direction = vector(1);
    const speed = roll.between(5, 80);
    const time = roll.between(0.05, 8);
    const sometimes = (value) => (roll.chance(0.4) ? value : 0);
    const settings = { barrel: sometimes(roll.between(0, 3)), inherit: roll.pick([1, 0.5]) };
    const options = {
      shooterVelocity: vector(sometimes(roll.between(0, 20))),
      delay: sometimes(roll.between(0, 2)),
    };
    const from = vector(roll.between(0, 100));
    const pivot = addScaled(from, options.shooterVelocity, options.delay);
    const velocity = addScaled(scale(direction, speed), options.shooterVelocity, settings.inherit);
    const impact = fly(world, addScaled(pivot, direction, settings.barrel), velocity, time);
    const fastest = roll.pick([0.3, 1.5]) * speed;
    const { target, at } = targetThrough(
      roll,
      vector,
      form,
      impact,
      options.delay + time,
      fastest,
      1,
      world,
    );
    if (distance(at(options.delay), pivot) < settings.barrel + 0.01) continue;

    if (rule === 'apex') {
      const top = summitOf(world, velocity, time);
      const updraft = max(0, dot(world.wind, upOf(world)));
      const drag =
        (world.drag ?? -Math.log(world.keep) / world.dt) + (world.quadraticDrag ?? 0) * 30;
      const falls = length(world.gravity) > 2 * drag * updraft;
      if (!falls || top.height < 0.05 || top.time > time - 0.3) continue;
    }
    // Without gravity, a pitch that points at a still target hits it at any speed.
    if (rule === 'pitch' && form === 'still' && length(world.gravity) === 0) continue;
    const value = measure(rule, world, { direction, speed, velocity, time });
    // Otherwise the horizon could end before the planted time.
    if (form === 'function' || quadratic || length(world.gravity) === 0) settings.maxTime = 12;
    const config = { ...settings, ...(rule === 'min' ? { speed: 'min' } : { [rule]: value }) };
    const bow = launcher({ ...config, physics: physicsOf(world) });
    return { world, config, bow, from, target, at, options, rule, value, time, speed };
  }
}

/** The miss of a shot that the simulator flies, as a share of what a hit promises. */
export function missShare({ world, config, from, at, options }, shot) {
  const pivot = addScaled(from, options.shooterVelocity, shot.delay);
  const direction = unit(toList(shot.direction));
  const origin = addScaled(pivot, direction, config.barrel ?? 0);
  const velocity = addScaled(
    scale(direction, shot.speed),
    options.shooterVelocity,
    config.inherit ?? 1,
  );
  const target = at(shot.delay + shot.time);
  const size = max(1, distance(at(shot.delay), pivot), shot.speed * shot.time);
  const worst = max(
    distance(fly(world, shot.origin, shot.velocity, shot.time), target),
    distance(origin, shot.origin),
    distance(velocity, shot.velocity),
    distance(target, shot.impact),
  );
  return worst / (size * (isSimulated(world) ? 1e-6 : 1e-9));
}

/** What is wrong with the solver's answers to a planted shot. */
export function faultsOf(planted) {
  const { world, bow, from, target, options, rule, value, time } = planted;
  const shots = bow.aimAll(from, target, options);
  const tolerance = world.quadraticDrag ? 1e-3 : 1e-6;
  const faults = [];
  const found =
    rule === 'min'
      ? shots[0]?.speed <= value * (1 + tolerance)
      : shots.some((shot) => abs(shot.time - time) < tolerance * time) || shots[15]?.time < time;
  if (!found) faults.push(`lost t = ${time} among [${shots.map((shot) => shot.time)}]`);

  for (const [i, shot] of shots.entries()) {
    if (i > 0 && !(shot.time > shots[i - 1].time)) faults.push(`out of order at ${shot.time}`);
    // Longer flights take the simulator too long.
    if (shot.time > 100) continue;
    if (!(missShare(planted, shot) <= 1)) faults.push(`misses at ${shot.time}`);
    const error = rule === 'min' ? 0 : abs(measure(rule, world, shot) - value);
    if (!(error <= (tolerance / 10) * max(1, value))) faults.push(`breaks its rule by ${error}`);
  }
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  if (shots.length > 0 && !same(bow.aim(from, target, options), shots[0]))
    faults.push('low is not first');
  if (shots.length > 0 && shots.length < 16) {
    const high = bow.aim(from, target, { ...options, arc: 'high' });
    if (!(abs(high.time - shots.at(-1).time) <= tolerance * high.time))
      faults.push('high is not last');
  }
  return faults;
}
