// The solver knows a control by its place among the names of `physics.controls`.
import type { AimOptions } from '../../aim-options.js';
import { checkNumber, checkObject, checkRange, wrongValue } from '../../checks.js';
import { InFrame, MOST_CONTROLS } from '../../generated/layout.js';
import type { ControlRanges, Controls } from '../../physics.js';
import { solver } from '../../solver.js';

/** A checked and frozen copy. */
export function checkControlRanges(value: unknown, field: string): ControlRanges {
  const given = Object.entries(checkObject(value, field));
  if (given.length > MOST_CONTROLS)
    throw wrongValue(`the count of ${field}`, `at most ${MOST_CONTROLS}`, given.length);
  const ranges = given.map(([name, range]) => [
    name,
    Object.freeze(checkRange(range, `${field}.${name}`, checkNumber)),
  ]);
  return Object.freeze(Object.fromEntries(ranges));
}

export function readControls(ranges: ControlRanges, at: number): Controls {
  const { memory } = solver();
  return Object.fromEntries(Object.keys(ranges).map((name, i) => [name, memory[at + i]]));
}

export function writeControls(
  ranges: ControlRanges,
  at: number,
  value: unknown,
  field: string,
): void {
  const controls = checkObject(value, field);
  const values = Object.keys(ranges).map((name) => checkNumber(controls[name], `${field}.${name}`));
  solver().memory.set(values, at);
}

/** For the frame that starts at `at`. */
export function writePreviousControls(
  ranges: ControlRanges,
  at: number,
  previous: AimOptions['previous'],
): void {
  writeControls(
    ranges,
    at + InFrame.previousControls,
    previous?.controls,
    'options.previous.controls',
  );
}
