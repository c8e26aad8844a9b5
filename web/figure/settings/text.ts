// Settings to and from the text of attributes.
import type { Point } from '../geometry.js';
import { FIELDS, NAMES, type Name, type Settings } from './schema.js';

/** New values, as a control or a handle gives them. */
export type Changes = Partial<Record<Name, string | boolean | Point>>;

const LONGEST_QUOTE = 24;

/** A value that is not valid takes its default, and adds to the problems. */
export function readSettings(textOf: (name: Name) => string | null): {
  settings: Settings;
  problems: Map<Name, string>;
} {
  const problems = new Map<Name, string>();
  const entries = NAMES.map((name) => {
    const { parse, initial, expects } = FIELDS[name];
    const text = textOf(name)?.trim() ?? initial;
    const value = parse(text);
    if (value !== undefined) return [name, value];
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    problems.set(name, `${name} must be ${expects}, got "${quote}".`);
    return [name, parse(initial)];
  });
  return { settings: Object.fromEntries(entries), problems };
}

export const rounded = (value: number, digits = 2): number => Number(value.toFixed(digits)) + 0;

/** Null for the default, which needs no attribute. */
export function attributeText(name: Name, value: string | boolean | Point): string | null {
  if (value === true) return '';
  const text = typeof value === 'object' ? `${rounded(value.x)},${rounded(value.y)}` : `${value}`;
  return text === FIELDS[name].initial ? null : text;
}
