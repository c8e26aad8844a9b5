// What a launcher's rules and limits speak of, measured on a flight in the simulator.
import { upOf } from './physics.js';
import { fly } from './simulator.js';
import { addScaled, dot, length, sub, toList, unit } from './vectors.js';

const { asin, max } = Math;

export const RULES = ['speed', 'min', 'time', 'apex', 'pitch', 'groundSpeed'];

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

/**
 * The muzzle's height above the shooter now, and above the shooter at launch. A ceiling "above
 * `from`" can mean either, so a planted shot obeys both, and a false one neither.
 */
export function muzzleHeights({ world, from, options }, { origin, delay }) {
  const pivots = [from, addScaled(from, options.shooterVelocity, delay)];
  return pivots.map((pivot) => dot(sub(toList(origin), pivot), upOf(world)));
}
