// Twenty bots on patrol. Each keeps to its route, so the others know where it will be.
import { type Path, path, type Search, type Target } from 'leadshot';
import { Vector3 } from 'three';
import type { Solution, Weapon } from './weapons.js';
import { groundAt } from './world.js';

/** Metres a second. */
const PACE = 2;
/** Ellipses, by their centres and half-axes. */
const PATROLS = [
  { x: 0, z: 0, wide: 3.8, deep: 2.8, bots: 2 },
  { x: -19, z: -10, wide: 5.5, deep: 5, bots: 4 },
  { x: 19, z: 10, wide: 5.5, deep: 5, bots: 4 },
  { x: 18, z: -12, wide: 6, deep: 3.5, bots: 3 },
  { x: -19, z: 12, wide: 6, deep: 3.5, bots: 3 },
  { x: 0, z: -12, wide: 6.5, deep: 3, bots: 2 },
  { x: 0, z: 12, wide: 6.5, deep: 3, bots: 2 },
];
const ROUTE_POINTS = 64;
/** Seconds between the first attacks of two bots, so that they do not fire in volleys. */
const STAGGER = 0.15;

/** An attack that is being wound up. Its search runs meanwhile. */
export interface Attack {
  weapon: Weapon;
  search: Search;
  /** The game's time of the launch. */
  release: number;
  solution?: Solution;
}

export interface Bot {
  route: Path;
  /** How far along the route it was at time 0. */
  start: number;
  feet: Vector3;
  /** The game's times at which it can next attack, and is back after a knock-out. */
  ready: number;
  back: number;
  attack?: Attack;
}

export function feetAt({ route, start }: Pick<Bot, 'route' | 'start'>, time: number): Vector3 {
  return new Vector3().copy(route.at(start + PACE * time));
}

/** The bot as a target, so that a throw leads it round the bend. */
export function targetOf({ route, start }: Bot, now: number): Target {
  return { path: route, distance: start + PACE * now, speed: PACE };
}

export function makeBots(): Bot[] {
  const walkers = PATROLS.flatMap(({ x, z, wide, deep, bots }) => {
    const points = Array.from({ length: ROUTE_POINTS }, (_, i) => {
      const angle = (2 * Math.PI * i) / ROUTE_POINTS;
      return groundAt(x + wide * Math.cos(angle), z + deep * Math.sin(angle));
    });
    const route = path(points, { loop: true });
    return Array.from({ length: bots }, (_, i) => {
      const start = (route.length * i) / bots;
      return { route, start, feet: feetAt({ route, start }, 0) };
    });
  });
  return walkers.map((walker, i) => ({ ...walker, ready: i * STAGGER, back: 0 }));
}
