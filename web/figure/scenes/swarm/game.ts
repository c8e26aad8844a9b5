import { type BatchResult, launcher, type PickResult, path, stepped } from 'leadshot';
import type { Emit } from '../../events.js';
import { type Point, scatter } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { Projectile } from '../projectile.js';
import { roadCorners, turretPlaces } from './field.js';

export const DT = 1 / 60;
export const GUN = { speed: 16, keep: 0.995 };
export const CREEP_RADIUS = 0.8;
/** Metres. A turret that picks looks no farther. */
export const RANGE = 12;
/** In steps. */
const RELOAD = 240;
const RETARGET = 6;
/** So many before a moment are played out, for its bullets to be in the air. */
const RUN_UP = 60;
/** A bullet that is this late has missed. */
const GRACE = 30;
/** How many solve times are kept. */
export const HISTORY = 90;

export interface Creep {
  distance: number;
  position: Point;
  before: Point;
}

/** The rules of the swarm scene. Every turret is aimed on every step, and fires in its turn. */
export class SwarmGame {
  readonly corners = roadCorners();
  readonly road = path(this.corners, { loop: true });
  readonly gun = launcher({
    physics: stepped({ dt: DT, gravity: [0, 0], keep: GUN.keep }),
    speed: GUN.speed,
  });
  settings!: Settings;
  turrets!: { xy: Float64Array; spacing: number };
  creeps: Creep[] = [];
  /** The creep that each turret aims at, or -1. */
  quarry!: Int32Array;
  aims: BatchResult | undefined;
  bullets: { body: Projectile; creep: number; due: number }[] = [];
  /** In milliseconds, latest last. */
  solveTimes: number[] = [];
  hits = 0;
  misses = 0;
  /** Along the road: of each turret's creep for `aimMany`, and of each creep for `pick`. */
  #distances!: Float64Array;
  #picks: PickResult | undefined;
  #steps = 0;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  get picks(): boolean {
    return this.settings.targeting === 'pick';
  }

  /** How many steps would take the first creep from its start to where it is. */
  get stepsAlongRoad(): number {
    const stride = this.settings['creep-speed'] * DT;
    return stride > 0 ? Math.round(this.creeps[0].distance / stride) : 0;
  }

  skip(steps: number): number {
    const left = Math.min(steps, RUN_UP);
    this.creeps[0].distance += (steps - left) * this.settings['creep-speed'] * DT;
    if (steps > left) this.configure(this.settings);
    return left;
  }

  configure(settings: Settings): void {
    const { turrets, creeps } = settings;
    if (turrets !== this.settings?.turrets) this.turrets = turretPlaces(turrets, this.corners);
    this.settings = settings;
    const start = this.creeps[0]?.distance ?? 0;
    this.creeps = Array.from({ length: creeps }, (_, i) => {
      // Uneven gaps keep creeps from meeting where the road crosses itself.
      const distance = start + (i * this.road.length) / (creeps + 0.5);
      const position = this.road.at(distance);
      return { distance, position, before: position };
    });
    this.quarry = Int32Array.from({ length: turrets }, (_, i) => this.#nearestCreep(i));
    this.#distances = new Float64Array(this.picks ? creeps : turrets);
    this.aims = this.#picks = undefined;
    this.bullets = [];
    this.hits = this.misses = 0;
    this.#aim();
    this.solveTimes = [];
  }

  step(): void {
    const { turrets } = this.settings;
    this.#steps++;
    const aims = this.#aim();
    const fired = this.#fire(aims);
    for (const creep of this.creeps) {
      creep.distance = (creep.distance + this.settings['creep-speed'] * DT) % this.road.length;
      creep.before = creep.position;
      creep.position = this.road.at(creep.distance);
    }
    const outcome = this.#fly();
    this.hits += outcome.hits;
    this.misses += outcome.misses;
    const milliseconds = this.solveTimes[this.solveTimes.length - 1];
    this.#emit('leadshot-volley', { solved: turrets, milliseconds, fired, ...outcome });
  }

  #nearestCreep(turret: number): number {
    const { xy } = this.turrets;
    let [nearest, least] = [0, Infinity];
    for (let i = 0; i < this.creeps.length; i++) {
      const { x, y } = this.creeps[i].position;
      const squared = (x - xy[2 * turret]) ** 2 + (y - xy[2 * turret + 1]) ** 2;
      if (squared < least) [nearest, least] = [i, squared];
    }
    return nearest;
  }

  #aim(): BatchResult {
    const distance = this.#distances;
    if (!this.picks) {
      for (let i = this.#steps % RETARGET; i < distance.length; i += RETARGET)
        this.quarry[i] = this.#nearestCreep(i);
    }
    for (let i = 0; i < distance.length; i++)
      distance[i] = this.creeps[this.picks ? i : this.quarry[i]].distance;
    const speed = this.settings['creep-speed'];
    const batch = {
      from: this.turrets.xy,
      path: this.road,
      distance,
      speed,
      dimensions: 2 as const,
    };
    const start = performance.now();
    if (this.picks) {
      this.#picks = this.gun.pick({ ...batch, range: RANGE, priority: distance }, this.#picks);
      this.quarry = this.#picks.target;
    }
    this.aims = this.#picks ?? this.gun.aimMany(batch, this.aims);
    this.solveTimes.push(performance.now() - start);
    if (this.solveTimes.length > HISTORY) this.solveTimes.shift();
    return this.aims;
  }

  #fire({ velocity, status, time }: BatchResult): number {
    const { xy } = this.turrets;
    const before = this.bullets.length;
    for (let i = 0; i < status.length; i++) {
      if (status[i] !== 0 || Math.floor(scatter(i) * RELOAD) !== this.#steps % RELOAD) continue;
      const origin = { x: xy[2 * i], y: xy[2 * i + 1] };
      const launch = { x: velocity[2 * i], y: velocity[2 * i + 1] };
      this.bullets.push({
        body: new Projectile(this.gun.physics, origin, launch),
        creep: this.quarry[i],
        due: time[i] / DT,
      });
    }
    return this.bullets.length - before;
  }

  #fly(): { hits: number; misses: number } {
    const outcome = { hits: 0, misses: 0 };
    this.bullets = this.bullets.filter(({ body, creep, due }) => {
      const { before, position } = this.creeps[creep];
      body.step();
      if (body.strikes(before, position, CREEP_RADIUS / 4)) outcome.hits++;
      else if (body.trail.length > due + GRACE) outcome.misses++;
      else return true;
      return false;
    });
    return outcome;
  }
}
