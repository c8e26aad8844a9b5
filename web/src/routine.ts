// Cold calls that take one record and give another. cpp/wasm/routines.hpp declares them.
import { calls } from './frames.js';
import { solver } from './solver.js';

/** generated/records.ts has one for each. */
export interface Routine<Question, Answer> {
  readonly index: number;
  write(memory: Float64Array, question: Question): void;
  read(memory: Float64Array): Answer;
}

/**
 * The question must be a checked copy, so that no code of the user's runs while it is written. A
 * routine that calls back needs its `frame`.
 */
export function ask<Question, Answer>(
  routine: Routine<Question, Answer>,
  question: Question,
  frame: number = calls.depth,
): Answer {
  const { memory, bindings } = solver();
  routine.write(memory, question);
  bindings.runRoutine(frame, routine.index);
  return routine.read(solver().memory);
}
