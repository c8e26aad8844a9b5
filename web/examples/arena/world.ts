// The Level, made once from the meshes that are drawn. The game and the solver both collide with it.
import type { Vec3 } from 'leadshot';
import { level, type Shape } from 'leadshot/level';
import { type Mesh, Vector3 } from 'three';
import { scenery } from './scenery.js';

/** The game's fixed step, in seconds. */
export const DT = 1 / 60;
/** The player and the bots are balls of this radius, in metres. */
export const BODY = 0.7;
export const BOUNCE = { restitution: 0.5, friction: 0.2 };
/** Above all the scenery. */
const SKY = 10;

function shapeOf(mesh: Mesh): Shape {
  mesh.updateWorldMatrix(true, false);
  const { attributes, index } = mesh.geometry;
  const positions = attributes.position.array as Float32Array;
  return { type: 'mesh', positions, indices: index?.array, matrix: mesh.matrixWorld.elements };
}

const shapes = scenery.map(shapeOf);
/** With no restitution, a contact ends the flight. */
export const solidLevel = level(shapes);
export const bouncyLevel = level(shapes.map((shape) => ({ ...shape, ...BOUNCE })));

/** The highest point of the scenery there. */
export function groundAt(x: number, z: number): Vector3 {
  const hit = solidLevel.cast([x, SKY, z], [x, -SKY, z]);
  return new Vector3(x, SKY * (1 - 2 * (hit?.fraction ?? 1)), z);
}

export function centreOf(feet: Vector3): Vector3 {
  return new Vector3(feet.x, feet.y + BODY, feet.z);
}

/** Above the head, so that a shot clears the ground next to its shooter. */
export function muzzleOf(feet: Vector3): Vector3 {
  return new Vector3(feet.x, feet.y + 2.4 * BODY, feet.z);
}

/** Whether nothing lies between. `point` itself may be on a surface. */
export function canSee(eye: Vector3, point: Vec3): boolean {
  const hit = solidLevel.cast(eye, point);
  return !hit || hit.fraction > 1 - 1e-6;
}
