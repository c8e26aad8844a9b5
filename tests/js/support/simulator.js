// The judge of every shot: plain step loops, written from the definitions in docs/api.md.
import { afterGravity, flyWithForces, hasForces } from './forces.js';
import { add, addScaled, dot, length, scale, sub, toList } from './vectors.js';

const { ceil, hypot, max, min, sqrt } = Math;

/**
 * Flies a projectile under the options of `continuous()` or `stepped()`, and returns where it is.
 * With `arcade: { damping: [x, y], useDamping }`, a stepped world has Phaser Arcade's drag.
 * With `step`, it is that of `custom()`.
 * `visit(position, time)` sees each step.
 */
export function fly(world, origin, velocity, time, visit = () => {}) {
  const settled = {
    ...world,
    gravity: toList(world.gravity ?? [0, -9.81]),
    wind: toList(world.wind ?? [0, 0]),
  };
  const smoothly = hasForces(world) ? flyWithForces : flySmoothly;
  return (world.step ? flyByOwnStep : world.dt ? flyInSteps : smoothly)(
    settled,
    toList(origin),
    toList(velocity),
    time,
    visit,
  );
}

function flyInSteps(world, origin, launch, time, visit) {
  const { dt, wind, keep = 1, quadraticDrag = 0, order = 'gravity-drag-move' } = world;
  const stages = order.split('-');
  const keeps = Array.isArray(keep) ? [keep[0], keep[1], keep[2] ?? keep[0]] : [keep, keep, keep];
  let position = origin;
  let velocity = launch;
  for (let step = 0; step * dt < time; step++) {
    const share = min(dt, time - step * dt);
    for (const stage of stages) {
      if (stage === 'gravity') velocity = afterGravity(world, velocity, dt);
      if (stage === 'move') position = addScaled(position, velocity, share);
      if (stage === 'drag' && world.arcade) velocity = dragAsArcade(velocity, world.arcade, dt);
      else if (stage === 'drag') {
        const air = sub(velocity, wind);
        const kept = air.map((part, axis) => part * keeps[axis]);
        velocity = addScaled(wind, kept, max(0, 1 - quadraticDrag * length(air) * dt));
      }
    }
    visit(position, step * dt + share);
  }
  return position;
}

function flyByOwnStep({ dt, step }, origin, launch, time, visit) {
  const named = ([x, y, z]) => ({ x, y, z });
  const body = { position: named(origin), velocity: named(launch) };
  let position = origin;
  for (let count = 0, goesOn = true; goesOn && count * dt < time; count++) {
    body.time = count * dt;
    goesOn = step(body) !== false;
    const share = min(dt, time - count * dt);
    position = addScaled(position, sub(toList(body.position), position), share / dt);
    visit(position, count * dt + share);
  }
  return position;
}

/** What Phaser's `World.computeVelocity` does after gravity: x first, then y, then the cap. */
export function dragAsArcade(velocity, { damping, useDamping }, dt) {
  const [restSpeed, fuzz, cap] = [0.001, 0.01, 10_000];
  const next = [...velocity];
  for (let axis = 0; axis < 2; axis++) {
    if (damping[axis] === 0) continue;
    const loss = damping[axis] * dt;
    if (useDamping) {
      next[axis] *= damping[axis] ** dt;
      if (hypot(next[0], next[1]) < restSpeed) next[axis] = 0;
    } else if (next[axis] - loss > -fuzz) next[axis] -= loss;
    else if (next[axis] + loss < fuzz) next[axis] += loss;
    else next[axis] = 0;
  }
  return next.map((part) => max(-cap, min(cap, part)));
}

/** Classic Runge-Kutta, in steps so short that its error is far below a hit's tolerance. */
function flySmoothly(world, origin, launch, time, visit) {
  const { wind, drag = 0, quadraticDrag = 0 } = world;
  const gravity = add(world.gravity, toList(world.acceleration ?? [0, 0]));
  const acceleration = (velocity) => {
    const air = sub(velocity, wind);
    return addScaled(gravity, air, -drag - quadraticDrag * length(air));
  };
  let position = origin;
  let velocity = launch;
  for (let now = 0; now < time; ) {
    const rate =
      drag + quadraticDrag * length(sub(velocity, wind)) + sqrt(quadraticDrag * length(gravity));
    const left = time - now;
    const h = left / ceil(left / min(time / 64, (quadraticDrag ? 0.01 : 0.003) / rate));
    const a1 = acceleration(velocity);
    const a2 = acceleration(addScaled(velocity, a1, h / 2));
    const a3 = acceleration(addScaled(velocity, a2, h / 2));
    const a4 = acceleration(addScaled(velocity, a3, h));
    position = addScaled(addScaled(position, velocity, h), add(a1, add(a2, a3)), (h * h) / 6);
    velocity = addScaled(velocity, add(add(a1, a4), scale(add(a2, a3), 2)), h / 6);
    now = h === left ? time : now + h;
    visit(position, now);
  }
  return position;
}

/**
 * How far a target has gone. A game with steps gives it speed and moves it in the projectile's order,
 * and this is the sum of those moves, on the parabola through them.
 */
export function travelOf({ dt = 0, order = 'gravity-drag-move' }, velocity, acceleration, time) {
  const gainsFirst = order.indexOf('gravity') < order.indexOf('move');
  return addScaled(
    scale(velocity, time),
    acceleration,
    (time * (time + (gainsFirst ? dt : -dt))) / 2,
  );
}

/** The launch point, and the position after each step. */
export function pointsOf(world, origin, velocity, time) {
  const points = [toList(origin)];
  fly(world, origin, velocity, time, (point) => points.push(point));
  return points;
}

/** How near a flight of this duration comes to a target that runs straight. */
export function closestApproach(world, origin, velocity, duration, target) {
  const [start, run] = [toList(target.position), toList(target.velocity)];
  let last = sub(toList(origin), start);
  let closest = Infinity;
  fly(world, origin, velocity, duration, (point, time) => {
    const gap = sub(point, addScaled(start, run, time));
    const step = sub(gap, last);
    const share = max(0, min(1, -dot(last, step) / dot(step, step)));
    closest = min(closest, length(addScaled(last, step, share)));
    last = gap;
  });
  return closest;
}
