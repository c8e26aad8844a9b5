// A running module, and the functions that cross its boundary.

/** What cpp/wasm binds. Each takes first its frame, or else `calls.depth`: see guard.hpp. */
interface Bindings {
  versionAddress(depth: number): number;
  sharedAddress(depth: number): number;
  loadLauncher(depth: number, slot: number): number;
  loadSurfaces(depth: number, count: number): void;
  loadPath(depth: number, waypoint: number, count: number, loop: boolean, exit: boolean): number;
  pathPosition(frame: number, waypoint: number, distance: number): void;
  aimAll(frame: number, slot: number, flags: number): number;
  search(frame: number, slot: number, flags: number): number;
  positionAt(frame: number, slot: number, time: number): void;
  trace(frame: number, slot: number, time: number, segments: number): 0 | 1;
  range(depth: number, slot: number, height: number): number;
  flyLaunch(frame: number, slot: number, maxTime: number): number;
  followFlight(frame: number, slot: number, legs: number, time: number, forVelocity: boolean): void;
  traceFlight(frame: number, slot: number, legs: number, segments: number): void;
  findPass(frame: number, slot: number, legs: number, flags: number): void;
  flyChunk(frame: number, slot: number, rows: number, flags: number, maxTime: number): number;
  roomForLevel(
    depth: number,
    shapes: number,
    points: number,
    pieces: number,
    bricks: number,
  ): number;
  buildLevel(depth: number, room: number, records: number, count: number): number;
  useLevel(depth: number, address: number): void;
  castLevel(frame: number, address: number, radius: number): number;
  runRoutine(depth: number, index: number): void;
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

/** What runs in each frame of a game is exported as it is. */
interface Exports {
  aim(frame: number, slot: number, flags: number): number;
  aimMany(depth: number, slot: number, rows: number, flags: number, path: number): void;
  pick(
    depth: number,
    slot: number,
    rows: number,
    flags: number,
    path: number,
    firstTarget: number,
    targetRows: number,
  ): void;
}

export interface Solver extends Readonly<Exports> {
  readonly bindings: Bindings & Host;
  /** The shared memory, from its first frame on. It is replaced when a level makes the memory grow. */
  memory: Float64Array;
  /** @internal Unless it is whole, it has a custom section of the name of each part that it holds. */
  readonly module: WebAssembly.Module;
  /** @internal What those parts import. */
  readonly exports: WebAssembly.Exports;
}

export function instantiate(module: object): Solver {
  const bindings = {} as Solver['bindings'];
  const env = {
    askTarget: (frame: number, time: number): void => bindings.askTarget(frame, time),
    askBlocked: (frame: number): boolean => bindings.askBlocked(frame),
    askAccept: (frame: number): boolean => bindings.askAccept(frame),
    askStep: (frame: number): boolean => bindings.askStep(frame),
    askCast: (frame: number): boolean => bindings.askCast(frame),
    askLegs: (frame: number, first: number): void => bindings.askLegs(frame, first),
    takeLegs: (frame: number, count: number): void => bindings.takeLegs(frame, count),
    takeContact: (frame: number): void => bindings.takeContact(frame),
    takePoints: (count: number): void => bindings.takePoints?.(count),
    // Only numbers cross, and WebAssembly converts those itself, so embind's types go unused.
    _embind_register_function(...[name, , , , invoker, target]: number[]): void {
      Object.assign(bindings, { [textAt(buffer, name)]: table.get(invoker).bind(null, target) });
    },
  };
  const { exports } = new WebAssembly.Instance(module, { env });
  const { buffer } = exports.memory as WebAssembly.Memory;
  const table = exports.__indirect_function_table as WebAssembly.Table;
  (exports.__wasm_call_ctors as () => void)();
  const { aim, aimMany, pick } = exports as unknown as Exports;
  const memory = new Float64Array(buffer, bindings.sharedAddress(0));
  return { bindings, aim, aimMany, pick, memory, module, exports };
}

export function versionOf({ memory, bindings }: Solver): string {
  return textAt(memory.buffer, bindings.versionAddress(0));
}

function textAt(buffer: ArrayBufferLike, address: number): string {
  const bytes = new Uint8Array(buffer, address);
  return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
}
