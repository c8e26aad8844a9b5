// The ends of many flights, a chunk at a time.
import { need } from '../../add-ons.js';
import { checkOptions, wrongValue } from '../../checks.js';
import { calls, checkChunkFree } from '../../frames.js';
import { CHUNK_ROWS, Flag, InFrame, InShared } from '../../generated/layout.js';
import { FLIGHT_FAULTS } from '../../generated/names.js';
import { inFrame, runPending, withPhysics } from '../../pending.js';
import type { Physics } from '../../physics.js';
import { checkPhysics } from '../../physics-checks.js';
import { solver } from '../../solver.js';
import { type Output, Outputs } from '../batches/batch-result.js';
import type { VectorColumn } from '../batches/batch-types.js';
import { Column, checkWidth } from '../batches/column.js';
import { checkMaxTime, type FlyOptions, faultOf, slotFor } from './flight.js';

/** Rows of launches, in columns as those of a batch. */
export interface Launches {
  /** The launch points: one row for all, or one each. */
  origin: VectorColumn;
  /** The launch velocities, with a row for each flight. */
  velocity: VectorColumn;
  /** How many numbers a vector has. Default: 3, or 2 if there are split columns and none has a z. */
  dimensions?: 2 | 3;
  /** How many rows to use, if the columns are longer than that. */
  rows?: number;
}

/** What `flyMany` gives: a row for each flight. */
export interface FlightEnds {
  /** When each flight ends. */
  time: Float64Array;
  /** Where each flight ends, with `dimensions` numbers a row. */
  position: Float64Array;
  /** Why each flight ends: 0 for `maxTime`, 1 for a contact and 2 for rest. */
  end: Uint8Array;
  /** The `surface` of each flight's last contact, or -1. */
  surface: Int32Array;
}

const OUTPUTS: Output[] = [
  { name: 'time', type: Float64Array, at: InShared.chunkTime },
  { name: 'position', type: Float64Array, at: InShared.chunkLaunch, isVector: true },
  { name: 'end', type: Uint8Array, at: InShared.chunkEnd },
  { name: 'surface', type: Int32Array, at: InShared.chunkTarget },
];

/**
 * Gives the end of each flight, with the bits of {@link fly}.
 * @param out An earlier result to fill and return. It may have room to spare.
 */
export function flyMany(
  physics: Physics,
  launches: Launches,
  options: FlyOptions,
  out?: FlightEnds,
): FlightEnds {
  const checked = checkPhysics(physics, 'physics');
  if (checked.controls) throw new TypeError('flyMany has no column for physics.controls: use fly');
  const maxTime = checkMaxTime(options, checked);
  const given = checkOptions(launches, 'launches', ['origin', 'velocity', 'dimensions', 'rows']);
  const origin = new Column('launches.origin', InShared.chunkFrom, true);
  const velocity = new Column('launches.velocity', InShared.chunkVelocity, true);
  origin.takeVectors(given.origin);
  velocity.takeVectors(given.velocity);
  const width = checkWidth([origin, velocity], given.dimensions, 'launches.dimensions');
  const asked = given.rows;
  const rows = velocity.countRows(width, asked, 'launches.rows');
  const isShared = origin.hasOneRow(width);
  origin.checkRows(isShared ? 1 : rows, width, asked !== undefined, true);
  velocity.checkRows(rows, width, asked !== undefined);
  const flags = (width === 2 ? Flag.flat : 0) | (isShared ? Flag.sharedFrom : 0);
  const outputs = new Outputs(OUTPUTS);
  const result = outputs.open(out, rows, width, [origin, velocity]);
  need('flights');
  checkChunkFree('flyMany');
  const slot = slotFor(checked);
  return inFrame((frame, at) => {
    try {
      calls.holdsChunk = true;
      withPhysics(frame, checked);
      for (let first = 0; first < rows; first += CHUNK_ROWS) {
        const count = Math.min(CHUNK_ROWS, rows - first);
        const chunk = first / CHUNK_ROWS;
        origin.copy(solver().memory, isShared ? 0 : chunk, isShared ? 1 : count, width);
        velocity.copy(solver().memory, chunk, count, width);
        const run = (_frame: number, index: number): number =>
          solver().bindings.flyChunk(frame, index, count, flags, maxTime);
        const fault = FLIGHT_FAULTS[runPending(run, frame, slot.ensureLoaded(), 0)];
        const { memory } = solver();
        if (fault !== 'none')
          throw faultOfRow(fault, first + memory[at + InFrame.flights], checked, maxTime);
        outputs.fill(chunk, count, width);
      }
      return result as unknown as FlightEnds;
    } finally {
      calls.holdsChunk = false;
    }
  });
}

function faultOfRow(
  fault: (typeof FLIGHT_FAULTS)[number],
  row: number,
  physics: Physics,
  maxTime: number,
): Error {
  if (fault === 'leavesPlane')
    return wrongValue('launches.dimensions', `3, since row ${row} gains a z`, 2);
  if (fault !== 'badOrigin' && fault !== 'badVelocity') return faultOf(fault, physics, maxTime);
  const column = fault === 'badOrigin' ? 'origin' : 'velocity';
  return new RangeError(
    `launches.${column} must be finite and at most 1e12, and row ${row} is not`,
  );
}
