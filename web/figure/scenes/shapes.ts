// The shapes of a scene's level, as code.
import type { Shape } from 'leadshot/level';

/** With every digit, so that the code repeats the scene's search flight for flight. */
export const literalOf = (value: object): string =>
  JSON.stringify(value)
    .replace(/"(\w+)":/g, '$1: ')
    .replaceAll('"', "'")
    .replaceAll(',', ', ')
    .replaceAll('{', '{ ')
    .replaceAll('}', ' }');

export const levelCode = (shapes: readonly Shape[]): string =>
  `level([\n${shapes.map((shape) => `  ${literalOf(shape)},\n`).join('')}])`;
