// The parts of a call that stay in JavaScript while the solver runs: its callbacks, surfaces, levels
// and path.
import { need } from './add-ons.js';
import { ensureSurfaces } from './callbacks.js';
import { calls, enterFrame } from './frames.js';
import { Flag, FRAME_SIZE, InFrame } from './generated/layout.js';
import type { Physics } from './physics.js';
import { isOpaque } from './physics-checks.js';
import { solver } from './solver.js';
import { forget, type Waiting, waiting } from './waiting.js';

/** Leaves the physics waiting, if it has a step or surfaces. Returns the flag for that. */
export function withPhysics(frame: number, physics: Physics): number {
  if (!isOpaque(physics)) return 0;
  waiting[frame].physics = physics;
  return Flag.isOpaque;
}

/** Gives `run` a frame, which starts at `at`, and keeps nothing of it afterward. */
export function inFrame<T>(run: (frame: number, at: number) => T): T {
  const frame = enterFrame();
  try {
    return run(frame, frame * FRAME_SIZE);
  } finally {
    calls.depth = frame;
    forget(frame);
  }
}

/** Runs a solver function that can call back only its physics. It gets its frame, or else the depth. */
export function runInPhysics<T>(
  physics: Physics,
  run: (frame: number) => T,
  { route, levels }: Partial<Waiting> = {},
): T {
  if (!(isOpaque(physics) || levels)) return run(calls.depth);
  const frame = enterFrame();
  try {
    withPhysics(frame, physics);
    waiting[frame].route = route;
    waiting[frame].levels = levels;
    return runPending(run, frame, 0, 0);
  } finally {
    calls.depth = frame;
    forget(frame);
  }
}

/**
 * Runs a solver function that may call back, and throws what a callback threw. A level can make the
 * memory grow meanwhile, so take a new view of that afterward.
 */
export function runPending<T>(
  run: (frame: number, slot: number, flags: number) => T,
  frame: number,
  slot: number,
  flags: number,
): T {
  const call = waiting[frame];
  call.failure = undefined;
  call.hasMoved = false;
  call.blindCasts = 0;
  if (call.route)
    solver().memory[frame * FRAME_SIZE + InFrame.path] = need('targets').placeOfRoute(call.route);
  if (call.levels) need('level').writeLevels(frame, call.levels);
  ensureSurfaces(call.physics);
  call.isRunning = true;
  const result = run(frame, slot, flags);
  call.isRunning = false;
  const { failure, body, hasMoved } = waiting[frame];
  if (failure) throw failure.error;
  if (body && !hasMoved)
    throw new RangeError('step must leave body.position finite, and never did');
  return result;
}
