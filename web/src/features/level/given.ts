// A Level as an option. A game that has not imported `level` has only this of it.
import { addOnFor } from '../../add-ons.js';
import { checkInteger, checkNumber, isObject, wrongType } from '../../checks.js';
import { MOST_LEVELS } from '../../generated/layout.js';
import type { Level } from './level-types.js';

export function givenLevel(value: unknown, field: string, allowed: string = 'a Level'): Level {
  if (!(isObject(value) && 'bytes' in value)) throw wrongType(field, allowed, value);
  return addOnFor('level', field).checkLevel(value, field);
}

/**
 * The Levels of a `blocked`.
 * @param functions Takes its functions. Without it, they are refused.
 */
export function levelsOf(blocked: unknown, field: string, functions?: unknown[]): Level[] {
  const isList = Array.isArray(blocked);
  const allowed = `${functions ? 'a function or ' : ''}a Level${isList ? '' : ', or an array of them'}`;
  const levels: Level[] = [];
  for (const [i, wall] of (isList ? blocked : [blocked]).entries()) {
    if (functions && typeof wall === 'function') functions.push(wall);
    else levels.push(givenLevel(wall, isList ? `${field}[${i}]` : field, allowed));
  }
  checkInteger(levels.length, `the Levels in ${field}`, 0, MOST_LEVELS);
  return levels;
}

export function checkClearance(value: unknown, field: string): number {
  return value === undefined ? 0 : checkNumber(value, field, 0);
}
