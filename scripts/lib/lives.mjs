// Binaryen lets values that have nothing to do with each other share a local. This parts them again.
import { numberIn } from './instructions.mjs';

/** @typedef {import('./instructions.mjs').Instruction} Instruction */

const [UNREACHABLE, BLOCK, LOOP, IF, ELSE, END] = [0x00, 0x02, 0x03, 0x04, 0x05, 0x0b];
const [BR, BR_IF, BR_TABLE, RETURN] = [0x0c, 0x0d, 0x0e, 0x0f];
export const LOCAL_GET = 0x20;

/** @type {(instruction: Instruction) => number[]} How many blocks out it may branch. */
function depthsOf({ opcode: [code], operand }) {
  if (code === BR || code === BR_IF) return [numberIn(operand)];
  if (code !== BR_TABLE) return [];
  const ends = [...operand.keys()].filter((i) => operand[i] < 128);
  return ends.slice(1).map((end, i) => numberIn(operand.slice(ends[i] + 1, end + 1)));
}

/**
 * For each instruction, those that can run just before it.
 * @param {Instruction[]} instructions
 * @returns {number[][]}
 */
function predecessorsOf(instructions) {
  /** @type {number[][]} */
  const before = [[]];
  /** @type {{ exits: number[], branches: number[], tests: number[] }[]} */
  const blocks = [];
  /** @type {(branches?: number[], tests?: number[]) => void} Only a loop's branches are not exits. */
  const open = (branches, tests = []) => {
    /** @type {number[]} */
    const exits = [];
    blocks.unshift({ exits, branches: branches ?? exits, tests });
  };
  open();
  for (const [i, instruction] of instructions.entries()) {
    const [code] = instruction.opcode;
    const [{ exits, tests }] = blocks;
    before.push([UNREACHABLE, ELSE, BR, BR_TABLE, RETURN].includes(code) ? [] : [i]);
    for (const depth of depthsOf(instruction)) blocks[depth].branches.push(i);
    if (code === BLOCK) open();
    if (code === LOOP) open(before[i]);
    if (code === IF) open(undefined, [i]);
    if (code === ELSE) {
      exits.push(i);
      before[i + 1].push(...tests.splice(0));
    }
    if (code === END) {
      before[i].push(...exits, ...tests);
      blocks.shift();
    }
  }
  return before;
}

/**
 * A life is the reads of a local and the writes that can reach them, so it can have a local to itself.
 * @param {import('./instructions.mjs').Body} body
 * @returns {number[]} A name for the life of each instruction on a local. One that holds what its
 * local has at the start is named as that local.
 */
export function livesOf({ types, instructions }) {
  const before = predecessorsOf(instructions);
  const locals = instructions.map(({ kind, operand }) =>
    kind === 'local' ? numberIn(operand) : -1,
  );
  // A union-find of the locals, and then of the instructions. The least of a set names it.
  const parents = [...Array(types.length + instructions.length).keys()];
  /** @type {(name: number) => number} */
  const find = (name) => (parents[name] === name ? name : find(parents[name]));
  /** @type {(...names: number[]) => void} */
  const join = (...names) => {
    const roots = names.map(find);
    for (const root of roots) parents[root] = Math.min(...roots);
  };
  /** @type {Map<number, number>[]} For each local, a life that is known to need it at an instruction. */
  const needed = types.map(() => new Map());
  for (const [read, local] of locals.entries()) {
    if (instructions[read].opcode[0] !== LOCAL_GET) continue;
    const life = types.length + read;
    const walk = new Set([read]);
    for (const at of walk) {
      const isWrite = locals[at] === local && instructions[at].opcode[0] !== LOCAL_GET;
      const met = isWrite ? types.length + at : needed[local].get(at);
      if (met !== undefined) {
        join(life, met);
        continue;
      }
      needed[local].set(at, life);
      if (at === 0) join(life, local);
      for (const earlier of before[at]) walk.add(earlier);
    }
  }
  return locals.map((_, i) => find(types.length + i));
}
