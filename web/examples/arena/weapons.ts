// What a rocket and a grenade do. projectiles.ts flies them by these numbers, and so does the solver.
import { colliding, type Flight, fly, launcher, type Shot, stepped } from 'leadshot';
import { Vector3 } from 'three';
import { bouncyLevel, DT, solidLevel } from './world.js';

/** In metres and seconds. A blast hurts a body within this distance, unless scenery shields it. */
export const BLAST = 2;
export const ROCKET = { level: solidLevel, gravity: 0, radius: 0, life: 1.5, fused: false };
export const GRENADE = { level: bouncyLevel, gravity: 14, radius: 0.2, life: 2, fused: true };
export type Weapon = typeof ROCKET;
export const ROCKET_SPEED = 22;

/** @param maxFlights An aim gives up after so many tries. */
function physicsOf({ level, gravity, radius }: Weapon, maxFlights: number) {
  return colliding(stepped({ dt: DT, gravity: [0, -gravity] }), { level, radius, maxFlights });
}

export const launchers = {
  rocket: launcher({ physics: physicsOf(ROCKET, 60), speed: ROCKET_SPEED, maxTime: ROCKET.life }),
  // The `time` rule is a fuse. The low `ceiling` sends grenades round tall cover, and off walls.
  grenade: launcher({
    physics: physicsOf(GRENADE, 300),
    time: GRENADE.life,
    maxSpeed: 19,
    ceiling: 3,
  }),
};

/** A shot, and what leadshot says that it will do if nobody steps into its way. */
export interface Solution {
  weapon: Weapon;
  shot: Shot;
  flight: Flight;
  burst: Vector3;
  /** From launch. A fuse burns on when the grenade lies still. */
  burstTime: number;
}

export function solutionOf(weapon: Weapon, shot: Shot): Solution {
  const { physics } = weapon === ROCKET ? launchers.rocket : launchers.grenade;
  const flight = fly(physics, shot, { maxTime: weapon.life });
  const burstTime = weapon.fused ? weapon.life : flight.time;
  return { weapon, shot, flight, burst: new Vector3().copy(flight.position), burstTime };
}
