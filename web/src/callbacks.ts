// What the game's callbacks share.
import { need } from './add-ons.js';
import { InFrame } from './generated/layout.js';
import type { Physics } from './physics.js';
import { solver } from './solver.js';
import type { Waiting } from './waiting.js';

/** Puts back what a call from the callback may have displaced. */
export function restore({ route, physics }: Waiting, at: number): void {
  if (route) need('targets').keepAt(route, solver().memory[at + InFrame.path]);
  ensureSurfaces(physics);
}

/** Call it before the solver runs, and after any code of the user's, which may load others. */
export function ensureSurfaces(physics: Physics | undefined): void {
  const collisions = physics?.collisions;
  if (!collisions) return;
  if (collisions.surfaces.length) need('surfaces').loadSurfaces(collisions);
  if (collisions.level) need('level').useLevel(collisions.level);
}

/** A promise or a generator is truthy too, but its answer is yet to come. */
export function checkAtOnce(answer: Record<string | symbol, unknown>, field: string): void {
  const tag = answer[Symbol.toStringTag];
  const isGenerator = tag === 'Generator' || tag === 'AsyncGenerator';
  if (!isGenerator && typeof answer.then !== 'function') return;
  const kind = isGenerator ? 'a generator' : 'a promise';
  throw new TypeError(`${field} must return its answer at once, got ${kind}`);
}
