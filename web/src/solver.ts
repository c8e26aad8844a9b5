// Starts the one WebAssembly instance, on first use.
import start from 'solver:glue';
import { solverBytes } from './bytes.js';
import { wrongType } from './checks.js';

/** What cpp/wasm exports. Each takes first its frame, or else `calls.depth`: see guard.hpp. */
interface Bindings {
  HEAPF64: Float64Array;
  sharedAddress(depth: number): number;
  loadLauncher(depth: number, slot: number): boolean;
  loadPath(depth: number, waypoint: number, count: number, loop: boolean): number;
  pathPosition(frame: number, waypoint: number, distance: number): void;
  aimAll(frame: number, slot: number, flags: number): number;
  positionAt(frame: number, slot: number, time: number): void;
  trace(frame: number, slot: number, time: number, segments: number): boolean;
  range(depth: number, slot: number, height: number): number;
  runRoutine(depth: number, index: number): void;
  _aim(frame: number, slot: number, flags: number): number;
  _aimMany(depth: number, slot: number, rows: number, flags: number, path: number): void;
}

/** What cpp/wasm calls. Each is set before a call that needs it. */
interface Host {
  askTarget(frame: number, time: number): void;
  askBlocked(frame: number): boolean;
  takePoints: ((count: number) => void) | undefined;
}

export interface Solver {
  readonly bindings: Bindings & Host;
  readonly aim: Bindings['_aim'];
  readonly aimMany: Bindings['_aimMany'];
  /** The shared memory, from its first frame on. */
  readonly memory: Float64Array;
}

let running: Solver | undefined;

export function solver(): Solver {
  return running ?? launch(compile());
}

/**
 * Starts the solver from a compiled `leadshot/solver.wasm`, for hosts that forbid compiling bytes.
 * Elsewhere it is not needed. It does nothing once the solver is running.
 * @param module A `WebAssembly.Module`. The type is wider, since Node's types lack that name.
 */
export function init(module: object): void {
  if (Object.prototype.toString.call(module) !== '[object WebAssembly.Module]') {
    throw wrongType('module', 'a WebAssembly.Module of leadshot/solver.wasm', module);
  }
  if (running) return;
  try {
    launch(module);
  } catch (cause) {
    throw new TypeError('module must be the leadshot/solver.wasm of this release', { cause });
  }
}

function launch(module: WebAssembly.Module): Solver {
  const instantiate = (imports: WebAssembly.Imports): WebAssembly.Instance =>
    new WebAssembly.Instance(module, imports);
  const bindings = start({ instantiate }) as Bindings & Host;
  const { buffer } = bindings.HEAPF64;
  const address = bindings.sharedAddress(0);
  running = {
    bindings,
    aim: bindings._aim,
    aimMany: bindings._aimMany,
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
