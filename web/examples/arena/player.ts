// How the player walks, and where the bots expect the player to go.
import { path } from 'leadshot';
import { Vector3 } from 'three';
import type { Solution } from './weapons.js';
import { BODY, DT, groundAt } from './world.js';

/** In metres and seconds. */
const RUN = 5.5;
const FALL = 9;
/** Ground that is higher than this above the feet is a wall. */
const STEP_UP = 0.6;
/** Shorter than a wall is thick. */
const STRIDE = 0.6;
/** The player feels for walls ahead and to either side, at these angles. */
const FEELERS = [-1, 0, 1];
/** If the way ahead is barred, the player takes the least of these turns that is free. */
const TURNS = [0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.5, -1.5];
const UP = new Vector3(0, 1, 0);

export interface Player {
  feet: Vector3;
  /** Along the ground. */
  velocity: Vector3;
  /** The game's times of the next throw, and of the last wound. */
  ready: number;
  hurt: number;
  /** The throw that the player would make now. */
  preview?: Solution;
}

/** The ground after a level move, unless a wall is in the way. */
function stride(feet: Vector3, move: Vector3): Vector3 | undefined {
  const next = groundAt(feet.x + move.x, feet.z + move.z);
  const isFree = FEELERS.every((angle) => {
    const { x, z } = move.clone().setLength(BODY).applyAxisAngle(UP, angle).add(next);
    return groundAt(x, z).y < feet.y + STEP_UP;
  });
  return isFree ? next : undefined;
}

/**
 * Takes one step, and slides along a wall.
 * @param heading Level, and of length 1 for a full run.
 * @param others The feet of those who shoulder the player aside.
 */
export function walk({ feet, velocity }: Player, heading: Vector3, others: Vector3[]): void {
  const wanted = heading.clone().clampLength(0, 1);
  for (const other of others) {
    if (other.distanceTo(feet) < 2 * BODY) wanted.add(feet.clone().sub(other).setY(0).normalize());
  }
  wanted.clampLength(0, 1).multiplyScalar(RUN);
  const tries = TURNS.map((turn) =>
    wanted.clone().applyAxisAngle(UP, turn).multiplyScalar(Math.cos(turn)),
  );
  velocity.copy(tries.find((v) => stride(feet, v.clone().multiplyScalar(DT))) ?? new Vector3());
  feet.addScaledVector(velocity, DT);
  feet.y = Math.max(groundAt(feet.x, feet.z).y, feet.y - FALL * DT);
}

/** The player's feet for the next `span` seconds: straight on, over hills, as far as a wall. */
export function courseOf({ feet, velocity }: Player, span: number) {
  const speed = velocity.length();
  const move = velocity.clone().setLength(STRIDE);
  const points = [groundAt(feet.x, feet.z)];
  for (let i = 0; i * STRIDE < speed * span; i++) {
    const next = stride(points[i], move);
    if (!next) break;
    points.push(next);
  }
  return { path: path(points), distance: 0, speed };
}
