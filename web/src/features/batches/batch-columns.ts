// Reads and checks the columns that aimMany and pick share.
import { need } from '../../add-ons.js';
import { checkObject, checkOptions, type Fields, wrongValue } from '../../checks.js';
import { CHUNK_ROWS, Flag, InMount, InShared, MAX_MAGNITUDE } from '../../generated/layout.js';
import type { CheckedLauncher } from '../../launcher-options.js';
import type { Physics } from '../../physics.js';
import type { Route } from '../../route.js';
import { checkClearance, levelsOf } from '../level/given.js';
import type { Level } from '../level/level-types.js';
import type { CopyMounts } from '../mounts/mount-columns.js';
import { checkRoute } from '../targets/path.js';
import { Column, checkWidth } from './column.js';

const MAX_PAIRS = 1e10;
const LEAST = -MAX_MAGNITUDE;
const SHARED_NAMES = [
  'from',
  'shooterVelocity',
  'dimensions',
  'rows',
  'delay',
  'facing',
  'mount',
  'blocked',
  'clearance',
];
const CROWD_NAMES = ['range', 'priority', 'targetRows'];

/**
 * What has been read of a batch or a crowd. It is used again and again, so that a call allocates nothing.
 * @shorten
 */
export interface BatchColumns {
  readonly field: 'batch' | 'crowd';
  readonly all: Column[];
  route: Route | undefined;
  /** Those of `blocked`. */
  levels: Level[] | undefined;
  clearance: number;
  width: number;
  rows: number;
  targetRows: number;
  flags: number;
  /** A getter of the user's may make another call meanwhile. */
  isBusy: boolean;
  /** Follow it with `release`, also if it throws. */
  read(value: unknown, record: CheckedLauncher): void;
  release(): void;
  /** Each returns the count of rows in the chunk. */
  copyShooters(memory: Float64Array, chunk: number): number;
  copyTargets(memory: Float64Array, chunk: number): number;
}

export function batchColumns(field: BatchColumns['field']): BatchColumns {
  const isCrowd = field === 'crowd';
  const vectors = (name: string, at: number): Column => new Column(`${field}.${name}`, at, true);
  const numbers = (name: string, at: number): Column => new Column(`${field}.${name}`, at, false);
  const from = vectors('from', InShared.chunkFrom);
  const shooterVelocity = vectors('shooterVelocity', InShared.chunkShooterVelocity);
  const facing = vectors('facing', InShared.chunkFacing);
  const delay = numbers('delay', InShared.chunkDelay);
  const range = numbers('range', InShared.chunkRange);
  const position = vectors('position', InShared.chunkPosition);
  const velocity = vectors('velocity', InShared.chunkVelocity);
  const acceleration = vectors('acceleration', InShared.chunkAcceleration);
  const distance = numbers('distance', InShared.chunkDistance);
  const speed = numbers('speed', InShared.chunkSpeed);
  const priority = numbers('priority', InShared.chunkPriority);
  /** Beside `from`. */
  const ofShooters = [shooterVelocity, facing, delay, range];
  const ofTargets = [position, velocity, acceleration, distance, speed, priority];
  const ofMounts = [
    vectors('mount.forward', InShared.chunkMount + InMount.forward),
    vectors('mount.up', InShared.chunkMount + InMount.up),
    vectors('mount.turn', InShared.chunkMount + InMount.turn),
  ];
  const all = [from, ...ofShooters, ...ofTargets, ...ofMounts];
  const names = [...SHARED_NAMES, ...(isCrowd ? CROWD_NAMES : [])];
  const movingNames = [...names, 'position', 'velocity', 'acceleration'];
  const pathNames = [...names, 'path', 'distance', 'speed'];
  const pathField = `${field}.path`;
  const dimensionsField = `${field}.dimensions`;
  const rowsField = `${field}.rows`;
  let copyMounts: CopyMounts | undefined;

  const table: BatchColumns = {
    field,
    all,
    route: undefined,
    levels: undefined,
    clearance: 0,
    width: 3,
    rows: 0,
    targetRows: 0,
    flags: 0,
    isBusy: false,
    read,
    release,
    copyShooters,
    copyTargets,
  };
  return table;

  function read(value: unknown, record: CheckedLauncher): void {
    table.isBusy = true;
    const { path } = checkObject(value, field);
    const batch = checkOptions(value, field, path === undefined ? movingNames : pathNames);
    if (path === undefined) takeRunners(batch);
    else takeCreeps(path, batch);
    takeShooters(batch);
    if (batch.blocked !== undefined || batch.clearance !== undefined) takeLevels(batch);
    if (isCrowd) takeChoice(batch);
    table.width = checkWidth(all, batch.dimensions, dimensionsField);
    if (table.width === 2) checkFlat(record.physics);
    const isShared = !isCrowd && from.hasOneRow(table.width);
    countRows(batch, isShared);
    if (batch.mount !== undefined) takeMounts(batch);
    table.flags =
      (copyMounts ? Flag.hasMount : 0) |
      (table.width === 2 ? Flag.flat : 0) |
      (isShared ? Flag.sharedFrom : 0) |
      (table.route ? Flag.onPath : 0) |
      (table.levels ? Flag.hasLevels : 0) |
      (velocity.isGiven ? Flag.hasVelocity : 0) |
      (acceleration.isGiven ? Flag.hasAcceleration : 0) |
      (shooterVelocity.isGiven ? Flag.hasShooterVelocity : 0) |
      (delay.isGiven ? Flag.hasDelay : 0) |
      (facing.isGiven ? Flag.hasFacing : 0) |
      (priority.isGiven ? Flag.hasPriority : 0);
    if (record.turret || copyMounts) need('mounts').checkMounted(record, table.flags, field);
  }

  function release(): void {
    for (let i = 0; i < all.length; i++) all[i].forget();
    table.route = table.levels = copyMounts = undefined;
    table.isBusy = false;
  }

  function copyShooters(memory: Float64Array, chunk: number): number {
    const count = copy(ofShooters, memory, chunk, table.rows);
    if (copyMounts) copyMounts(memory, chunk * CHUNK_ROWS, count);
    if (table.flags & Flag.sharedFrom) from.copy(memory, 0, 1, table.width);
    else from.copy(memory, chunk, count, table.width);
    return count;
  }

  function copyTargets(memory: Float64Array, chunk: number): number {
    return copy(ofTargets, memory, chunk, table.targetRows);
  }

  function copy(columns: Column[], memory: Float64Array, chunk: number, rows: number): number {
    const count = Math.min(CHUNK_ROWS, rows - chunk * CHUNK_ROWS);
    for (let i = 0; i < columns.length; i++) columns[i].copy(memory, chunk, count, table.width);
    return count;
  }

  function takeRunners(batch: Fields): void {
    position.takeVectors(batch.position);
    takeIfGiven(velocity, batch.velocity);
    takeIfGiven(acceleration, batch.acceleration);
  }

  function takeCreeps(path: unknown, batch: Fields): void {
    table.route = checkRoute(path, pathField);
    distance.takeFloats(batch.distance);
    const given = batch.speed;
    if (typeof given === 'number') {
      speed.forAll[0] = given;
      speed.takeForAll(LEAST, MAX_MAGNITUDE);
    } else speed.takeFloats(given);
  }

  function takeShooters(batch: Fields): void {
    from.takeVectors(batch.from);
    takeIfGiven(shooterVelocity, batch.shooterVelocity);
    takeIfGiven(facing, batch.facing);
    const given = batch.delay;
    if (typeof given === 'number') {
      delay.forAll[0] = given;
      delay.takeForAll(0, MAX_MAGNITUDE);
    } else takeIfGiven(delay, given);
  }

  function takeChoice(batch: Fields): void {
    takeIfGiven(priority, batch.priority);
    const given = batch.range;
    if (typeof given === 'number' || given === undefined) {
      range.forAll[0] = given ?? Infinity;
      range.takeForAll(0, Infinity);
    } else range.takeNumbers(given);
  }

  function takeLevels({ blocked = [], clearance }: Fields): void {
    need('walls', `${field}.blocked`);
    const levels = levelsOf(blocked, `${field}.blocked`);
    table.clearance = checkClearance(clearance, `${field}.clearance`);
    if (levels.length > 0) table.levels = levels;
  }

  function takeMounts({ mount, rows }: Fields): void {
    const name = `${field}.mount`;
    const lead = isCrowd ? from : table.route ? distance : position;
    const room = rows === undefined ? undefined : lead.roomFor(table.width);
    copyMounts = need('mounts', name).takeMounts(mount, name, ofMounts, table, room);
  }

  /** Two numbers a row cannot hold a velocity that leaves the plane. */
  function checkFlat(physics: Physics): void {
    if (physics.acceleration?.z)
      throw wrongValue(dimensionsField, '3 when physics.acceleration has a z', 2);
    if (physics.gravity.z || physics.wind.z || (table.route && !table.route.flat))
      throw wrongValue(dimensionsField, '3 when gravity, wind or the path has a z', 2);
  }

  function countRows(batch: Fields, isShared: boolean): void {
    const { width } = table;
    const asked = batch.rows;
    const askedTargets = isCrowd ? batch.targetRows : asked;
    const targets = table.route ? distance : position;
    const targetRows = targets.countRows(
      width,
      askedTargets,
      isCrowd ? 'crowd.targetRows' : rowsField,
    );
    const rows = isCrowd ? from.countRows(width, asked, rowsField) : targetRows;
    if (isCrowd && rows * targetRows > MAX_PAIRS)
      throw wrongValue('crowd.rows × crowd.targetRows', `at most ${MAX_PAIRS}`, rows * targetRows);

    if (isShared) from.checkRows(1, width, false);
    else from.checkRows(rows, width, asked !== undefined, !isCrowd);
    for (let i = 0; i < ofShooters.length; i++)
      ofShooters[i].checkRows(rows, width, asked !== undefined);
    for (let i = 0; i < ofTargets.length; i++)
      ofTargets[i].checkRows(targetRows, width, askedTargets !== undefined);
    table.rows = rows;
    table.targetRows = targetRows;
  }
}

function takeIfGiven(column: Column, value: unknown): void {
  if (value === undefined) return;
  if (column.isVector) column.takeVectors(value);
  else column.takeNumbers(value);
}
