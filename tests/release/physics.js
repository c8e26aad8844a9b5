// Each kind of Physics that the last release made, by name.
import { ENGINES } from '../js/support/engines.js';
import { pointsOf } from '../js/support/simulator.js';
import { length, toList } from '../js/support/vectors.js';
import { briefly, xyz } from './answers.js';
import { ORDERS } from './scenes.js';

const PRESETS = 'rapier cannon planck box2d box2d3 arcade jolt havok ammo p2 physx kaplay'.split(
  ' ',
);
const TUNED = { gravity: [1, -12], dt: 1 / 50, damping: 0.3, substeps: 3, speedCap: 90 };

/** Its gravity and step, and how it flies and aims at speeds that suit its pull. */
export function behaviourOf({ leadshot }, physics) {
  const bow = leadshot.launcher({ physics, time: 2.51 });
  const pull = 2 * length(xyz(bow.positionAt({ origin: [0, 0], velocity: [0, 0] }, 1))) || 1;
  return [
    toList(physics.gravity),
    physics.dt,
    xyz(bow.positionAt({ origin: [0, 0], velocity: [2 * pull, pull] }, 3.01)),
    briefly(bow.aim([0, 0], [3 * pull, 0])),
  ];
}

function physicsMadeBy({ leadshot, engines, minecraft: { minecraft } }) {
  const { calibrate, colliding, continuous, stepped } = leadshot;
  const { arcade, matter, rapier } = engines;
  const air = { wind: [2, 0, 1], quadraticDrag: 0.004 };
  const makers = {
    continuous: () => continuous(),
    'continuous in air': () => continuous({ gravity: [0, 0, -9], drag: 0.1, ...air }),
    'stepped in air': () => stepped({ dt: 0.02, keep: 0.999, ...air }),
    matter: () => matter(),
    'matter tuned': () =>
      matter({ gravity: { x: 0.1, scale: 0.002 }, dt: 10, damping: 0.02, substeps: 2 }),
    'matter with a list': () => matter({ gravity: [0, 2], speedCap: 50 }),
    'rapier 0.11': () => rapier({ version: '0.11.2', damping: 0.2 }),
    'rapier 0.18': () => rapier({ version: '0.18.2', damping: 0.2 }),
    'rapier 0.19': () => rapier({ version: '0.19.3', damping: 0.2 }),
    'rapier in pixels': () => rapier({ gravity: [0, 500], lengthUnit: 50 }),
    'rapier uncapped': () => rapier({ speedCap: Infinity }),
    'arcade slowed': () => arcade({ gravity: [0, 300], damping: [40, 0] }),
    'arcade damped': () => arcade({ gravity: [0, 300], damping: 0.7, useDamping: true }),
    'arcade damped by axis': () =>
      arcade({ gravity: [0, 300], damping: [0.7, 0.9], useDamping: true }),
    'spread with wind': () => ({ ...rapier({ damping: 0.2 }), wind: [3, 0] }),
    'spread with air': () => ({ ...engines.planck({ gravity: [0, -9] }), ...air }),
    'spread with a trace of air': () => ({ ...rapier(), quadraticDrag: 1e-15 }),
    'spread with gravity': () => ({ ...engines.cannon({ damping: 0.1 }), gravity: [0, -4] }),
    "spread with a game's fields": () => ({ ...stepped({ dt: 0.02 }), label: 'arrow' }),
    'wind with no drag': () => continuous({ wind: [3, 0] }),
    pushed: () => continuous({ acceleration: [1, 0] }),
    'simulated forces': () =>
      stepped({ dt: 0.02, fallGravity: 2, maxFallSpeed: 40, thrust: 1, topSpeed: 90 }),
    'simulated axes': () => stepped({ dt: 0.02, keep: [0.99, 0.995] }),
    'simulated room': () =>
      colliding(stepped({ dt: 0.02 }), {
        surfaces: [{ point: [0, -9], normal: [0, 1], restitution: 0.9, friction: 0.1 }],
        radius: 0.2,
        maxBounces: 5,
        maxFlights: 500,
      }),
    'arcade clamped': () => arcade({ gravity: [0, 300], maxVelocity: [900, 500] }),
    excalibur: () => engines.excalibur({ gravity: [0, 800], acceleration: [20, 0] }),
    arrow: () => minecraft('bow').physics,
    snowball: () => minecraft('snowball').physics,
    calibrated() {
      const world = { gravity: [0, -9], dt: 0.02, keep: 0.995, order: 'drag-move-gravity' };
      const positions = pointsOf(world, [1, 2], [12, 9], 2);
      return calibrate({ gravity: world.gravity, dt: world.dt, velocity: [12, 9], positions });
    },
  };
  for (const order of ORDERS) makers[order] = () => stepped({ dt: 0.05, keep: 0.98, order });
  for (const name of PRESETS) {
    makers[name] = () => engines[name]();
    makers[`${name} tuned`] = () => engines[name](TUNED);
  }
  return makers;
}

const bodyOf = (change) => (game) => change(game.body);
const ARCADE_SET_UPS = {
  'without gravity': bodyOf((body) => body.setAllowGravity(false)),
  'without drag': bodyOf((body) => body.setAllowDrag(false)),
  'with acceleration': bodyOf((body) => body.setAcceleration(30, 0)),
  'with maxVelocity': bodyOf((body) => body.setMaxVelocity(2000, 3000)),
  'with maxSpeed': bodyOf((body) => body.setMaxSpeed(2000)),
};

/** Those that `from` reads off the real engines. */
async function physicsReadBy({ engines }) {
  const makers = {};
  for (const { label, preset, load, gravity, dtUnit, heavy } of ENGINES) {
    if (![...PRESETS, 'matter'].includes(preset)) continue;
    const { create } = await load();
    const read = (setUp) => () => {
      const game = create({ gravity, dt: dtUnit / 50, damping: heavy });
      setUp?.(game);
      const physics = engines[preset].from(game.world, game.body, game.from);
      game.free?.();
      return physics;
    };
    makers[`from ${label}`] = read();
    if (preset !== 'arcade') continue;
    for (const [name, setUp] of Object.entries(ARCADE_SET_UPS))
      makers[`from ${label} ${name}`] = read(setUp);
  }
  return makers;
}

export async function physicsBy(release) {
  return { ...physicsMadeBy(release), ...(await physicsReadBy(release)) };
}
