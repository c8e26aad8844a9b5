// Starts the one WebAssembly instance, on first use, and links the parts of features into it.

import { describe, wrongType } from './checks.js';
import { VERSION } from './generated/layout.js';
import { instantiate, type Solver, versionOf } from './instance.js';

/** The core's WebAssembly or a feature's, as scripts/lib/split.mjs has cut it. */
export interface Part {
  readonly name: string;
  /** leadshot/external has none. */
  readonly code?: string;
  /** @internal The core brings this for all parts, so a bundle with no code has none of it. */
  readonly compile?: (code: string) => WebAssembly.Module;
}

let running: Solver | undefined;
const offered: Record<string, Part | undefined> = {};
const linked = new Set<string>();

export function solver(): Solver {
  running ??= instantiate(moduleOf('core'));
  return running;
}

export function offer(part: Part): void {
  if (part.code) offered[part.name] = part;
}

/** A part shares the core's memory, and enters its functions in the core's table. */
export function link({ name }: Part): void {
  if (linked.has(name)) return;
  const { module, exports } = solver();
  const holds = (part: string): boolean =>
    WebAssembly.Module.customSections(module, part).length > 0;
  if (holds('core') && !holds(name)) new WebAssembly.Instance(moduleOf(name), { c: exports });
  linked.add(name);
}

/** For a function that needs its parts at once. */
export function use(parts: readonly Part[]): void {
  parts.forEach(offer);
  parts.forEach(link);
}

/**
 * Starts the solver from a compiled `leadshot/solver.wasm`, for hosts that forbid compiling bytes.
 * `leadshot/external` always needs it. It does nothing once the solver is running.
 * @throws TypeError if the module is from another release.
 * @param module A `WebAssembly.Module`. The type is wider, since Node's types lack that name.
 */
export function init(module: object): void {
  if (Object.prototype.toString.call(module) !== '[object WebAssembly.Module]') {
    throw wrongType('module', 'a WebAssembly.Module of leadshot/solver.wasm', module);
  }
  if (running) return;
  const refusal = `module must be the leadshot/solver.wasm of this release (${VERSION}), got`;
  let started: Solver;
  let version: string;
  try {
    started = instantiate(module);
    version = versionOf(started);
  } catch (cause) {
    throw new TypeError(`${refusal} another module`, { cause });
  }
  if (version !== VERSION) throw new TypeError(`${refusal} that of ${describe(version)}`);
  running = started;
}

function moduleOf(name: string): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined') {
    throw new Error('leadshot needs WebAssembly, which is missing here. Turn it on, or update.');
  }
  const { compile } = offered.core ?? {};
  const { code } = offered[name] ?? {};
  if (compile && code) return compile(code);
  throw new Error('leadshot/external needs a compiled leadshot/solver.wasm: pass it to init().');
}
