// Puts into words what the solver has found in a recording.
import { need } from '../../add-ons.js';
import { checkOptions, type Fields } from '../../checks.js';
import { MOST_EXPLAINED_POSITIONS } from '../../generated/layout.js';
import { CAUSES } from '../../generated/names.js';
import { EXPLAIN, type ExplainAnswer } from '../../generated/records.js';
import { runInPhysics } from '../../pending.js';
import type { Physics, SteppedOptions } from '../../physics.js';
import { checkPhysics } from '../../physics-checks.js';
import { ask } from '../../routine.js';
import { checkVec, isNone, type Vec3 } from '../../vectors.js';
import {
  badRecording,
  checkPositions,
  type RecordedFlight,
  shown,
} from '../calibrate/recording.js';
import { slotFor } from '../flights/flight.js';

/** What `explain` has found. */
export interface Explanation {
  /** Whether the physics flies as the game did, but for rounding. */
  matches: boolean;
  /** What differs, with each option's name and both values. */
  message: string;
  /** With these, `stepped` reproduces the recording. They are null if none do. */
  options: SteppedOptions | null;
}

type Value = number | string | Vec3 | undefined;

/** The value of each option that does nothing. */
const IDLE: Fields = {
  keep: 1,
  quadraticDrag: 0,
  fallGravity: 1,
  thrust: 0,
  maxFallSpeed: Infinity,
  topSpeed: Infinity,
};

/**
 * Says why a flight that was recorded in the game is not that of `physics`. The first 1,000
 * positions count.
 */
export function explain(physics: Physics, recording: RecordedFlight): Explanation {
  const checked = checkPhysics(physics, 'physics');
  const given = checkOptions(recording, 'recording', ['velocity', 'positions']);
  const velocity = checkVec(given.velocity, 'velocity');
  const positions = checkPositions(given.positions, MOST_EXPLAINED_POSITIONS);
  need('explain');
  const slot = slotFor(checked).ensureLoaded();
  const found = runInPhysics(checked, (frame) =>
    ask(EXPLAIN, { slot, velocity, positions }, frame),
  );
  if (found.verdict === 'invalid')
    throw badRecording('is degenerate: positions never move. Copy each position as you record it');
  return {
    matches: found.verdict === 'matches',
    message: messageFor(checked, found),
    options: found.isReproduced ? optionsOf(found.seen) : null,
  };
}

function optionsOf({ keepByAxis, ...seen }: ExplainAnswer['seen']): SteppedOptions {
  const options: Fields = { ...seen, keep: keepByAxis ?? seen.keep };
  for (const name in IDLE) if (options[name] === IDLE[name]) delete options[name];
  if (isNone(seen.acceleration)) delete options.acceleration;
  if (isNone(seen.wind) || !(options.keep || options.quadraticDrag)) delete options.wind;
  return options as unknown as SteppedOptions;
}

function messageFor(physics: Physics, found: ExplainAnswer): string {
  const { verdict, step, misfit, causes, isReproduced } = found;
  if (verdict === 'matches') return 'The physics matches the recording.';
  if (verdict === 'unevenSteps')
    return `The steps are uneven, first at step ${step}. Record after each fixed step, with no rounding.`;
  // Nothing is known of what a game's own step holds.
  const differences = CAUSES.filter((_, bit) => (causes >> bit) & 1 && !physics.ownStep)
    .map((cause) => differenceIn(cause, physics, found))
    .join('; ');
  if (verdict === 'metSomething')
    return `The flight met something at step ${step}.${differences && ` Before that, ${differences}.`}`;
  const strays = `The physics strays from step ${step} on, by up to ${shown(misfit, 3)}`;
  if (differences) return `${strays}: ${differences}.`;
  return isReproduced
    ? `${strays}. The game's flight is that of stepped(options).`
    : `${strays}, and no stepped() flies like the game. Give the game's step to custom().`;
}

function differenceIn(
  cause: (typeof CAUSES)[number],
  physics: Physics,
  { seen, describedOrder, isReproduced, verdict }: ExplainAnswer,
): string {
  const name = cause === 'keepByAxis' ? 'keep' : cause;
  const { kind, step, keep, keepByAxis } = physics;
  let inGame: Value = seen[cause];
  let given: Value = physics[cause] ?? (IDLE[name] as Value);
  if (name === 'keep') given = keepByAxis ?? step?.keep ?? keep;
  if (name === 'order') {
    const isLinear = !isReproduced && verdict === 'differs';
    inGame = isLinear ? "an engine's own, which calibrate() learns," : `'${inGame}'`;
    const own = isLinear ? 'another' : "an engine's own";
    given = step ? own : `'${describedOrder}'`;
  }
  if (kind === 'continuous' && (name === 'dt' || name === 'order' || name === 'keep'))
    return `${name} is ${inWords(inGame)} in the game, but physics is continuous`;
  let digits = name === 'keep' ? 6 : 4;
  while (digits < 12 && inWords(inGame, digits) === inWords(given, digits)) digits++;
  return `${name} is ${inWords(inGame, digits)} in the game, but ${inWords(given, digits)} in physics`;
}

function inWords(value: Value, digits?: number): string {
  if (value === undefined || value === Infinity) return 'none';
  return typeof value === 'string' ? value : shown(value, digits);
}
