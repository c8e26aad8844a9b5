// Real engines that run only in a page, in the form of engines.js. Each gets a context of its own,
// whose canvas draws nothing and whose frames the test calls.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { toList } from './vectors.js';

const fileOf = (name) => fileURLToPath(new URL(`../../../node_modules/${name}`, import.meta.url));
const bundles = new Map();

/** Has every member, and each is another such thing. As a number it is 1. */
function anything(known = {}) {
  // biome-ignore lint/complexity/useArrowFunction: it must work with `new`
  return new Proxy(function () {}, {
    get(_, key) {
      if (key === Symbol.hasInstance) return () => false;
      if (key === Symbol.toPrimitive) return () => 1;
      if (key === Symbol.iterator) return () => [].values();
      return key in known ? known[key] : anything();
    },
    set: (_, key, value) => Reflect.set(known, key, value),
    apply: () => anything(),
    construct: () => anything(),
  });
}

const PAGE_NAMES =
  `AudioContext AudioBuffer DOMRect FontFace HTMLCanvasElement HTMLImageElement HTMLVideoElement Image
  ImageData ResizeObserver WebGL2RenderingContext Window XMLHttpRequest addEventListener removeEventListener focus location
  matchMedia screen getComputedStyle setTimeout clearTimeout cancelAnimationFrame`.split(/\s+/);

export function loadInPage(file, globals = {}) {
  const options = {
    entryPoints: [fileOf(file)],
    bundle: true,
    globalName: 'library',
    write: false,
  };
  if (!bundles.has(file))
    bundles.set(file, buildSync({ ...options, logLevel: 'error' }).outputFiles[0].text);
  const frames = [];
  const page = createContext({
    ...Object.fromEntries(PAGE_NAMES.map((name) => [name, anything()])),
    ...{ atob, performance, TextDecoder, TextEncoder, URL, WebAssembly, devicePixelRatio: 1 },
    console: anything(),
    document: anything({ visibilityState: 'visible' }),
    navigator: anything({ userAgent: '' }),
    requestAnimationFrame: (frame) => frames.push(frame),
    ...globals,
  });
  runInContext(`var window = globalThis, self = window, top = window; ${bundles.get(file)}`, page);
  return { library: page.library, frames };
}

export async function loadPhysx() {
  const files = 'physx-js-webidl/physx-js-webidl';
  const wasmBinary = readFileSync(fileOf(`${files}.wasm`));
  const P = await loadInPage(`${files}.mjs`).library.default({
    wasmBinary,
    locateFile: (name) => name,
  });
  const foundation = P.CreateFoundation(
    P.PHYSICS_VERSION,
    new P.PxDefaultAllocator(),
    new P.PxDefaultErrorCallback(),
  );
  const tolerances = new P.PxTolerancesScale();
  const physics = P.CreatePhysics(P.PHYSICS_VERSION, foundation, tolerances);
  const create = ({ gravity, dt = 1 / 60, damping, substeps = 1, solver }) => {
    const world = physics.createScene(
      Object.assign(new P.PxSceneDesc(tolerances), {
        gravity: new P.PxVec3(...toList(gravity)),
        cpuDispatcher: P.DefaultCpuDispatcherCreate(0),
        filterShader: P.DefaultFilterShader(),
        ...(solver && { solverType: P.PxSolverTypeEnum[solver] }),
      }),
    );
    const body = physics.createRigidDynamic(new P.PxTransform(P.PxIDENTITYEnum.PxIdentity));
    if (damping !== undefined) body.setLinearDamping(damping);
    world.addActor(body);
    return {
      world,
      body,
      from: { dt, substeps },
      step() {
        for (let i = 0; i < substeps; i++) {
          world.simulate(dt / substeps);
          world.fetchResults(true);
        }
      },
      position: () => toList(body.getGlobalPose().p),
      setVelocity: ({ x, y, z = 0 }) => body.setLinearVelocity(new P.PxVec3(x, y, z)),
      free: () => world.release(),
    };
  };
  return { create, library: P };
}

export async function loadExcalibur(name = 'excalibur') {
  const { library: ex } = loadInPage(`${name}/build/esm/excalibur.js`);
  const stepOption = (dt) =>
    name === 'excalibur-0.29' ? { fixedUpdateFps: 1 / dt } : { fixedUpdateTimestep: 1000 * dt };
  const create = ({ gravity, dt = 1 / 60, substeps, gravityScale = 1, fixed = true }) => {
    const world = new ex.Engine({
      width: 800,
      height: 600,
      suppressMinimumBrowserFeatureDetection: true,
      suppressConsoleBootMessage: true,
      garbageCollection: false,
      ...(fixed && stepOption(dt)),
      physics: {
        ...(gravity && { gravity: ex.vec(gravity[0], gravity[1]) }),
        ...(substeps && { substep: substeps }),
      },
    });
    const body = new ex.Actor({ radius: 5, collisionType: ex.CollisionType.Active });
    body.acc.y = (gravity?.[1] ?? 0) * (gravityScale - 1);
    const scene = world.currentScene;
    scene.add(body);
    // The rest of that is only a wait for hooks, which this scene lacks.
    scene._initialize(world);
    scene._isInitialized = true;
    return {
      world,
      body,
      step: () => scene.update(world, 1000 * dt),
      position: () => toList(body.pos),
      setVelocity: ({ x, y }) => body.vel.setTo(x, y),
    };
  };
  return { create, library: ex };
}

/** Its step is 1/50 s of game time, which `debug.timeScale` stretches to `dt`. */
export async function loadKaplay(name = 'kaplay') {
  const create = ({ gravity, dt = 1 / 50, damping, gravityScale, maxVelocity }) => {
    const { library, frames } = loadInPage(`${name}/dist/kaplay.mjs`);
    const world = library.default({ global: false, width: 800, height: 600, loadingScreen: false });
    // Its own sprites never load here.
    world._k.assets.loaded = true;
    world.debug.timeScale = 50 * dt;
    if (gravity?.[1]) world.setGravity(gravity[1]);
    const body = world.add([
      world.pos(0, 0),
      world.body({ [name === 'kaplay' ? 'drag' : 'damping']: damping, gravityScale, maxVelocity }),
    ]);
    let [now, steps, place] = [0, 0, [0, 0, 0]];
    // Between steps, `pos` is where the body is drawn.
    function fixedUpdate() {
      steps++;
      place = toList(body.pos);
    }
    world.add([{ fixedUpdate }]);
    return {
      world,
      body,
      step() {
        const goal = steps + 1;
        for (const end = now + 100; steps < goal && now < end; now += 13) frames.pop()(now);
        if (steps !== goal) throw new Error('KAPLAY took no step');
      },
      position: () => place,
      setVelocity: ({ x, y }) => Object.assign(body, { vel: world.vec2(x, y) }),
    };
  };
  return { create, options: name === 'kaplay' ? {} : { version: '4000' } };
}
