// The flight of a round under the game's rules, and the changes that would make it hit.
import type { Point } from '../../geometry.js';
import { LIMITS, type Settings } from '../../settings/schema.js';
import { Projectile } from '../projectile.js';
import { byMenu, bySlider, firstThatHits, type Remedy, together, valuesAround } from '../remedy.js';
import { counted } from '../words.js';
import { LONGEST_FLIGHT } from './attempts.js';
import { BODY_HEIGHT, HIT_RADIUS, type Plan, planOf } from './plan.js';
import { lacks } from './versions.js';

export interface Rehearsal {
  readonly hit: boolean;
  /** Only the spawn point, if the shooter holds its fire. */
  readonly trail: readonly Point[];
}

export const launch = ({ weapon, origin, velocity }: Plan): Projectile =>
  new Projectile(weapon.physics, origin, velocity);

export const middleAfter = ({ feet, walk }: Plan, ticks: number): Point => ({
  x: feet.x + walk * ticks,
  y: feet.y + BODY_HEIGHT / 2,
});

/** Returns whether it hits in this tick. The solver's own shots count to the very edge. */
export function advance(body: Projectile, plan: Plan, tick: number): boolean {
  body.step();
  body.land();
  if (tick >= LONGEST_FLIGHT) body.stopAt(1);
  return body.strikes(middleAfter(plan, tick - 1), middleAfter(plan, tick), HIT_RADIUS + 1e-6);
}

export function rehearse(plan: Plan): Rehearsal {
  const body = launch(plan);
  let hit = false;
  for (let tick = 1; plan.fires && !body.hasStopped; tick++) hit = advance(body, plan, tick);
  return { hit, trail: body.trail };
}

function hits(settings: Settings): boolean {
  const plan = planOf(settings);
  return plan.shot.hit && rehearse(plan).hit;
}

export function remedyFor(settings: Settings, { feet }: Plan): Remedy | undefined {
  const { left, right } = LIMITS.blocks;
  const distances = valuesAround(feet.x, { min: left, max: right, step: 1 });
  const moves = (y: number, level: string): Remedy[] =>
    distances.map((x) => ({
      words: `move the target to ${counted(x, 'block')} away${level}`,
      changes: { blocks: { x, y } },
      control: 'handles',
    }));
  const items = byMenu(settings, 'item', 'the item').filter(
    ({ changes: { item = '' } }) => !lacks(settings.version, item),
  );
  const walks = bySlider(settings, 'walk', "the target's speed");
  const remedies = [
    ...moves(feet.y, ''),
    ...(feet.y > 0 ? moves(0, ', on the ground') : []),
    ...byMenu(settings, 'arc', 'the arc'),
    ...walks,
    ...items,
    ...items.slice(0, 1).flatMap((item) => together(item, walks)),
  ];
  return firstThatHits(settings, remedies, hits);
}
