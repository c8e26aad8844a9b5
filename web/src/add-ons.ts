// The features that are turned on. The core reaches a feature only through here, so a bundler can
// leave out each that no entry point brings.
import type { Solver } from './instance.js';
import { link, offer, type Part, solver } from './solver.js';

/** The default export of each features/<name>/index.ts. Its other fields are what it gives the core. */
export interface AddOn {
  readonly name: string;
  /** Each list is an import of `parts:<feature>`. */
  readonly parts: readonly (readonly Part[])[];
  /** These are turned on with it. */
  readonly needs?: readonly AddOn[];
  /** Gives the solver the functions that it calls back. */
  bind?(bindings: Solver['bindings']): void;
}

/** Each feature adds itself here. */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it in
export interface AddOns {}

const enabled: Record<string, AddOn | undefined> = {};
const ready: Record<string, AddOn | undefined> = {};

/** Its WebAssembly is compiled only when it is first needed. */
export function enable(addOn: AddOn): void {
  enabled[addOn.name] = addOn;
  addOn.parts.flat().forEach(offer);
  addOn.needs?.forEach(enable);
}

/** The same function, which first turns these on. */
export function enabling<Call extends (...args: never[]) => unknown>(
  addOns: readonly AddOn[],
  call: Call,
): Call {
  let isOn = false;
  return ((...args: never[]): unknown => {
    if (!isOn) addOns.forEach(enable);
    isOn = true;
    return call(...args);
  }) as Call;
}

/**
 * An add-on that is turned on. It does not start the solver.
 * @param use What the game has asked for, in the error.
 */
export function addOnFor<Name extends keyof AddOns>(name: Name, use: string): AddOns[Name] {
  const addOn = enabled[name];
  if (addOn) return addOn as AddOns[Name];
  if (name === 'level') throw new TypeError(`${use} needs an add-on: import 'leadshot/level'`);
  throw new TypeError(`leadshot/lite needs an add-on for ${use}: import 'leadshot/lite/${name}'`);
}

/** The same, ready for the solver to call. */
export function need<Name extends keyof AddOns>(name: Name, use: string = name): AddOns[Name] {
  return (ready[name] ?? prepare(addOnFor(name, use))) as AddOns[Name];
}

function prepare(addOn: AddOn): AddOn {
  addOn.needs?.forEach(prepare);
  addOn.parts.flat().forEach(link);
  addOn.bind?.(solver().bindings);
  ready[addOn.name] = addOn;
  return addOn;
}
