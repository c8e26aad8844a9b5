// Whole game engines, headless, with their scenes and sprites. Nothing here imports leadshot.
import { createRequire } from 'node:module';
import { loadInPage } from './page-engines.js';

const require = createRequire(import.meta.url);
const phasers = new Map();
const QUIET = { log() {}, warn() {}, error() {} };

/**
 * A running scene. `frame(during)` plays 1/60 s, or `milliseconds`, and calls `during` from the
 * scene's `update`.
 */
export function startPhaser(name, physics) {
  const time = { now: 0 };
  if (!phasers.has(name)) {
    const clock = {};
    const Clock = class extends Date {
      static now = () => clock.time.now;
    };
    clock.time = time;
    phasers.set(name, {
      clock,
      ...loadInPage(`${name}/dist/phaser.js`, { Date: Clock, Element: class {} }),
    });
  }
  const { library: Phaser, clock } = phasers.get(name);
  // Tweens read the wall clock.
  clock.time = time;
  let onUpdate;
  const game = new Phaser.Game({
    type: Phaser.HEADLESS,
    width: 800,
    height: 600,
    banner: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false },
    physics,
    scene: { update: () => onUpdate?.() },
  });
  if (!game.isBooted) game.boot();
  // Its own images never load here.
  for (const key of ['__DEFAULT', '__MISSING', '__WHITE'])
    game.textures.create(key, { width: 32, height: 32 }, 32, 32).add('__BASE', 0, 0, 0, 32, 32);
  game.textures.emit('ready');
  const frame = (during, milliseconds = 1000 / 60) => {
    onUpdate = during;
    time.now += milliseconds;
    game.headlessStep(time.now, milliseconds);
  };
  return { scene: game.scene.scenes[0], frame };
}

let ammo;

/** PlayCanvas and Babylon's plugin share it. */
export async function loadAmmoOnce() {
  ammo ??= require('ammojs-typed')();
  return ammo;
}

const playCanvases = new Map();

export async function startPlayCanvas(name) {
  const Ammo = await loadAmmoOnce();
  if (!playCanvases.has(name))
    playCanvases.set(name, loadInPage(`${name}/build/playcanvas.mjs`, { Ammo }).library);
  const pc = playCanvases.get(name);
  const canvas = {
    id: 'game',
    width: 800,
    height: 600,
    addEventListener() {},
    getBoundingClientRect: () => ({ width: 800, height: 600 }),
  };
  const app = new pc.AppBase(canvas);
  app.init(
    Object.assign(new pc.AppOptions(), {
      graphicsDevice: new pc.NullGraphicsDevice(canvas),
      componentSystems: [pc.RigidBodyComponentSystem, pc.CollisionComponentSystem],
    }),
  );
  app.systems.rigidbody.onLibraryLoaded();
  const addBall = (place, settings) => {
    const entity = new pc.Entity();
    entity.setPosition(...place);
    app.root.addChild(entity);
    entity.addComponent('collision', { type: 'sphere', radius: 0.1 });
    entity.addComponent('rigidbody', { type: 'dynamic', mask: 0, ...settings });
    return entity;
  };
  return {
    pc,
    app,
    addBall,
    step: () => app.systems.fire('update', app.systems.rigidbody.fixedTimeStep),
  };
}

export function loadReactRapier() {
  const timers = { setTimeout, clearTimeout, setImmediate, queueMicrotask };
  // React's `act` waits for a task through a channel, and Node's own would keep Jest alive.
  class MessageChannel {
    port1 = {};
    port2 = { postMessage: () => setImmediate(() => this.port1.onmessage()) };
  }
  const globals = {
    ...timers,
    console: QUIET,
    MessageChannel,
    AbortController,
    IS_REACT_ACT_ENVIRONMENT: true,
  };
  return loadInPage('../tests/js/support/react-rapier.js', globals).library;
}
