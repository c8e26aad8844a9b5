// The ways in which the archer's target moves.
import { path, type Target } from 'leadshot';
import { STAGE } from '../../draw/landscape.js';
import {
  along,
  angleOf,
  clamp,
  confine,
  length,
  minus,
  ORIGIN,
  type Point,
  polar,
} from '../../geometry.js';
import { LIMITS, type Settings } from '../../settings/schema.js';
import { rounded } from '../../settings/text.js';
import { vectorCode } from '../words.js';

/** The target at one moment. */
export interface Moment {
  readonly position: Point;
  readonly velocity: Point;
  /** What the solver is told. */
  readonly target: Target;
  /** The same, as the code that declares `target`. */
  code(): string;
}

export interface Motion {
  /** Its beat, for drawing. */
  readonly track: readonly Point[];
  /** Points whose bounding box it keeps within. */
  readonly extent: readonly Point[];
  /** The seconds that it takes to go round its beat, or 0 if it does not. */
  readonly period: number;
  at(time: number): Moment;
}

/** Metres to each side of the start. */
const PATROL = 5;
const HOP = { height: 3, seconds: 1.5 };
const ORBIT = { least: 0.5, most: 4 };
/** A walker slower than this stands still. */
const CRAWL = 0.05;
/** A jumper's hops are out of step with its beat, so several beats are searched for a like moment. */
const [BEATS_SEARCHED, PHASES_A_BEAT] = [4, 400];
/** Metres. Attributes are rounded to a hundredth. */
const ALIKE = 0.02;

export function steady(position: Point, velocity: Point): Moment {
  return {
    position,
    velocity,
    target: { position, velocity },
    code: () =>
      `const target = { position: ${vectorCode(position)}, velocity: ${vectorCode(velocity)} };`,
  };
}

export const straightOn = (position: Point, velocity: Point): Motion => ({
  track: [],
  extent: [position],
  period: 0,
  at: (time) => steady(along(position, velocity, time), velocity),
});

/** The times of so many moments, spread over one beat. */
export const timesRound = ({ period }: Motion, count: number): number[] =>
  Array.from({ length: period > 0 ? count : 1 }, (_, i) => (i * period) / count);

/** To and fro along the velocity. `code` is the path's declaration. */
function patrol({ position, velocity }: Settings) {
  const speed = length(velocity) < CRAWL ? 0 : length(velocity);
  const heading = polar(angleOf(velocity));
  const [back, ahead] = [-PATROL, PATROL].map((distance) =>
    confine(along(position, heading, distance), LIMITS.position),
  );
  const track = [position, ahead, position, back];
  const route = path(track, { loop: true });
  const corners = track.map(({ x, y }) => `[${rounded(x)}, ${rounded(y)}]`).join(', ');
  return {
    track,
    extent: track,
    period: speed > 0 ? route.length / speed : 0,
    at(time: number) {
      const distance = (speed * time) % route.length;
      const here = route.at(distance);
      return {
        position: here,
        velocity: polar(angleOf(minus(route.at(distance + 1e-6), here)), speed),
        target: { path: route, distance, speed },
        code: `const beat = path([${corners}], { loop: true });`,
      };
    },
  };
}

function walking(settings: Settings): Motion {
  const walk = patrol(settings);
  return {
    ...walk,
    at(time) {
      const now = walk.at(time);
      const { distance, speed } = now.target;
      const fields = `path: beat, distance: ${rounded(distance, 3)}, speed: ${rounded(speed, 3)}`;
      return { ...now, code: () => `${now.code}\nconst target = { ${fields} };` };
    },
  };
}

function jumping(settings: Settings): Motion {
  const walk = patrol(settings);
  return {
    track: walk.track,
    extent: walk.track.map(({ x, y }) => ({ x, y: y + HOP.height })),
    period: Math.max(walk.period, HOP.seconds),
    at(time) {
      const now = walk.at(time);
      const { path: route, distance, speed } = now.target;
      const start = time % HOP.seconds;
      const target = (t: number): Point => {
        const { x, y } = route.at(distance + speed * t);
        const hop = ((start + t) / HOP.seconds) % 1;
        return { x, y: y + 4 * HOP.height * hop * (1 - hop) };
      };
      const code = (): string => `${now.code}
const target = (t) => {
  const { x, y } = beat.at(${rounded(distance, 3)} + ${rounded(speed, 3)} * t);
  const hop = ((${rounded(start, 3)} + t) / ${HOP.seconds}) % 1;
  return { x, y: y + ${4 * HOP.height} * hop * (1 - hop) };
};`;
      return { position: target(0), velocity: now.velocity, target, code };
    },
  };
}

function circling({ position, velocity }: Settings): Motion {
  const speed = length(velocity);
  // It turns upward, on a circle small enough to clear the ground and the top of the stage.
  const side = velocity.x < 0 ? -1 : 1;
  const inward = polar(angleOf(velocity) + (side * Math.PI) / 2);
  const floorRoom = (position.y - LIMITS.position.bottom + 1e-6) / (1 - inward.y);
  const roofRoom = (STAGE.top - position.y) / (1 + inward.y);
  const radius = clamp(Math.min(floorRoom, roofRoom), ORBIT.least, ORBIT.most);
  const centre = along(position, inward, radius);
  const turn = (side * speed) / radius;
  const start = angleOf(minus(position, centre));
  const track = Array.from({ length: 49 }, (_, i) =>
    along(centre, polar((i * Math.PI) / 24), radius),
  );
  return {
    track,
    extent: track,
    period: speed > 0 ? (2 * Math.PI * radius) / speed : 0,
    at(time) {
      const angle = start + turn * time;
      const now = {
        position: along(centre, polar(angle), radius),
        velocity: polar(angle + (side * Math.PI) / 2, speed),
      };
      const code = (): string => `const target = {
  position: ${vectorCode(now.position)},
  velocity: ${vectorCode(now.velocity)},
  turn: ${rounded(turn, 4)},
};`;
      return { ...now, target: { ...now, turn }, code };
    },
  };
}

export function motionOf(settings: Settings): Motion {
  if (settings.target === 'walking') return walking(settings);
  if (settings.target === 'jumping') return jumping(settings);
  if (settings.target === 'circling') return circling(settings);
  return straightOn(settings.position, ORIGIN);
}

/**
 * The time at which a target on a moved beat is most like `wanted`. That is `time` itself, unless an
 * edge of the stage has cut the beat short.
 */
export function timeLike(motion: Motion, wanted: Moment, time: number, dt: number): number {
  const unlikeness = (at: number): number => {
    const { position, velocity } = motion.at(at);
    const turned = length(minus(velocity, wanted.velocity)) / (length(velocity) || 1);
    return length(minus(position, wanted.position)) + turned;
  };
  let [best, least] = [time, unlikeness(time)];
  const stride = dt * Math.ceil(motion.period / (dt * PHASES_A_BEAT));
  for (let i = 0; i < BEATS_SEARCHED * PHASES_A_BEAT && least > ALIKE; i++) {
    const other = unlikeness(i * stride);
    if (other < least) [best, least] = [i * stride, other];
  }
  return best;
}

/** One step of a target that chases a point. */
export function chase({ position, velocity }: Moment, goal: Point, dt: number): Moment {
  const gap = minus(confine(goal, LIMITS.position), position);
  const wanted = polar(angleOf(gap), Math.min(2.5 * length(gap), LIMITS.velocity.right));
  const next = along(velocity, minus(wanted, velocity), 10 * dt);
  return steady(along(position, next, dt), next);
}
