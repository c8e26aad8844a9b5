// What opens a way to the target when there is none. Each remedy is tried before it is named.
import { along, type Box, confine, isSame, length, minus, type Point } from '../../geometry.js';
import { LIMITS, MOST_BOUNCES, type Settings } from '../../settings/schema.js';
import { rounded } from '../../settings/text.js';
import { advice, firstThatHits, type Remedy } from '../remedy.js';
import { counted } from '../words.js';
import { ARENA, Arena, RADIUS } from './arena.js';
import { Survey } from './survey.js';

/** In metres. Moves go by whole strides, which are easy to judge by eye. */
const STRIDE = 2;
/** To try a move takes a whole search. */
const MOST_MOVES = 4;
const MOVABLE = [
  { name: 'cannon', noun: 'cannon', limits: LIMITS.arena },
  { name: 'goal', noun: 'target', limits: LIMITS.goal },
] as const;

const isWithin = (place: Point, limits: Box): boolean => isSame(confine(place, limits), place);

/** Every move that could stay within the arena, the shortest first. */
function offsets(): Point[] {
  const strides = (span: number): number[] => {
    const most = Math.floor(span / STRIDE);
    return Array.from({ length: 2 * most + 1 }, (_, i) => STRIDE * (i - most));
  };
  return strides(ARENA.right)
    .flatMap((x) => strides(ARENA.top).map((y) => ({ x, y })))
    .filter((offset) => length(offset) > 0)
    .sort((a, b) => Math.abs(a.x) + Math.abs(a.y) - Math.abs(b.x) - Math.abs(b.y));
}

function wordsFor({ x, y }: Point): string {
  const across = x !== 0 && `${Math.abs(x)} m ${x > 0 ? 'right' : 'left'}`;
  const upward = y !== 0 && `${Math.abs(y)} m ${y > 0 ? 'up' : 'down'}`;
  return [across, upward].filter(Boolean).join(' and ');
}

/** Only those that bring the target into sight, since they are likely to work. */
function movesOf({ settings, court: { level }, beat }: Arena, distance: number): Remedy[] {
  const fromGoal = minus(beat.at(distance), settings.goal);
  const moves: Remedy[] = [];
  for (const offset of offsets()) {
    for (const { name, noun, limits } of MOVABLE) {
      const { x, y } = along(settings[name], offset);
      const place = { x: rounded(x), y: rounded(y) };
      const changes = { [name]: place };
      const { cannon, goal } = { ...settings, ...changes };
      const isFree = isWithin(place, limits) && !level.cast(cannon, cannon);
      if (!isFree || level.cast(cannon, along(goal, fromGoal), RADIUS.target)) continue;
      moves.push({ words: `move the ${noun} ${wordsFor(offset)}`, changes, control: 'handles' });
      if (moves.length === MOST_MOVES) return moves;
    }
  }
  return moves;
}

function byBounces(survey: Survey): Remedy[] {
  const bounces = Math.min(...survey.ways(MOST_BOUNCES).map((way) => way.bounces));
  if (bounces > MOST_BOUNCES) return [];
  const words = `allow ${counted(bounces, 'bounce')}`;
  return [{ words, changes: { bounces }, control: 'bounces' }];
}

/** Empty if nothing that was tried helps. */
export function adviceFor(arena: Arena, survey: Survey, distance: number): string {
  const hasWay = (changed: Settings): boolean =>
    new Survey(new Arena(changed), distance).ways(changed.bounces).length > 0;
  const remedies = [...byBounces(survey), ...movesOf(arena, distance)];
  return advice(firstThatHits(arena.settings, remedies, hasWay));
}
