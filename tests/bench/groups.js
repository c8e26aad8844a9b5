// Each group is a list of rows that take turns. Its first row is the yardstick, and another
// row that `isYardstick` adds a second ratio.
import { dice } from '../js/support/random.js';
import { fly } from '../js/support/simulator.js';
import { addScaled, radians } from '../js/support/vectors.js';
import { ferrari, flyOnce, newtonOnPitch } from './baselines.js';
import { YARDSTICK, YARDSTICK_DRAG } from './call-time.js';
import { CLAMPS, clampedTowers, topDown, towers } from './crowds.js';
import { aimRow, baselineRow, batchRow, ORIGIN, scatter } from './workloads.js';

const VACUUM = {};
export const BOW = {
  dt: 1,
  gravity: [0, -0.05],
  keep: Math.fround(0.99),
  order: 'move-drag-gravity',
};
const DAMPED = { dt: 1 / 60, keep: 0.998 };
const STEEP = { near: 5, far: 80, height: 90, speed: 8 };
const AIR = { quadraticDrag: YARDSTICK_DRAG };

export const runners = (count = 20_000, far = 80, near = 5) =>
  scatter(count, { near, far, height: 10, speed: 8 });

const ferrariRow = (targets) =>
  baselineRow("Ferrari's quartic", VACUUM, targets, (out) => {
    for (let i = 0; i < targets.length; i++) {
      ferrari(targets[i].position, targets[i].velocity, 45, 9.81, out, 4 * i);
    }
  });

/** Creeps on a road that winds round the shooter, with legs about 15 long. */
export function creeps({ path }, count, points) {
  const roll = dice(3);
  const corners = Array.from({ length: points }, (_, i) => {
    const range = roll.between(35, 55);
    return [range * Math.cos(i / 4), 0, range * Math.sin(i / 4)];
  });
  const road = path(corners);
  return Array.from({ length: count }, () => ({
    path: road,
    distance: roll.between(0, road.length),
    speed: roll.between(1, 8),
  }));
}

/** Runners that meet a launch of 2° to 38° at speed 250, anywhere before it is back down to level. */
function runnersOnLobs(count) {
  const roll = dice(5);
  return Array.from({ length: count }, () => {
    const [pitch, angle] = [radians(roll.between(2, 38)), roll.between(0, 2 * Math.PI)];
    const flat = 250 * Math.cos(pitch);
    const launch = [flat * Math.cos(angle), 250 * Math.sin(pitch), flat * Math.sin(angle)];
    let landing;
    fly(AIR, ORIGIN, launch, 25, ([, height], time) => {
      if (height >= 0) landing = time;
    });
    const [time, velocity] = [roll.between(0.2, 1) * landing, roll.vector(roll.between(2, 10))];
    return { position: addScaled(fly(AIR, ORIGIN, launch, time), velocity, -time), velocity };
  });
}

function flightRow(name, flights) {
  const end = new Float64Array(3);
  const run = () => {
    for (const flight of flights) flyOnce(flight, AIR.quadraticDrag, 9.81, end, 0);
  };
  return { name, count: flights.length, run };
}

const RULES = [
  { speed: 45 },
  { speed: 'min' },
  { time: 2 },
  { apex: 25 },
  { pitch: 1.2 },
  { groundSpeed: 30 },
  { impactPitch: -1.2 },
];
const nameOf = (rule) => Object.entries(rule)[0].join(': ');

function batchesUnderRules(launcher, world, physics, targets = runners(5000)) {
  return [
    ...RULES.map((rule) => batchRow(nameOf(rule), world, launcher({ ...rule, physics }), targets)),
    batchRow(
      'speed: 45, all out of range',
      world,
      launcher({ speed: 45, physics }),
      runners(5000, 600, 300),
    ),
  ];
}

/** Each takes the package, so that one suite measures any build of it. */
export const GROUPS = {
  vacuum({ launcher }) {
    const targets = runners();
    const bow = launcher({ speed: 45 });
    return [
      ferrariRow(targets),
      aimRow('aim with out', VACUUM, [bow], targets),
      batchRow('aimMany', VACUUM, bow, targets),
    ];
  },

  minecraft({ launcher, stepped }) {
    const targets = scatter(20_000, { near: 5, far: 100, height: 15 }).map((t) => t.position);
    const bow = launcher({ speed: 3, physics: stepped(BOW) });
    return [
      baselineRow('Newton on the pitch', BOW, targets, (out) => {
        const drag = 1 - BOW.keep;
        for (let i = 0; i < targets.length; i++)
          newtonOnPitch(targets[i], 3, drag, 0.05, out, 4 * i);
      }),
      aimRow('aim with out', BOW, [bow], targets),
      batchRow('aimMany', BOW, bow, targets),
    ];
  },

  quadratic({ launcher, continuous }) {
    const targets = runnersOnLobs(200);
    const bow = launcher({ speed: 250, physics: continuous(AIR) });
    const flights = targets.map((target) => {
      const { velocity, time } = bow.aim(ORIGIN, target);
      return { velocity: { x: velocity.x, y: velocity.y, z: velocity.z }, time };
    });
    return [
      flightRow('integrating the same shots', flights),
      {
        ...flightRow(
          'the yardstick',
          flights.map(() => YARDSTICK),
        ),
        isYardstick: true,
      },
      aimRow('aim, low arc', AIR, [bow], targets),
      aimRow('aim, high arc', AIR, [bow], targets.slice(0, 20), { arc: 'high' }),
    ];
  },

  rules({ launcher }) {
    const targets = runners(5000);
    return RULES.map((rule) => aimRow(nameOf(rule), VACUUM, [launcher(rule)], targets));
  },

  'batch-rules': (leadshot) => batchesUnderRules(leadshot.launcher, VACUUM),
  'batch-rules-in-steps': (leadshot) =>
    batchesUnderRules(leadshot.launcher, DAMPED, leadshot.stepped(DAMPED)),
  'batch-rules-steep': ({ launcher }) =>
    batchesUnderRules(launcher, VACUUM, undefined, scatter(5000, STEEP)),
  clamps({ launcher, continuous }) {
    const targets = runners(5000);
    const rowsOf = (name, world) => {
      const bow = launcher({ speed: 45, physics: continuous(world) });
      return [
        aimRow(`aim, ${name}`, world, [bow], targets),
        batchRow(`aimMany, ${name}`, world, bow, targets),
      ];
    };
    return Object.entries(CLAMPS).flatMap(([name, world]) => rowsOf(name, world));
  },
  'clamped-towers': clampedTowers,
  'top-down': topDown,
  towers,

  forces({ launcher, stepped }) {
    const targets = runners(5000);
    const dt = 1 / 60;
    const worlds = {
      'gravity alone': { dt },
      acceleration: { dt, acceleration: [2, 0, 1] },
      'thrust, no gravity': { dt, gravity: [0, 0], thrust: 20 },
      'the same with topSpeed': { dt, gravity: [0, 0], thrust: 20, topSpeed: 60 },
      'friction and drag, no gravity': { dt, gravity: [0, 0], thrust: -3, keep: 0.998 },
      'keep by axis': { dt, keep: [0.995, 0.999] },
      'fallGravity and maxFallSpeed': { dt, fallGravity: 2, maxFallSpeed: 50 },
      'thrust under gravity': { dt, thrust: 20 },
    };
    return Object.entries(worlds).map(([name, world]) =>
      aimRow(name, world, [launcher({ speed: 45, physics: stepped(world) })], targets),
    );
  },

  awkward({ launcher }) {
    const [targets, far, mixed] = [runners(5000), runners(5000, 600, 300), runners(5000, 400)];
    const [bow, mortar] = [launcher({ speed: 45 }), launcher({ speed: 45, arc: 'high' })];
    return [
      ferrariRow(targets),
      aimRow('aim, high arc', VACUUM, [mortar], targets),
      aimRow('aim, unreachable', VACUUM, [bow], far),
      aimRow('aim, two launchers in turn', VACUUM, [bow, launcher({ speed: 50 })], targets),
      aimRow('aim without out', VACUUM, [bow], targets, {}),
      batchRow('aimMany, high arc', VACUUM, mortar, targets),
      batchRow('aimMany, unreachable', VACUUM, bow, far),
      batchRow('aimMany, mixed', VACUUM, bow, mixed),
    ];
  },

  paths(leadshot) {
    const bow = leadshot.launcher({ speed: 45 });
    return [
      batchRow('aimMany, 2,000 straight runners', VACUUM, bow, runners(2000)),
      batchRow('aimMany, 2,000 creeps, 50 points', VACUUM, bow, creeps(leadshot, 2000, 50)),
      aimRow('aim, 100 points', VACUUM, [bow], creeps(leadshot, 2000, 100)),
      aimRow('aim, 100,000 points', VACUUM, [bow], creeps(leadshot, 2000, 100_000)),
    ];
  },

  sizes({ launcher }) {
    const [bow, targets] = [launcher({ speed: 45 }), runners()];
    return [1000, 100_000, 1_000_000].map((rows) =>
      batchRow(`aimMany, ${rows.toLocaleString('en')} rows`, VACUUM, bow, targets, rows),
    );
  },
};
