// One form control for each kind of field.
import type { SceneKind } from '../scenes/scene.js';
import type { Menu } from '../settings/fields.js';
import { type Adjustable, FIELDS, type Layer, type Settings } from '../settings/schema.js';
import { element, iconButton, setText } from './dom.js';
import { slider } from './slider.js';

export interface ControlState {
  readonly settings: Settings;
  readonly kind: SceneKind;
  readonly iterations: number;
  /** Whether an option of this menu does not go with the other settings. */
  isUnfit(option: string): boolean;
}

export interface Control {
  readonly root: HTMLElement;
  show(state: ControlState): void;
}

type SetValue = (text: string) => void;

function menu(name: Adjustable, label: string, { options }: Menu, set: SetValue): Control {
  const select = element('select', { id: name, name });
  select.addEventListener('change', () => set(select.value));
  for (const [value, text] of Object.entries(options)) select.add(new Option(text, value));
  return {
    root: element('div', { class: 'control' }, element('label', { for: name }, label), select),
    show({ settings, isUnfit }) {
      const value = settings[name] as string;
      if (![...select.options].some((option) => option.value === value))
        select.add(new Option(value, value));
      select.value = value;
      for (const option of select.options)
        option.hidden = option.disabled = option.value !== value && isUnfit(option.value);
    },
  };
}

function stepper(name: Adjustable, label: string, set: SetValue): Control {
  let [value, last] = [1, 1];
  // It wraps around, so that a button never loses the focus by being disabled.
  const move = (by: number) => (): void => set(`${((value - 1 + by + last) % last) + 1}`);
  const reading = element('output', { class: 'reading' });
  const back = iconButton('Previous iteration', 'back', move(-1));
  const forward = iconButton('Next iteration', 'forward', move(1));
  const buttons = element('div', { class: 'stepper' }, back, reading, forward);
  return {
    root: element('div', { class: 'control' }, element('span', {}, label), buttons),
    show({ settings, iterations }) {
      last = Math.max(iterations, 1);
      value = Math.min(settings[name] as number, last);
      setText(reading, iterations > 0 ? `${value} of ${last}` : 'none');
    },
  };
}

function switches(label: string, { options }: Menu, set: SetValue): Control {
  const root = element('div', { class: 'switches', role: 'group', 'aria-label': label });
  const boxes = Object.entries(options).map(([value, text]) => {
    const box = element('input', { type: 'checkbox', value });
    const words = element('span', {});
    const chip = element('label', { class: 'chip' }, box, words);
    root.append(chip);
    return { box, chip, words, text, layer: value as Layer };
  });
  root.addEventListener('change', () => {
    const chosen = boxes.filter(({ box }) => box.checked).map(({ layer }) => layer);
    set(chosen.length === boxes.length ? 'all' : chosen.join(' ') || 'none');
  });
  return {
    root,
    show({ settings, kind }) {
      for (const { box, chip, words, text, layer } of boxes) {
        box.checked = settings.layers.has(layer);
        chip.hidden = !kind.layers.includes(layer);
        setText(words, kind.layerLabels?.[layer] ?? text);
      }
    },
  };
}

export function controlFor(name: Adjustable, set: SetValue): Control | undefined {
  const { control } = FIELDS[name];
  if (control?.kind === 'slider') {
    const { root, show } = slider(name, control.label, control, set);
    return { root, show: ({ settings }) => show(settings[name] as number) };
  }
  if (control?.kind === 'menu') return menu(name, control.label, control, set);
  if (control?.kind === 'stepper') return stepper(name, control.label, set);
  return control && switches(control.label, control, set);
}
