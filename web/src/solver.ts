// Starts the one WebAssembly instance, on first use.
import start from 'solver:glue';
import { solverBytes } from './bytes.js';
import { describe, wrongType } from './checks.js';
import { isEnough } from './edition.js';
import { VERSION } from './generated/layout.js';

/** What cpp/wasm exports. Each takes first its frame, or else `calls.depth`: see guard.hpp. */
interface Bindings {
  HEAPF64: Float64Array;
  versionAddress(depth: number): number;
  sharedAddress(depth: number): number;
  loadLauncher(depth: number, slot: number): number;
  loadSurfaces(depth: number, count: number): void;
  loadPath(depth: number, waypoint: number, count: number, loop: boolean, exit: boolean): number;
  pathPosition(frame: number, waypoint: number, distance: number): void;
  aimAll(frame: number, slot: number, flags: number): number;
  search(frame: number, slot: number, flags: number): number;
  positionAt(frame: number, slot: number, time: number): void;
  trace(frame: number, slot: number, time: number, segments: number): boolean;
  range(depth: number, slot: number, height: number): number;
  flyLaunch(frame: number, slot: number, maxTime: number): number;
  followFlight(frame: number, slot: number, legs: number, time: number, forVelocity: boolean): void;
  traceFlight(frame: number, slot: number, legs: number, segments: number): void;
  findPass(frame: number, slot: number, legs: number, flags: number): void;
  runRoutine(depth: number, index: number): void;
  _aim(frame: number, slot: number, flags: number): number;
  _aimMany(depth: number, slot: number, rows: number, flags: number, path: number): void;
  _pick(
    depth: number,
    slot: number,
    rows: number,
    flags: number,
    path: number,
    firstTarget: number,
    targetRows: number,
  ): void;
}

/** What cpp/wasm calls. Each is set before a call that needs it. */
interface Host {
  askTarget(frame: number, time: number): void;
  askBlocked(frame: number): boolean;
  askAccept(frame: number): boolean;
  askStep(frame: number): boolean;
  askCast(frame: number): boolean;
  askLegs(frame: number, first: number): void;
  takeLegs(frame: number, count: number): void;
  takeContact(frame: number): void;
  takePoints: ((count: number) => void) | undefined;
}

export interface Solver {
  readonly bindings: Bindings & Host;
  readonly aim: Bindings['_aim'];
  /** The shared memory, from its first frame on. */
  readonly memory: Float64Array;
}

let running: Solver | undefined;

export function solver(): Solver {
  return running ?? adopt(instantiate(compile()));
}

/**
 * Starts the solver from a compiled `leadshot/solver.wasm`, for hosts that forbid compiling bytes.
 * Elsewhere it is not needed. It does nothing once the solver is running.
 * @throws TypeError if the module is from another release.
 * @param module A `WebAssembly.Module`. The type is wider, since Node's types lack that name.
 */
export function init(module: object): void {
  if (Object.prototype.toString.call(module) !== '[object WebAssembly.Module]') {
    throw wrongType('module', 'a WebAssembly.Module of leadshot/solver.wasm', module);
  }
  if (running) return;
  const refusal = `module must be the leadshot/solver.wasm of this release (${VERSION}), got`;
  let bindings: Solver['bindings'];
  let version: string;
  try {
    bindings = instantiate(module);
    version = versionOf(bindings);
  } catch (cause) {
    throw new TypeError(`${refusal} another module`, { cause });
  }
  if (version !== VERSION) throw new TypeError(`${refusal} that of ${describe(version)}`);
  if (!isEnough(bindings)) throw new TypeError(`${refusal} that of leadshot/lite`);
  adopt(bindings);
}

function instantiate(module: WebAssembly.Module): Solver['bindings'] {
  return start({
    instantiate: (imports: WebAssembly.Imports) => new WebAssembly.Instance(module, imports),
  }) as Solver['bindings'];
}

function versionOf({ HEAPF64, versionAddress }: Bindings): string {
  const bytes = new Uint8Array(HEAPF64.buffer, versionAddress(0));
  return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
}

function adopt(bindings: Solver['bindings']): Solver {
  const { buffer } = bindings.HEAPF64;
  const address = bindings.sharedAddress(0);
  running = {
    bindings,
    aim: bindings._aim,
    memory: new Float64Array(buffer, address),
  };
  return running;
}

function compile(): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined') {
    throw new Error('leadshot needs WebAssembly, which is missing here. Turn it on, or update.');
  }
  const bytes = solverBytes();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // Validation is allowed where compiling is not, and SIMD is the newest feature in use.
    // Chrome has had it since 91, but until 115 its main thread compiled only 4 kB at once.
    const message = WebAssembly.validate(bytes)
      ? "This host forbids compiling WebAssembly. Add 'wasm-unsafe-eval' to script-src in the " +
        'Content-Security-Policy, or pass a compiled leadshot/solver.wasm to init().'
      : 'leadshot needs WebAssembly SIMD, which is missing here. Update to Chrome 115, Firefox 89, ' +
        'Safari 16.4, Node 20 or later.';
    throw new Error(message, { cause });
  }
}
