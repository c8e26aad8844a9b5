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

export class BatchColumns {
  route: Route | undefined;
  /** Those of `blocked`. */
  levels: Level[] | undefined;
  clearance = 0;
  width = 3;
  rows = 0;
  targetRows = 0;
  flags = 0;
  /** A getter of the user's may make another call meanwhile. */
  isBusy = false;

  private copyMounts: CopyMounts | undefined;
  private readonly from: Column;
  private readonly shooterVelocity: Column;
  private readonly facing: Column;
  private readonly delay: Column;
  private readonly range: Column;
  private readonly position: Column;
  private readonly velocity: Column;
  private readonly acceleration: Column;
  private readonly distance: Column;
  private readonly speed: Column;
  private readonly priority: Column;
  /** Beside `from`. */
  private readonly ofShooters: Column[];
  private readonly ofTargets: Column[];
  private readonly ofMounts: Column[];
  readonly all: Column[];
  private readonly movingNames: string[];
  private readonly pathNames: string[];
  private readonly fields: Record<'path' | 'dimensions' | 'rows' | 'targetRows', string>;

  constructor(readonly field: 'batch' | 'crowd') {
    const vectors = (name: string, at: number): Column => new Column(`${field}.${name}`, at, true);
    const numbers = (name: string, at: number): Column => new Column(`${field}.${name}`, at, false);
    this.from = vectors('from', InShared.chunkFrom);
    this.shooterVelocity = vectors('shooterVelocity', InShared.chunkShooterVelocity);
    this.facing = vectors('facing', InShared.chunkFacing);
    this.delay = numbers('delay', InShared.chunkDelay);
    this.range = numbers('range', InShared.chunkRange);
    this.position = vectors('position', InShared.chunkPosition);
    this.velocity = vectors('velocity', InShared.chunkVelocity);
    this.acceleration = vectors('acceleration', InShared.chunkAcceleration);
    this.distance = numbers('distance', InShared.chunkDistance);
    this.speed = numbers('speed', InShared.chunkSpeed);
    this.priority = numbers('priority', InShared.chunkPriority);
    this.ofShooters = [this.shooterVelocity, this.facing, this.delay, this.range];
    this.ofTargets = [
      this.position,
      this.velocity,
      this.acceleration,
      this.distance,
      this.speed,
      this.priority,
    ];
    this.ofMounts = [
      vectors('mount.forward', InShared.chunkMount + InMount.forward),
      vectors('mount.up', InShared.chunkMount + InMount.up),
      vectors('mount.turn', InShared.chunkMount + InMount.turn),
    ];
    this.all = [this.from, ...this.ofShooters, ...this.ofTargets, ...this.ofMounts];
    const names = [...SHARED_NAMES, ...(field === 'crowd' ? CROWD_NAMES : [])];
    this.movingNames = [...names, 'position', 'velocity', 'acceleration'];
    this.pathNames = [...names, 'path', 'distance', 'speed'];
    this.fields = {
      path: `${field}.path`,
      dimensions: `${field}.dimensions`,
      rows: `${field}.rows`,
      targetRows: `${field}.targetRows`,
    };
  }

  /** Follow it with `release`, also if it throws. */
  read(value: unknown, record: CheckedLauncher): void {
    this.isBusy = true;
    const { path } = checkObject(value, this.field);
    const batch = checkOptions(
      value,
      this.field,
      path === undefined ? this.movingNames : this.pathNames,
    );
    if (path === undefined) this.takeRunners(batch);
    else this.takeCreeps(path, batch);
    this.takeShooters(batch);
    if (batch.blocked !== undefined || batch.clearance !== undefined) this.takeLevels(batch);
    if (this.field === 'crowd') this.takeChoice(batch);
    this.width = checkWidth(this.all, batch.dimensions, this.fields.dimensions);
    if (this.width === 2) this.checkFlat(record.physics);
    const isShared = this.field === 'batch' && this.from.hasOneRow(this.width);
    this.countRows(batch, isShared);
    if (batch.mount !== undefined) this.takeMounts(batch);
    this.flags =
      (this.copyMounts ? Flag.hasMount : 0) |
      (this.width === 2 ? Flag.flat : 0) |
      (isShared ? Flag.sharedFrom : 0) |
      (this.route ? Flag.onPath : 0) |
      (this.levels ? Flag.hasLevels : 0) |
      (this.velocity.isGiven ? Flag.hasVelocity : 0) |
      (this.acceleration.isGiven ? Flag.hasAcceleration : 0) |
      (this.shooterVelocity.isGiven ? Flag.hasShooterVelocity : 0) |
      (this.delay.isGiven ? Flag.hasDelay : 0) |
      (this.facing.isGiven ? Flag.hasFacing : 0) |
      (this.priority.isGiven ? Flag.hasPriority : 0);
    if (record.turret) need('mounts').checkMounted(record, this.flags, this.field);
  }

  release(): void {
    for (let i = 0; i < this.all.length; i++) this.all[i].forget();
    this.route = this.levels = this.copyMounts = undefined;
    this.isBusy = false;
  }

  /** Each returns the count of rows in the chunk. */
  copyShooters(memory: Float64Array, chunk: number): number {
    const count = this.copy(this.ofShooters, memory, chunk, this.rows);
    this.copyMounts?.(memory, chunk * CHUNK_ROWS, count);
    if (this.flags & Flag.sharedFrom) this.from.copy(memory, 0, 1, this.width);
    else this.from.copy(memory, chunk, count, this.width);
    return count;
  }

  copyTargets(memory: Float64Array, chunk: number): number {
    return this.copy(this.ofTargets, memory, chunk, this.targetRows);
  }

  private copy(columns: Column[], memory: Float64Array, chunk: number, rows: number): number {
    const count = Math.min(CHUNK_ROWS, rows - chunk * CHUNK_ROWS);
    for (let i = 0; i < columns.length; i++) columns[i].copy(memory, chunk, count, this.width);
    return count;
  }

  private takeRunners({ position, velocity, acceleration }: Fields): void {
    this.position.takeVectors(position);
    if (velocity !== undefined) this.velocity.takeVectors(velocity);
    if (acceleration !== undefined) this.acceleration.takeVectors(acceleration);
  }

  private takeCreeps(path: unknown, { distance, speed }: Fields): void {
    this.route = checkRoute(path, this.fields.path);
    this.distance.takeFloats(distance);
    if (typeof speed === 'number') {
      this.speed.forAll[0] = speed;
      this.speed.takeForAll(LEAST, MAX_MAGNITUDE);
    } else this.speed.takeFloats(speed);
  }

  private takeShooters({ from, shooterVelocity, facing, delay }: Fields): void {
    this.from.takeVectors(from);
    if (shooterVelocity !== undefined) this.shooterVelocity.takeVectors(shooterVelocity);
    if (facing !== undefined) this.facing.takeVectors(facing);
    if (typeof delay === 'number') {
      this.delay.forAll[0] = delay;
      this.delay.takeForAll(0, MAX_MAGNITUDE);
    } else if (delay !== undefined) this.delay.takeNumbers(delay);
  }

  private takeLevels({ blocked = [], clearance }: Fields): void {
    need('walls', `${this.field}.blocked`);
    const levels = levelsOf(blocked, `${this.field}.blocked`);
    this.clearance = checkClearance(clearance, `${this.field}.clearance`);
    if (levels.length > 0) this.levels = levels;
  }

  private takeMounts({ mount, rows }: Fields): void {
    const field = `${this.field}.mount`;
    this.copyMounts = need('mounts', field).takeMounts(
      mount,
      field,
      this.ofMounts,
      this,
      rows !== undefined,
    );
  }

  private takeChoice({ range, priority }: Fields): void {
    if (priority !== undefined) this.priority.takeNumbers(priority);
    if (typeof range === 'number' || range === undefined) {
      this.range.forAll[0] = range ?? Infinity;
      this.range.takeForAll(0, Infinity);
    } else this.range.takeNumbers(range);
  }

  /** Two numbers a row cannot hold a velocity that leaves the plane. */
  private checkFlat({ gravity, wind, acceleration }: Physics): void {
    if (acceleration?.z)
      throw wrongValue(this.fields.dimensions, '3 when physics.acceleration has a z', 2);
    if (gravity.z === 0 && wind.z === 0 && (!this.route || this.route.flat)) return;
    throw wrongValue(this.fields.dimensions, '3 when gravity, wind or the path has a z', 2);
  }

  private countRows(batch: Fields, isShared: boolean): void {
    const { width, from, fields } = this;
    const isCrowd = this.field === 'crowd';
    const { rows } = batch;
    const targetRows = isCrowd ? batch.targetRows : rows;
    const targets = this.route ? this.distance : this.position;
    this.targetRows = targets.countRows(
      width,
      targetRows,
      isCrowd ? fields.targetRows : fields.rows,
    );
    this.rows = isCrowd ? from.countRows(width, rows, fields.rows) : this.targetRows;
    const pairs = isCrowd ? this.rows * this.targetRows : 0;
    if (pairs > MAX_PAIRS)
      throw wrongValue('crowd.rows × crowd.targetRows', `at most ${MAX_PAIRS}`, pairs);

    if (isShared) from.checkRows(1, width, false);
    else from.checkRows(this.rows, width, rows !== undefined, !isCrowd);
    for (let i = 0; i < this.ofShooters.length; i++)
      this.ofShooters[i].checkRows(this.rows, width, rows !== undefined);
    for (let i = 0; i < this.ofTargets.length; i++)
      this.ofTargets[i].checkRows(this.targetRows, width, targetRows !== undefined);
  }
}
