// How an engine's object moves in the world: by itself, and with its parents.

import { isObject } from '../../checks.js';
import { type VelocityFields, writeVelocity } from '../../entity-velocity.js';
import { addScaled, checkVec, isNone, readVec, type Vec3, ZERO } from '../../vectors.js';
import { arcadeMotion } from './arcade-motion.js';
import {
  contactMotion,
  excaliburMotion,
  kaplayMotion,
  matterMotion,
  rigidMotion,
} from './body-motion.js';
import { isMoving, type Motion, offsetAt, REST } from './motion.js';
import { fromParent, isArcadeBody, type Live } from './scene-graph.js';

const scratch = /* @__PURE__ */ new Float64Array(3);

/** A Phaser tween, a chain of them, or one of their properties. */
const movesPlace = ({ key, data }: Live): boolean =>
  key === 'x' || key === 'y' || data?.some(movesPlace);

/** An Excalibur action, or a queue of them. */
const steers = (action: Live): boolean =>
  action._motion || (action._actionQueue ?? action)._actions?.some(steers);

function hidesMotion(node: Live, velocity: Vec3): boolean {
  const body = node.body ?? {};
  // Rapier's and planck's bodies. Their units need not be the entity's.
  const inBody = body.linvel?.() ?? body.getLinearVelocity?.();
  const tweens: Live[] =
    (!body.directControl && node.scene?.tweens?.getTweensOf?.([node, body.velocity])) || [];
  return Boolean(
    (inBody && !body.velocity && (inBody.x || inBody.y || inBody.z)) ||
      (node.unuse && node.c('move')) ||
      (node.pathTween && node.isFollowing()) ||
      (node.actions?.getQueue && isMoving(velocity) && steers(node.actions.getQueue())) ||
      tweens.some((tween) => !tween.isPaused?.() && !tween.isFinished?.() && movesPlace(tween)),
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
  // A velocity that the game has put on a sprite tells how a tween moves it.
  const isTold = body === node && !(node.unuse || node.gameObject || node.actions);
  if (!isTold && hidesMotion(node.gameObject ?? node, velocity)) throw unreadable(fields.entity);
  // The game's own word on its acceleration stands.
  if (isObject(node.acceleration) && !isArcadeBody(node))
    return { velocity, acceleration: checkVec(node.acceleration, `${fields.entity}.acceleration`) };
  if (!body) {
    const rigid = rigidMotion(node);
    return rigid ? { ...rigid, isInWorld: true } : { velocity };
  }
  if (isArcadeBody(body)) return arcadeMotion(body);
  if (body.positionImpulse) return matterMotion(body.parent);
  if (body.body?.oldAcc) return excaliburMotion(body, velocity);
  if (body.curPlatform && body.unuse) return kaplayMotion(body, velocity);
  const { world } = body;
  const contacts =
    body.sleepState >= 0 && world && (world.contacts ?? world.narrowphase.contactEquations);
  return {
    ...(contacts ? contactMotion(body, velocity, contacts) : { velocity }),
    isInWorld: body !== node,
  };
}

/** In radians or degrees a second. */
function spinOf(node: Live): number {
  const spin =
    node.physicsBody?.getAngularVelocity() ?? (node.rigidbody ?? node.body ?? node).angularVelocity;
  return typeof spin === 'number' ? Math.abs(spin) : (spin?.length?.() ?? 0);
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
