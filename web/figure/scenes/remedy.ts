// Advice for a shot that misses. Each piece is tried in the scene's own loop before it is given.
import type { Menu, Slider } from '../settings/fields.js';
import { type Adjustable, FIELDS, type Settings } from '../settings/schema.js';
import { rounded } from '../settings/text.js';

export interface Remedy {
  /** An order with no capital and no full stop, such as "raise the speed to 30 m/s". */
  readonly words: string;
  readonly changes: Partial<Settings>;
  /** What the reader needs in order to follow it. */
  readonly control: Adjustable | 'handles';
}

/** Each try goes this much farther than the last, so that a whole slider takes about 30 tries. */
const GROWTH = 1.2;

/** The multiples of `step` to try, from those nearest to `value` out to both ends. */
export function valuesAround(
  value: number,
  { min, max, step }: Pick<Slider, 'min' | 'max' | 'step'>,
): number[] {
  const start = Math.round(Math.min(max, Math.max(min, value)) / step);
  const values = new Set<number>();
  for (let away = 0; away * step < GROWTH * (max - min); away = Math.floor(GROWTH * away) + 1) {
    for (const steps of [start - away, start + away])
      values.add(rounded(Math.min(max, Math.max(min, steps * step)), 6));
  }
  return [...values].filter((other) => other !== value);
}

/** @param noun Such as "the speed". */
export function bySlider(settings: Settings, name: Adjustable, noun: string): Remedy[] {
  const slider = FIELDS[name].control as Slider;
  const now = settings[name] as number;
  return valuesAround(now, slider).map((value) => {
    // To raise a negative wind would be to ease it.
    const verb = slider.min < 0 ? 'set' : value > now ? 'raise' : 'lower';
    const words = `${verb} ${noun} to ${value}${slider.unit}`;
    return { words, changes: { [name]: value }, control: name };
  });
}

export function byMenu(settings: Settings, name: Adjustable, noun: string): Remedy[] {
  return Object.entries((FIELDS[name].control as Menu).options)
    .filter(([value]) => value !== settings[name])
    .map(([value, label]) => ({
      words: `switch ${noun} to “${label}”`,
      changes: { [name]: value },
      control: name,
    }));
}

/** Each of `others`, on top of `first`. */
export const together = (first: Remedy, others: readonly Remedy[]): Remedy[] =>
  others.map(({ words, changes, control }) => ({
    words: `${first.words}, and ${words}`,
    changes: { ...first.changes, ...changes },
    control,
  }));

/** The first remedy under which the shot hits. Those that the figure has a control for go first. */
export function firstThatHits(
  settings: Settings,
  remedies: readonly Remedy[],
  hits: (changed: Settings) => boolean,
): Remedy | undefined {
  const lacksControl = ({ control }: Remedy): number => (settings.controls.has(control) ? 0 : 1);
  return remedies
    .toSorted((a, b) => lacksControl(a) - lacksControl(b))
    .find(({ changes }) => hits({ ...settings, ...changes }));
}

export const advice = (remedy: Remedy | undefined): string =>
  remedy ? `${remedy.words[0].toUpperCase()}${remedy.words.slice(1)}.` : '';
