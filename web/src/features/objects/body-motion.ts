// What each engine's body tells of its own motion. Arcade's has a file of its own.

import { addScaled, checkVec, isNone, type Vec3, ZERO } from '../../vectors.js';
import { isMoving, type Motion } from './motion.js';
import type { Live } from './scene-graph.js';

/** By the root of their objects, which have no way to their context. `kaplay.from` fills it. */
export const kaplayContexts: WeakMap<object, Live> = new WeakMap();

/** In seconds. A body at rest jitters by less than the speed that it would gain in this time. */
const JITTER_TIME = 1 / 600;
/** Taken where gravity cannot be read: the usual one of a game in pixels. */
const PIXEL_GRAVITY = 1000;
/** Matter's velocities are per step of this many milliseconds. */
const MATTER_STEP = 1000 / 60;

const dot = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
const vec = (value: unknown): Vec3 => checkVec(value, "the engine's vector");

/** Scaled by a number, and by the share that each axis gets. */
function felt(gravity: unknown, scale = 1, { x = 1, y = 1, z = 1 } = {}): Vec3 {
  const pull = addScaled(ZERO, vec(gravity), scale);
  return { x: pull.x * x, y: pull.y * y, z: pull.z * z };
}

/** A dynamic body keeps its velocity only if nothing damps it and it does not move along gravity. */
function dynamic(velocity: Vec3, gravity: Vec3, damping = 0): Motion {
  const fallTime = dot(velocity, gravity) / dot(gravity, gravity) || 0;
  if (Math.abs(fallTime) > JITTER_TIME) return { velocity, isUncertain: true };
  const level = addScaled(velocity, gravity, -fallTime);
  return { velocity: level, isUncertain: damping > 0 && isMoving(level) };
}

/** For a body whose world lists its contacts. With none, gravity moves it even from rest. */
function amongContacts(
  touches: () => boolean,
  velocity: Vec3,
  gravity: Vec3,
  damping: number,
): Motion {
  return isNone(gravity) || touches()
    ? dynamic(velocity, gravity, damping)
    : { velocity, isUncertain: true };
}

/** cannon and p2. In both, type 1 is dynamic and state 2 is asleep. */
export function contactMotion(body: Live, velocity: Vec3, contacts: Live[]): Motion {
  if (body.type !== 1 || body.sleepState === 2) return { velocity };
  const { world, linearFactor = { x: +!body.fixedX, y: +!body.fixedY } } = body;
  return amongContacts(
    () => contacts.some(({ bi, bj, bodyA = bi, bodyB = bj }) => bodyA === body || bodyB === body),
    velocity,
    felt(world.gravity, world.applyGravity === false ? 0 : body.gravityScale, linearFactor),
    world.applyDamping === false ? 0 : (body.damping ?? body.linearDamping),
  );
}

export function matterMotion(body: Live): Motion {
  // Up to Matter 0.18, `velocity` is from before the contacts, so a body at rest seems to sink.
  const { position, positionPrev, deltaTime = MATTER_STEP } = body;
  const velocity = addScaled(
    ZERO,
    addScaled(vec(position), positionPrev, -1),
    MATTER_STEP / deltaTime,
  );
  if (body.isStatic || body.isSleeping) return { velocity };
  // Only Phaser's sprites lead to the world.
  const world = body.gameObject?.world;
  if (!world) return { velocity, isUncertain: isMoving(velocity) };
  return amongContacts(
    () =>
      world.engine.pairs.list.some(
        ({ isActive, bodyA, bodyB }: Live) =>
          isActive && (bodyA.parent === body || bodyB.parent === body),
      ),
    velocity,
    // A gravity of 1 is 1,000 px/s².
    felt(world.localWorld.gravity, body.ignoreGravity ? 0 : PIXEL_GRAVITY / 60),
    body.frictionAir,
  );
}

export function excaliburMotion({ body, motion, acc, scene }: Live, velocity: Vec3): Motion {
  if (body.isSleeping ?? body.sleeping) return { velocity: ZERO };
  const isActive = body.collisionType === 'Active';
  const falls = isActive && body.useGravity && scene;
  const acceleration = addScaled(vec(acc), falls ? scene.physics.config.gravity : ZERO);
  const touches =
    isActive &&
    !isNone(acceleration) &&
    scene?.world.systemManager.systems.some((system: Live) =>
      [...(system._lastFrameContacts?.values() ?? [])].some(
        ({ colliderA, colliderB }: Live) =>
          colliderA.owner === body.owner || colliderB.owner === body.owner,
      ),
    );
  let isUncertain = false;
  for (const axis of ['x', 'y'] as const) {
    const pull = acceleration[axis];
    const jitter = pull * pull * JITTER_TIME;
    // What it touches holds it if the last step pulled it the same way, and left it with no speed.
    const isHeld =
      touches && body.oldAcc[axis] === acc[axis] && Math.abs(velocity[axis] * pull) < jitter;
    if (isHeld) acceleration[axis] = 0;
    const clamp = motion.maxVel?.[axis];
    if (Math.abs(acceleration[axis] ? Number.MAX_VALUE : velocity[axis]) > clamp)
      isUncertain = true;
  }
  return { velocity, acceleration, isUncertain };
}

export function kaplayMotion(object: Live, velocity: Vec3): Motion {
  const damping = object.drag ?? object.damping;
  if (object.isStatic) return dynamic(velocity, ZERO, damping);
  let root = object;
  while (root.parent) root = root.parent;
  // By default KAPLAY makes its context's functions global.
  const k = kaplayContexts.get(root) ?? (globalThis as Live);
  const isKnown = k.getTreeRoot?.() === root;
  const down = vec(isKnown ? k.getGravityDirection() : [0, 1]);
  if (object.isGrounded() && !object.isJumping()) {
    // Within a step it sinks, until the contact is resolved.
    const level = addScaled(velocity, down, -dot(velocity, down));
    const own = dynamic(level, ZERO, damping);
    return { ...own, velocity: addScaled(level, object.curPlatform().vel) };
  }
  const acceleration = felt(down, (isKnown ? k.getGravity() : PIXEL_GRAVITY) * object.gravityScale);
  if (!isKnown || isNone(acceleration)) return dynamic(velocity, acceleration, damping);
  const isClamped = object.c('body').serialize?.().maxVelocity > 0;
  return { velocity, acceleration, isUncertain: damping > 0 || isClamped };
}

/** PlayCanvas and Babylon. Undefined for a node with no body that moves by itself. */
export function rigidMotion(node: Live): Motion | undefined {
  const { rigidbody, physicsBody = node.physicsImpostor } = node;
  if (rigidbody?.type === 'dynamic' && rigidbody.enabled) {
    const gravity = felt(rigidbody.system.gravity, rigidbody.gravityScale, rigidbody.linearFactor);
    return dynamic(vec(rigidbody.linearVelocity), gravity, rigidbody.linearDamping);
  }
  if (!physicsBody || !node.getScene) return undefined;
  const velocity = vec(physicsBody.getLinearVelocity() ?? ZERO);
  // Motion type 2 is dynamic. An impostor has a mass instead.
  if (physicsBody.motionType !== 2 && !physicsBody.mass) return { velocity };
  const { gravity } = node.getScene().getPhysicsEngine();
  return dynamic(
    velocity,
    felt(gravity, physicsBody.getGravityFactor?.()),
    physicsBody.getLinearDamping?.(),
  );
}
