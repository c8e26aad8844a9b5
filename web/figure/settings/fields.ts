// The kinds of value that a setting can have, and how each is read from text.
import type { Box, Point } from '../geometry.js';

export interface Slider {
  readonly kind: 'slider';
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit: string;
  /** How far an arrow key moves it, where that is more than `step`. */
  readonly stride?: number;
}

export interface Menu {
  readonly kind: 'menu' | 'switches';
  /** The label of each value. */
  readonly options: Readonly<Record<string, string>>;
}

export interface Field<Value> {
  /** The text of the default. */
  readonly initial: string;
  /** Completes "… must be". */
  readonly expects: string;
  readonly control?: { readonly label: string } & (Slider | Menu | { readonly kind: 'stepper' });
  /** Undefined if the text is not valid. */
  parse(text: string): Value | undefined;
}

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
export const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function numberWithin(text: string, least: number, most: number): number | undefined {
  const value = Number(text);
  return DECIMAL.test(text) && value >= least && value <= most ? value : undefined;
}

/** A slider covers the useful values, and the limits may allow more. */
export function quantity(
  label: string,
  initial: number,
  [least, most]: [number, number],
  { min = least, max = most, step = 1, unit = '', stride }: Partial<Slider>,
): Field<number> {
  return {
    initial: String(initial),
    expects: `a number from ${least} to ${most}`,
    control: { kind: 'slider', label, min, max, step, unit, stride },
    parse: (text) => numberWithin(text, least, most),
  };
}

export function whole(field: Field<number>): Field<number> {
  return {
    ...field,
    expects: field.expects.replace('number', 'whole number'),
    parse: (text) => (Number.isInteger(Number(text)) ? field.parse(text) : undefined),
  };
}

export function choice<Value extends string>(
  label: string,
  initial: NoInfer<Value>,
  options: Record<Value, string>,
): Field<Value> {
  return {
    initial,
    expects: `one of ${Object.keys(options).join(', ')}`,
    control: { kind: 'menu', label, options },
    parse: (text) => (Object.hasOwn(options, text) ? (text as Value) : undefined),
  };
}

export function list<Value extends string>(
  initial: string,
  values: readonly Value[],
): Field<ReadonlySet<Value>> {
  return {
    initial,
    expects: `all, none, or any of ${values.join(', ')}`,
    parse(text) {
      if (text === 'all') return new Set(values);
      const words = (text === 'none' ? [] : wordsOf(text)) as Value[];
      return words.every((word) => values.includes(word)) ? new Set(words) : undefined;
    },
  };
}

export function point(initial: string, { left, right, bottom, top }: Box): Field<Point> {
  return {
    initial,
    expects: `x,y with x from ${left} to ${right} and y from ${bottom} to ${top}`,
    parse(text) {
      const words = wordsOf(text);
      const x = numberWithin(words[0], left, right);
      const y = numberWithin(words[1], bottom, top);
      return words.length === 2 && x !== undefined && y !== undefined ? { x, y } : undefined;
    },
  };
}

export function orAuto<Value>(field: Field<Value>): Field<Value | 'auto'> {
  return {
    ...field,
    expects: `auto, or ${field.expects}`,
    parse: (text) => (text === 'auto' ? text : field.parse(text)),
  };
}

/** On when present, as in HTML. A URL or a template can also spell out that it is off. */
export const flag: Field<boolean> = {
  initial: 'false',
  expects: 'present or absent',
  parse: (text) => !/^(false|0|no|off)$/i.test(text),
};
