import { clamp } from '../geometry.js';
import type { Slider } from '../settings/fields.js';
import { element, setText } from './dom.js';

/** CSS pixels sideways, after which a touch slides and does not scroll. */
const SLOP = 6;
const KEYS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

/** Passes on a slider's input, except that of a touch which turns out to scroll the page. */
function listen(input: HTMLInputElement, commit: () => void, undo: () => void): void {
  let touch: { x: number; y: number; scrolls: boolean } | undefined;
  const settle = (): void => {
    if (!touch || touch.scrolls) return;
    touch = undefined;
    commit();
  };
  input.addEventListener('pointerdown', ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === 'touch' ? { x, y, scrolls: false } : undefined;
  });
  input.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (touch && Math.abs(clientX - touch.x) > Math.max(SLOP, Math.abs(clientY - touch.y)))
      settle();
  });
  input.addEventListener('pointerup', settle);
  input.addEventListener('pointercancel', () => {
    if (touch) touch.scrolls = true;
    undo();
  });
  input.addEventListener('touchend', () => {
    touch = undefined;
  });
  input.addEventListener('input', () => {
    if (!touch) commit();
    else if (touch.scrolls) undo();
  });
}

export function slider(
  name: string,
  label: string,
  { min, max, step, unit, stride }: Slider,
  set: (text: string) => void,
): { root: HTMLElement; show(value: number): void } {
  const input = element('input', { type: 'range', id: name, name, step: `${step}` });
  const reading = element('span', { class: 'reading', 'aria-hidden': 'true' });
  // The slider stretches to hold a value that an attribute has put beyond its ends.
  let [least, most, shown] = [min, max, min];
  const show = (value: number): void => {
    [least, most, shown] = [Math.min(least, value), Math.max(most, value), value];
    Object.assign(input, { min: least, max: most, value, ariaValueText: `${value}${unit}` });
    input.style.setProperty('--filled', `${(100 * (value - least)) / (most - least)}%`);
    setText(reading, `${value}${unit}`);
  };
  listen(
    input,
    () => set(input.value),
    () => show(shown),
  );
  input.addEventListener('keydown', (event) => {
    const sign = KEYS[event.key];
    if (!stride || !sign) return;
    event.preventDefault();
    set(`${clamp(stride * Math.round(shown / stride + sign), least, most)}`);
  });
  const root = element(
    'div',
    { class: 'control slider' },
    element('label', { for: name }, label),
    reading,
    input,
  );
  return { root, show };
}
