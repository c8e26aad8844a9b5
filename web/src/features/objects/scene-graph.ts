// Where an engine's object is in the world. Engines are told apart by their methods.
import type { Fields } from '../../checks.js';
import { addScaled, checkVec, type Vec, type Vec3, ZERO } from '../../vectors.js';

/** An engine's object, whose shape only its reader knows. */
// biome-ignore lint/suspicious/noExplicitAny: the engines' types are not dependencies
export type Live = any;

export function isArcadeBody(value: Live): boolean {
  return Boolean(value?.world?.computeVelocity);
}

/** Brought up to date, in three.js, Babylon and PlayCanvas. All three store it by columns. */
function worldMatrixOf(node: Live): ArrayLike<number> | undefined {
  node.updateWorldMatrix?.(true, false);
  return (
    node.matrixWorld?.elements ??
    node.computeWorldMatrix?.(true).m ??
    node.getWorldTransform?.().data
  );
}

function transformed(matrix: ArrayLike<number>, { x, y, z }: Vec3): Vec3 {
  const row = (i: number): number =>
    matrix[i] * x + matrix[i + 4] * y + matrix[i + 8] * z + matrix[i + 12];
  return { x: row(0), y: row(1), z: row(2) };
}

/** From the frame of `node`. KAPLAY's own `transform` is as old as the last frame, or older. */
function fromKaplay(node: Live, point: Vec3): Vec3 {
  if (!node) return point;
  // Version 3001 applies the scales of all ancestors first, and then all their turns.
  const isPooled = Boolean(node.transform.multVec2);
  let { x, y } = point;
  let turn = 0;
  for (let above = node; above; above = isPooled && above.parent) {
    const scale = above.scale ?? {};
    x *= scale.x ?? 1;
    y *= scale.y ?? 1;
    turn += ((above.angle ?? 0) * Math.PI) / 180;
  }
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const offset = { x: x * cos - y * sin, y: x * sin + y * cos, z: 0 };
  const pos = addScaled(ZERO, node.pos ?? ZERO);
  return isPooled
    ? addScaled(fromKaplay(node.parent, pos), offset)
    : fromKaplay(node.parent, addScaled(pos, offset));
}

/** Takes a point from the frame of the node's parent to the world. Undefined if no engine gave it a parent. */
export function fromParent(node: Live, point: Vec3): Vec3 | undefined {
  const { parent, parentContainer, pos } = node;
  const { x, y } = point;
  let place = parentContainer?.getWorldTransformMatrix?.().transformPoint(x, y);
  if (parent) {
    const matrix = worldMatrixOf(parent);
    if (matrix) return transformed(matrix, point);
    // The others are Pixi and Excalibur.
    place = node.unuse
      ? fromKaplay(parent, point)
      : (parent.toGlobal?.(point) ??
        node.transform?.get?.().parent?.apply(Object.assign(pos.clone(), { x, y })));
  }
  return place && { x: place.x, y: place.y, z: point.z };
}

/** PlayCanvas draws an entity, and so its children, up to a step behind its rigid body. */
function drawingLagOf(node: Live): Vec3 {
  const { rigidbody, collision, parent } = node;
  if (!(rigidbody?.type === 'dynamic' && rigidbody.enabled && rigidbody.body))
    return parent ? drawingLagOf(parent) : ZERO;
  const origin = rigidbody.body.getWorldTransform().getOrigin();
  const drawn = collision.getShapePosition?.() ?? node.getPosition();
  return addScaled({ x: origin.x(), y: origin.y(), z: origin.z() }, drawn, -1);
}

/** An Arcade body learns only at the next step that its sprite has been put elsewhere. */
export function cornerOf(body: Live): Vec3 {
  const { gameObject: sprite, offset, transform } = body;
  if (!(sprite && transform && body.enable)) return addScaled(ZERO, body.position);
  return addScaled(placeOf(sprite, addScaled(ZERO, { x: sprite.x, y: sprite.y })), {
    x: transform.scaleX * (offset.x - sprite.displayOriginX),
    y: transform.scaleY * (offset.y - sprite.displayOriginY),
  });
}

/** `local` is what its plain fields give. */
export function placeOf(node: Live, local: Vec3): Vec3 {
  if (isArcadeBody(node))
    return addScaled(cornerOf(node), { x: node.halfWidth, y: node.halfHeight });
  // PlayCanvas keeps a stale `position` even with no parent.
  const matrix = (node.parent || node.getLocalPosition) && worldMatrixOf(node);
  if (matrix) return addScaled(transformed(matrix, ZERO), drawingLagOf(node));
  const { body } = node;
  // In a scene's `update`, Arcade has moved the body, and is yet to move the sprite after it.
  const lags = isArcadeBody(body) && body.world.stepsLastFrame && body.enable && body.moves;
  const place = lags ? addScaled(addScaled(local, body.position), body.prevFrame, -1) : local;
  return fromParent(node, place) ?? place;
}

export function shooterPlace(node: Fields): Vec {
  const local = node.x === undefined ? (node.position ?? node.pos ?? node) : node;
  return placeOf(node, checkVec(local, 'from'));
}
