// Checks a launch that is given whole, and the choice of its moment.
import { type Fields, wrongValue } from '../../checks.js';
import { Flag, InFrame } from '../../generated/layout.js';
import { type CheckedLauncher, STRAIGHT_UP } from '../../launcher-options.js';
import { solver } from '../../solver.js';
import { checkVec, type Vec3 } from '../../vectors.js';

export function checkVelocityRule(value: unknown, options: Fields): Vec3 {
  for (const name of ['turnRate', 'yawRange']) {
    if (options[name] !== undefined)
      throw new TypeError(`velocity and ${name} exclude each other: a given launch is not aimed`);
  }
  return checkVec(value, 'velocity');
}

/** For an aim under that rule or with `maxDelay`, which is in the frame that starts at `at`. */
export function checkRelease(
  { velocity, physics }: CheckedLauncher,
  flags: number,
  at: number,
): void {
  if (!velocity) throw new TypeError('options.maxDelay needs the rule velocity');
  const { memory } = solver();
  const delay = flags & Flag.hasDelay ? memory[at + InFrame.delay] : 0;
  const maxDelay = memory[at + InFrame.maxDelay];
  if (flags & Flag.hasMaxDelay) {
    if (maxDelay < delay)
      throw wrongValue('options.maxDelay', `at least options.delay (${delay})`, maxDelay);
  } else if (flags & Flag.hasSkill && !physics.controls) {
    throw new TypeError('options.skill needs maxDelay or controls under the rule velocity');
  }
}

/** The solver has found that the launch breaks one of these. */
export function refusalOfVelocity(record: CheckedLauncher): Error {
  const { minPitch, maxPitch, physics } = record;
  const limits: string[] = (['maxSpeed', 'maxGroundSpeed', 'maxUpSpeed'] as const)
    .filter((name) => record[name] < Infinity)
    .map((name) => `${name} (${record[name]})`);
  if (Math.min(-minPitch, maxPitch) < STRAIGHT_UP)
    limits.push(`pitchRange (${minPitch} to ${maxPitch})`);
  if (physics.speedCap) limits.push(`the engine's speed cap (${physics.speedCap.setting})`);
  else if (physics.maxVelocity) limits.push('physics.maxVelocity');
  return new RangeError(`velocity must be within ${limits.join(' and ')}`);
}
