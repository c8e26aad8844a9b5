// The judge's own reading of `fallGravity`, `thrust` and the clamps, as docs/api.md defines them.
import { add, addScaled, dot, length, scale, sub, toList, unit } from './vectors.js';

const { abs, max, min, sqrt } = Math;

/** Whether more than a steady pull and drag acts. */
export const hasForces = ({ fallGravity, maxFallSpeed, thrust, topSpeed, keep }) =>
  Boolean(fallGravity || maxFallSpeed || thrust || topSpeed) || Array.isArray(keep);

function downOf({ gravity }) {
  // The square of a tiny gravity underflows.
  const pull = length(gravity) < 1e-100 ? scale(gravity, 2 ** 700) : gravity;
  return length(pull) > 0 ? unit(pull) : [0, -1, 0];
}

function pullOn({ gravity, fallGravity = 1, acceleration = [0, 0] }, falls) {
  return addScaled(toList(acceleration), gravity, falls ? fallGravity : 1);
}

function clamped(world, free) {
  const { maxFallSpeed = Infinity, topSpeed = Infinity } = world;
  const down = downOf(world);
  const velocity = addScaled(free, down, -max(0, dot(free, down) - maxFallSpeed));
  return scale(velocity, min(1, topSpeed / length(velocity)));
}

/** The velocity after the gravity stage of a step. */
export function afterGravity(world, before, dt) {
  const velocity = addScaled(before, pullOn(world, dot(before, world.gravity) > 0), dt);
  if (!hasForces(world)) return velocity;
  const speed = length(velocity);
  const factor = speed > 0 ? max(0, speed + (world.thrust ?? 0) * dt) / speed : 0;
  return clamped(world, scale(velocity, factor));
}

function freeAcceleration(world, velocity, falls) {
  const { wind, drag = 0, quadraticDrag = 0, thrust = 0 } = world;
  const air = sub(velocity, wind);
  const slowed = addScaled(pullOn(world, falls), air, -drag - quadraticDrag * length(air));
  return addScaled(slowed, velocity, thrust / (length(velocity) || 1));
}

/** Less the parts along each of `normals`, of which there are at most two. */
function along(acceleration, [first, second]) {
  if (!first) return acceleration;
  const rest = addScaled(acceleration, first, -dot(acceleration, first));
  const other = second && addScaled(second, first, -dot(second, first));
  if (!other || length(other) < 1e-9) return rest;
  return addScaled(rest, other, -dot(rest, other) / dot(other, other));
}

/** Which gravity acts, and which clamps hold it back. */
function modeOf(world, velocity) {
  const { maxFallSpeed = Infinity, topSpeed = Infinity } = world;
  const down = downOf(world);
  // A tiny maxFallSpeed is lost in the rounding of the rest of the velocity.
  const atFall = dot(velocity, down) > (1 - 1e-9) * maxFallSpeed - 1e-14 * length(velocity);
  const atTop = length(velocity) / topSpeed > 1 - 1e-9;
  const falls = atFall || dot(velocity, down) > 0;
  const free = freeAcceleration(world, velocity, falls);
  const ahead = unit(velocity);
  const topAlone = atTop && dot(free, ahead) > 0;
  const cutsFall = atFall && dot(along(free, topAlone ? [ahead] : []), down) > 0;
  return {
    falls,
    cutsFall,
    cutsSpeed: atTop && dot(along(free, cutsFall ? [down] : []), ahead) > 0,
  };
}

function rungeKutta(world, { falls, cutsFall, cutsSpeed }, position, velocity, h) {
  const acceleration = (v) =>
    along(
      freeAcceleration(world, v, falls),
      [cutsFall && downOf(world), cutsSpeed && unit(v)].filter(Boolean),
    );
  const a1 = acceleration(velocity);
  const a2 = acceleration(addScaled(velocity, a1, h / 2));
  const a3 = acceleration(addScaled(velocity, a2, h / 2));
  const a4 = acceleration(addScaled(velocity, a3, h));
  return [
    addScaled(addScaled(position, velocity, h), add(a1, add(a2, a3)), (h * h) / 6),
    addScaled(velocity, add(add(a1, a4), scale(add(a2, a3), 2)), h / 6),
  ];
}

/** Continuous physics. A step is halved until the mode is the same at both ends, or it is tiny. */
export function flyWithForces(world, origin, launch, time, visit) {
  const { gravity, wind, drag = 0, quadraticDrag = 0, thrust = 0, topSpeed } = world;
  const tiny = 1e-11 * time;
  let position = origin;
  let velocity = clamped(world, launch);
  for (let now = 0, longest = Infinity; now < time; ) {
    const mode = modeOf(world, velocity);
    const speed = length(velocity);
    const pull = length(pullOn(world, mode.falls));
    const turning = thrust || topSpeed ? (pull + abs(thrust)) / speed || 0 : 0;
    const rate =
      drag + quadraticDrag * length(sub(velocity, wind)) + sqrt(quadraticDrag * length(gravity));
    const h = min(time - now, max(tiny, min(longest, time / 64, 0.004 / (rate + turning / 4))));
    if (
      speed < -thrust * 100 * tiny &&
      length(freeAcceleration(world, [0, 0, 0], true)) <= -thrust
    ) {
      visit(position, time);
      break;
    }
    const [moved, next] = rungeKutta(world, mode, position, velocity, h);
    const after = modeOf(world, clamped(world, next));
    const keepsMode = Object.keys(mode).every((name) => mode[name] === after[name]);
    longest = keepsMode ? 2 * h : h / 2;
    if (!keepsMode && h > tiny) continue;
    [position, velocity] = [moved, clamped(world, next)];
    now = h === time - now ? time : now + h;
    visit(position, now);
  }
  return position;
}
