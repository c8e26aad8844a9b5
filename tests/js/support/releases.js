// Launches that are given whole, planted at a moment that the solver has to find.
import { launcher } from 'leadshot';
import { isSimulated, physicsOf } from './physics.js';
import { dice } from './random.js';
import { fly } from './simulator.js';
import { FORMS, targetThrough } from './targets.js';
import { add, addScaled, distance, length, toList } from './vectors.js';
import { worldIn } from './worlds.js';

/** A bomb, a mine or a fixed gun, on a shooter that moves. */
export function plantRelease(seed, family, { form = FORMS[seed % FORMS.length], radius } = {}) {
  const roll = dice(seed);
  for (;;) {
    const { world, metre, vector } = worldIn(family, roll);
    const launch = vector(metre * roll.pick([0, roll.between(2, 40)]));
    const shooterVelocity = vector(metre * roll.between(5, 50));
    const from = vector(metre * roll.between(0, 100));
    const least = roll.pick([0, 0, roll.between(0, 1)]);
    const [delay, time] = [least + roll.between(0, 10), roll.between(0.5, 5)];
    const origin = addScaled(from, shooterVelocity, delay);
    const impact = fly(world, origin, add(launch, shooterVelocity), time);
    if (distance(origin, impact) < metre) continue;
    const { target, at } = targetThrough(
      roll,
      vector,
      form,
      impact,
      delay + time,
      12 * metre,
      metre,
      world,
    );
    if (distance(at(delay), origin) < metre) continue;
    const maxTime = world.step || length(world.gravity) === 0 ? 8 : undefined;
    const options = {
      shooterVelocity,
      delay: least,
      maxDelay: delay + roll.pick([1, 30]) * roll.between(0, 1),
      radius: radius && radius * metre,
    };
    const bow = launcher({ physics: physicsOf(world), velocity: launch, maxTime });
    return { seed, form, world, bow, launch, from, target, at, options, planted: { delay, time } };
  }
}

/** Why a claimed hit is not one, when the game lets go at its moment. */
export function faultOfRelease({ world, launch, from, at, options }, { delay, time, velocity }) {
  if (!(delay >= options.delay && delay <= options.maxDelay)) return `lets go at ${delay}`;
  const origin = addScaled(from, options.shooterVelocity, delay);
  const given = add(launch, options.shooterVelocity);
  if (distance(given, toList(velocity)) > 1e-12 * length(given)) return 'changes the launch';
  const miss = distance(fly(world, origin, given, time), at(delay + time));
  const size = Math.max(1, distance(at(delay), origin), length(launch) * time);
  const allowed = (options.radius ?? 0) + size * (isSimulated(world) ? 1e-6 : 1e-9);
  return miss <= allowed ? undefined : `misses by ${miss}`;
}
