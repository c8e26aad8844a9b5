// A Level's bytes live in JavaScript. The solver keeps copies of those last used, in memory that it
// adds for them, so nothing needs freeing.
import { calls } from '../../frames.js';
import { FRAME_SIZE, InFrame } from '../../generated/layout.js';
import { solver } from '../../solver.js';
import { waiting } from '../../waiting.js';
import type { Level } from './level-types.js';

const PAGE = 65_536;
/** The room is at least the first, in bytes, and holds the second many of the largest level. */
const LEAST_ROOM = 4_194_304;
const LARGEST_HELD = 3;
/** It bounds the search for a gap. */
const MOST_BLOCKS = 64;

/** @shorten */
export interface Block {
  /** -1 once it is given up. */
  start: number;
  end: number;
  usedAt: number;
}

/** By address. */
const blocks: Block[] = [];
const homes = /* @__PURE__ */ new WeakMap<Uint8Array, Block>();
let roomStart = 0;
let clock = 0;
let inUse = 0;

/** The caller must have a frame. */
export function reserve(size: number): Block {
  const roomEnd = (): number => solver().memory.buffer.byteLength;
  roomStart ||= roomEnd();
  for (;;) {
    const startOf = (i: number): number => blocks[i - 1]?.end ?? roomStart;
    let gap = 0;
    while (gap < blocks.length && blocks[gap].start - startOf(gap) < size) gap++;
    const start = startOf(gap);
    const fits = start + size <= roomEnd();
    const isFull = fits
      ? blocks.length >= MOST_BLOCKS
      : roomEnd() - roomStart >= LARGEST_HELD * size;
    if (isFull && giveUpOldest()) continue;
    if (!fits) grow(Math.max(start + size, roomStart + LEAST_ROOM) - roomEnd());
    const block = { start, end: start + size, usedAt: ++clock };
    blocks.splice(gap, 0, block);
    return block;
  }
}

/** Gives the block to these bytes, which it starts with. */
export function settle(block: Block, bytes: Uint8Array): void {
  block.end = block.start + bytes.length;
  homes.set(bytes, block);
}

/** Of those that no call in progress has. Returns whether there was one. */
function giveUpOldest(): boolean {
  const held = waiting
    .flatMap(({ physics, levels = [] }) => [physics?.collisions?.level, ...levels])
    .map((level) => level && homes.get(level.bytes));
  let oldest: Block | undefined;
  for (const block of blocks)
    if (!(held.includes(block) || (oldest && oldest.usedAt < block.usedAt))) oldest = block;
  if (!oldest) return false;
  blocks.splice(blocks.indexOf(oldest), 1);
  oldest.start = -1;
  return true;
}

/** Views of the memory are then empty. A call that is running takes a new one after each callback. */
function grow(bytes: number): void {
  if (waiting.slice(0, calls.depth - 1).some(({ isRunning }) => !isRunning))
    throw new RangeError('A getter must not make a Level, or be the first to use one');
  const running = solver();
  const { byteOffset } = running.memory;
  const memory = running.exports.memory as WebAssembly.Memory;
  memory.grow(Math.ceil(bytes / PAGE));
  running.memory = new Float64Array(memory.buffer, byteOffset);
}

export function addressOf(level: Level): number {
  const { bytes } = level;
  let block = homes.get(bytes);
  if (!block || block.start < 0) {
    block = reserve(bytes.length);
    new Uint8Array(solver().memory.buffer).set(bytes, block.start);
    settle(block, bytes);
  }
  block.usedAt = ++clock;
  return block.start;
}

/** Makes it the level of the launcher that is at work. */
export function useLevel(level: Level): void {
  const address = addressOf(level);
  if (address !== inUse) solver().bindings.useLevel(calls.depth, address);
  inUse = address;
}

/** Those of `blocked`. */
export function writeLevels(frame: number, levels: readonly Level[]): void {
  const at = frame * FRAME_SIZE;
  for (let i = 0; i < levels.length; i++) {
    const address = addressOf(levels[i]);
    solver().memory[at + InFrame.levels + i] = address;
  }
  solver().memory[at + InFrame.levelCount] = levels.length;
}
