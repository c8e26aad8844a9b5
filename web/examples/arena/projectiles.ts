// The game's own flight loop. It takes a launch from the solver, and nothing else.
import { Line3, Vector3 } from 'three';
import type { Solution, Weapon } from './weapons.js';
import { BODY, BOUNCE, centreOf, DT } from './world.js';

/** In a tight corner, a grenade loses the rest of its step after so many bounces. */
const BOUNCES_A_STEP = 8;

export interface Body {
  feet: Vector3;
}

export interface Projectile {
  owner: Body;
  weapon: Weapon;
  position: Vector3;
  velocity: Vector3;
  steps: number;
  /** To draw, and to compare with what happens. */
  solution: Solution;
}

export function launch(owner: Body, solution: Solution): Projectile {
  const { weapon, shot } = solution;
  const position = new Vector3().copy(shot.origin);
  const velocity = new Vector3().copy(shot.velocity);
  return { owner, weapon, position, velocity, steps: 0, solution };
}

/** Gravity, and then the move, which is the order that `stepped` takes by default. */
function move({ position, velocity, weapon }: Projectile): 'flies' | 'stops' {
  velocity.y -= weapon.gravity * DT;
  for (let left = DT, bounces = 0; bounces < BOUNCES_A_STEP; bounces++) {
    const end = position.clone().addScaledVector(velocity, left);
    const hit = weapon.level.cast(position, end, weapon.radius);
    position.lerp(end, hit?.fraction ?? 1);
    if (!hit) break;
    if (!weapon.fused) return 'stops';
    const inward = velocity.dot(hit.normal);
    velocity.addScaledVector(hit.normal, -inward).multiplyScalar(1 - BOUNCE.friction);
    velocity.addScaledVector(hit.normal, -BOUNCE.restitution * inward);
    left *= 1 - hit.fraction;
  }
  return 'flies';
}

/** Flies one step. A rocket bursts on scenery or on a body, and a grenade only by its fuse. */
export function advance<T extends Body>(projectile: Projectile, bodies: T[]) {
  const { owner, position, weapon } = projectile;
  const way = new Line3(position.clone(), position);
  const stops = move(projectile) === 'stops';
  const isInTheWay = (body: T): boolean => {
    const centre = centreOf(body.feet);
    return way.closestPointToPoint(centre, true, new Vector3()).distanceTo(centre) < BODY;
  };
  const struck = weapon.fused
    ? undefined
    : bodies.find((body) => body !== owner && isInTheWay(body));
  const expires = ++projectile.steps >= Math.round(weapon.life / DT);
  return { bursts: stops || expires || struck !== undefined, struck };
}
