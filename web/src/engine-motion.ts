// How an engine's object moves in the world: by itself, and with its parents.
import { arcadeMotion } from './arcade-motion.js';
import { isObject } from './checks.js';
import { type VelocityFields, writeVelocity } from './entity-velocity.js';
import { fromParent, isArcadeBody, type Live } from './scene-graph.js';
import { addScaled, checkVec, isNone, readVec, type Vec3, ZERO } from './vectors.js';

export interface Motion {
  /** Now. */
  velocity: Vec3;
  acceleration?: Vec3;
  /** The offset after a time, where the velocity and acceleration do not give it. */
  course?: (time: number) => Vec3;
  /** It may be falling or slowing, in a way that it does not tell. */
  isUncertain?: boolean;
  /** A rigid body's motion is in the world's frame, whatever its parents do. */
  isInWorld?: boolean;
}

/** By the root of their objects, which have no way to their context. `kaplay.from` fills it. */
export const kaplayContexts: WeakMap<object, Live> = new WeakMap();

/** In seconds. A body at rest jitters by less than the speed that it would gain in this time. */
const JITTER_TIME = 1 / 600;
/** Taken where gravity cannot be read: the usual one of a game in pixels. */
const PIXEL_GRAVITY = { x: 0, y: 1000, z: 0 };
/** Matter's velocities are per step of this many milliseconds. */
const MATTER_STEP = 1000 / 60;
/** A speed or a spin below this is rest, in any engine's units. */
const REST = 0.01;

const scratch = new Float64Array(3);
const dot = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
const vec = (value: unknown): Vec3 => checkVec(value, "the engine's vector");
export const isMoving = (velocity: Vec3): boolean => dot(velocity, velocity) > REST * REST;

/** Scaled by a number, and by the share that each axis gets. */
function felt(gravity: unknown, scale = 1, { x = 1, y = 1, z = 1 } = {}): Vec3 {
  const pull = addScaled(ZERO, vec(gravity), scale);
  return { x: pull.x * x, y: pull.y * y, z: pull.z * z };
}

/** A dynamic body keeps its velocity only if nothing damps it and it does not move along gravity. */
function dynamic(velocity: Vec3, gravity: Vec3, damping = 0): Motion {
  const falls = Math.abs(dot(velocity, gravity)) > dot(gravity, gravity) * JITTER_TIME;
  return { velocity, isUncertain: falls || (damping > 0 && isMoving(velocity)) };
}

/** cannon and p2, whose worlds list their contacts. In both, type 1 is dynamic and state 2 is asleep. */
function contactMotion(body: Live, velocity: Vec3, contacts: Live[]): Motion {
  if (body.type !== 1 || body.sleepState === 2) return { velocity };
  const { world, linearFactor = { x: +!body.fixedX, y: +!body.fixedY } } = body;
  const gravity = felt(world.gravity, world.applyGravity === false ? 0 : body.gravityScale, linearFactor);
  if (isNone(gravity))
    return dynamic(velocity, gravity, world.applyDamping === false ? 0 : (body.damping ?? body.linearDamping));
  const touches = contacts.some(({ bi, bj, bodyA = bi, bodyB = bj }) => bodyA === body || bodyB === body);
  return touches ? dynamic(velocity, gravity) : { velocity, isUncertain: true };
}

function matterMotion(body: Live): Motion {
  // Up to Matter 0.18, `velocity` is from before the contacts, so a body at rest seems to sink.
  const { position, positionPrev, deltaTime = MATTER_STEP } = body;
  const velocity = addScaled(ZERO, addScaled(vec(position), positionPrev, -1), MATTER_STEP / deltaTime);
  if (body.isStatic) return { velocity };
  // Only Phaser's sprites lead to the world. A gravity of 1 is 1,000 px/s².
  const gravity = body.gameObject?.world?.localWorld.gravity ?? { x: 0, y: 1 };
  return dynamic(velocity, felt(gravity, PIXEL_GRAVITY.y / 60), body.frictionAir);
}

function excaliburMotion({ body, motion, acc, scene }: Live, velocity: Vec3): Motion {
  if (body.isSleeping ?? body.sleeping) return { velocity: ZERO };
  const isActive = body.collisionType === 'Active';
  const falls = isActive && body.useGravity && scene;
  const acceleration = addScaled(vec(acc), falls ? scene.physics.config.gravity : ZERO);
  let isUncertain = false;
  for (const axis of ['x', 'y'] as const) {
    const pull = acceleration[axis];
    const jitter = pull * pull * JITTER_TIME;
    // Something holds it if the last step pulled it the same way, and left it with no speed.
    const isHeld =
      isActive &&
      body.__oldTransformCaptured &&
      body.oldAcc[axis] === acc[axis] &&
      Math.abs(velocity[axis] * pull) < jitter &&
      body.oldVel[axis] * pull > -jitter;
    if (isHeld) acceleration[axis] = 0;
    const clamp = motion.maxVel?.[axis];
    if (Math.abs(acceleration[axis] ? Number.MAX_VALUE : velocity[axis]) > clamp) isUncertain = true;
  }
  return { velocity, acceleration, isUncertain };
}

function kaplayMotion(object: Live, velocity: Vec3): Motion {
  const damping = object.drag ?? object.damping;
  const isHeld = object.isStatic || (object.isGrounded() && !object.isJumping());
  if (isHeld) return dynamic(addScaled(velocity, object.curPlatform()?.vel ?? ZERO), ZERO, damping);
  let root = object;
  while (root.parent) root = root.parent;
  // By default KAPLAY makes its context's functions global.
  const k = kaplayContexts.get(root) ?? (globalThis as Live);
  if (k.getTreeRoot?.() !== root) return dynamic(velocity, felt(PIXEL_GRAVITY, object.gravityScale), damping);
  const acceleration = felt(k.getGravityDirection(), k.getGravity() * object.gravityScale);
  if (isNone(acceleration)) return dynamic(velocity, ZERO, damping);
  return { velocity, acceleration, isUncertain: damping > 0 || object.c('body').serialize?.().maxVelocity > 0 };
}

/** PlayCanvas and Babylon. Undefined for a node with no body that moves by itself. */
function rigidMotion(node: Live): Motion | undefined {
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
  return dynamic(velocity, felt(gravity, physicsBody.getGravityFactor?.()), physicsBody.getLinearDamping?.());
}

function hidesMotion(node: Live): boolean {
  const { body } = node;
  // Rapier's and planck's bodies. Their units need not be the entity's.
  const inBody = body?.linvel?.() ?? body?.getLinearVelocity?.();
  const movesPlace = ({ key }: Live): boolean => key === 'x' || key === 'y';
  const tweens: Live[] = (!body?.directControl && node.scene?.tweens?.getTweensOf(node)) || [];
  return Boolean(
    (inBody && !body.velocity && (inBody.x || inBody.y || inBody.z)) ||
      (node.worldPos && node.c?.('move')) ||
      node.isFollowing?.() && node.pathTween ||
      tweens.some((tween) => tween.isPlaying() && tween.data.some(movesPlace)),
  );
}

function unreadable(field: string): TypeError {
  return new TypeError(
    `${field} moves in a way that it does not show: in each frame call track.add(time, position) on a tracker(), and pass that`,
  );
}

function ownMotion(node: Live, fields: VelocityFields): Motion {
  const body: Live = writeVelocity(scratch, 0, node, fields);
  const velocity = body ? readVec(scratch, 0) : ZERO;
  if ((body !== node || node.isGrounded) && hidesMotion(node)) throw unreadable(fields.entity);
  // The game's own word on its acceleration stands.
  if (isObject(node.acceleration) && !isArcadeBody(node))
    return { velocity, acceleration: vec(node.acceleration) };
  if (!body) {
    const rigid = rigidMotion(node);
    return rigid ? { ...rigid, isInWorld: true } : { velocity };
  }
  if (isArcadeBody(body)) return arcadeMotion(body);
  if (body.positionImpulse) return matterMotion(body.parent);
  if (body.body?.oldAcc) return excaliburMotion(body, velocity);
  if (body.curPlatform && body.worldPos) return kaplayMotion(body, velocity);
  const contacts = body.sleepState >= 0 && (body.world?.contacts ?? body.world?.narrowphase.contactEquations);
  return { ...(contacts ? contactMotion(body, velocity, contacts) : { velocity }), isInWorld: body !== node };
}

/** In radians or degrees a second. */
function spinOf(node: Live): number {
  const spin =
    node.physicsBody?.getAngularVelocity() ?? (node.rigidbody ?? node.body ?? node).angularVelocity;
  return typeof spin === 'number' ? Math.abs(spin) : (spin?.length?.() ?? 0);
}

export function offsetAt({ velocity, acceleration = ZERO, course }: Motion, time: number): Vec3 {
  return course?.(time) ?? addScaled(addScaled(ZERO, velocity, time), acceleration, (time * time) / 2);
}

export function motionOf(object: Live, fields: VelocityFields): Motion {
  const own = ownMotion(object, fields);
  // Phaser's bodies move with their sprites' containers.
  const node = object.gameObject ?? object;
  const origin = !own.isInWorld && fromParent(node, ZERO);
  if (!origin) return own;
  const parent = node.parentContainer ?? node.parent;
  const toWorld = (vector: Vec3 = ZERO): Vec3 =>
    isNone(vector) ? ZERO : addScaled(fromParent(node, vector) as Vec3, origin, -1);
  const local = node.getLocalPosition?.() ?? node.position ?? node.pos ?? node;
  if (spinOf(parent) > REST && (local.x || local.y || local.z)) throw unreadable(fields.entity);
  const carrier = motionOf(parent, fields);
  return {
    velocity: addScaled(carrier.velocity, toWorld(own.velocity)),
    acceleration: addScaled(carrier.acceleration ?? ZERO, toWorld(own.acceleration)),
    course:
      (own.course ?? carrier.course) &&
      ((time) => addScaled(offsetAt(carrier, time), toWorld(offsetAt(own, time)))),
    isUncertain: own.isUncertain || carrier.isUncertain,
  };
}
