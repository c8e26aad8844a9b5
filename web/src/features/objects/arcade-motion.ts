// How Phaser's Arcade physics will move a body. The world's own rule for velocity is run on a copy,
// so drag and clamps act as they do in the game's version of Phaser.

import { addScaled, type Vec3, ZERO } from '../../vectors.js';
import type { Motion } from './motion.js';
import { cornerOf, type Live } from './scene-graph.js';

/** In pixels, or pixels a second. A smaller change is rounding. */
const UNCHANGED = 1e-9;
/** In pixels. A sprite that is farther from its body has been put elsewhere since the last step. */
const PUT = 0.01;

const SIDES = [
  ['x', 'left', 'right', 'width'],
  ['y', 'up', 'down', 'height'],
] as const;

/** How far it can go along each axis: to the world's bounds, or nowhere on a side that is blocked. */
function roomOf(body: Live): { axis: 'x' | 'y'; least: number; most: number }[] {
  const { position, prevFrame, customBoundsRectangle: bounds } = body;
  const walls = body.collideWorldBounds ? body.world.checkCollision : {};
  const corner = cornerOf(body);
  return SIDES.map(([axis, low, high, size]) => {
    const isPut = [position, prevFrame].every((was) => Math.abs(was[axis] - corner[axis]) > PUT);
    const blocked = isPut ? {} : body.blocked;
    const toBounds = bounds[axis] - corner[axis];
    return {
      axis,
      least: blocked[low] ? 0 : walls[low] ? toBounds : -Infinity,
      most: blocked[high] ? 0 : walls[high] ? toBounds + bounds[size] - body[size] : Infinity,
    };
  });
}

/** The velocity of the platform under a body. It drags the body along x, and sets its velocity along y. */
function platformVelocity(body: Live, dt: number): Vec3 {
  const { blocked, velocity, newVelocity } = body;
  const dragged = (body.deltaX() - newVelocity.x) / dt;
  const kick = Math.abs(body.world.gravity.y + body.gravity.y) * dt;
  // A jump has just changed the velocity, and a lift has not.
  const lifted =
    Math.abs(velocity.y) > kick && Math.abs(newVelocity.y / dt - velocity.y) < 2 * kick;
  const isDragged = Math.abs(dragged) > UNCHANGED && !blocked.left && !blocked.right;
  if (!lifted && !(isDragged && velocity.y >= -kick)) return ZERO;
  return { x: dragged, y: lifted ? velocity.y : 0, z: 0 };
}

export function arcadeMotion(body: Live): Motion {
  if (!body.enable || !body.moves) return { velocity: ZERO };
  const { world } = body;
  const dt = 1 / world.fps;
  // Times are real, as in the preset.
  const pace = world.fixedStep ? 1 / world.timeScale : 1;
  if (body.directControl) return { velocity: addScaled(ZERO, body.velocity, pace) };

  const room = roomOf(body);
  const platform = room[1].most === 0 ? platformVelocity(body, dt) : ZERO;
  const velocity = body.velocity.clone();
  velocity.y -= platform.y;
  const now = addScaled(ZERO, addScaled(platform, velocity), pace);
  const copy = { ...body, velocity };
  const offsets = [ZERO];
  let isSteady = false;
  const step = (): void => {
    const before = velocity.clone();
    const last = offsets[offsets.length - 1];
    world.computeVelocity(copy, dt);
    copy.speed = velocity.length();
    const next = addScaled(last, velocity, dt);
    isSteady = true;
    for (const { axis, least, most } of room) {
      const held = Math.min(Math.max(next[axis], least), most);
      if (held !== next[axis]) velocity[axis] *= -(body.worldBounce ?? body.bounce)[axis];
      next[axis] = held;
      const move = held - last[axis];
      const meetsWall = move !== 0 && Number.isFinite(move > 0 ? most : least);
      if (meetsWall || Math.abs(velocity[axis] - before[axis]) > UNCHANGED) isSteady = false;
    }
    offsets.push(next);
  };
  const course = (time: number): Vec3 => {
    const steps = (time * pace) / dt;
    while (!isSteady && offsets.length - 1 <= steps) step();
    const i = Math.min(Math.floor(steps), offsets.length - 2);
    const own = addScaled(offsets[i], addScaled(offsets[i + 1], offsets[i], -1), steps - i);
    return addScaled(own, platform, steps * dt);
  };
  step();
  return isSteady ? { velocity: course(1) } : { velocity: now, course };
}
