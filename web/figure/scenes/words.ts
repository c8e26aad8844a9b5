// Shots as captions and as code.
import type { Shot, Status } from 'leadshot';
import { DEGREE, type Point } from '../geometry.js';
import { rounded } from '../settings/text.js';
import { advice, type Remedy } from './remedy.js';

const REASONS: Partial<Record<Status, string>> = {
  hit: 'The shot just misses.',
  'too-close': 'Too close: the shot would meet the target on top of the shooter.',
  blocked: 'Blocked: the wall is in the way.',
  unresolved: 'Unresolved: the solver gave up.',
};

export const reasonOf = ({ status }: Shot): string => REASONS[status] ?? 'Out of range.';

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** Why a shot that has been flown does not hit, and what would make it. */
export const missCaption = (shot: Shot, remedy?: Remedy, reason = reasonOf(shot)): string =>
  sentences(reason, advice(remedy), 'This is the best try.');

/** With no minus before a zero. */
export const fixed = (value: number, digits: number): string =>
  rounded(value, digits).toFixed(digits);

export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;

/** Such as "12.5° up". */
export function slope(radians: number, digits = 1): string {
  const degrees = rounded(radians / DEGREE, digits);
  return `${Math.abs(degrees).toFixed(digits)}°${degrees === 0 ? '' : degrees > 0 ? ' up' : ' down'}`;
}

/** The elevation of a direction, where `up` is the sign of y. */
export const elevation = ({ x, y }: Point, up = 1): string =>
  slope(Math.atan2(up * y, Math.abs(x)));

export function vectorCode({ x, y, z = 0 }: Point & { z?: number }, withZ = false): string {
  return `{ x: ${rounded(x, 3)}, y: ${rounded(y, 3)}${withZ ? `, z: ${rounded(z, 3)}` : ''} }`;
}

export const outcomeCode = ({ status, velocity }: Shot): string =>
  `console.log(shot.status, shot.velocity); // ${status}, about ${vectorCode(velocity)}`;
