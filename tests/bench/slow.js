// Calls that are easy to make slow: nested searches, `previous`, misses and many launchers.
import { colliding, continuous, custom, fly, launcher, path, stepped } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { formatCost, formatYardstick, microsecondsOf } from './call-time.js';
import { creeps, runners } from './groups.js';
import { formatTable } from './table.js';
import { formatRows, timeRows } from './timing.js';
import { batchRow, ORIGIN } from './workloads.js';

const ARCADE = arcade({ gravity: [0, 300], damping: 50 });
const AIR = continuous({ quadraticDrag: 0.01 });
const FLAT_LOB = { physics: AIR, speed: 'min', pitchRange: [-0.2, 0.3] };

function aimOf(config, target, options) {
  const bow = launcher(config);
  return () => bow.aim(ORIGIN, target, options).status;
}

const mortar = launcher({ physics: ARCADE, apex: 160 });
const resting = fly(
  continuous({ gravity: [0, 0] }),
  { origin: ORIGIN, velocity: [0, 0] },
  { maxTime: 30 },
);
const floored = colliding(stepped({ dt: 1, gravity: [0, 0.5], keep: [0.91, 0.98] }), {
  surfaces: [{ point: [0, 20], normal: [0, -1], restitution: 0.5 }],
});
function fall({ position, velocity }) {
  velocity.y -= 9.81 / 60;
  position.x += velocity.x / 60;
  position.y += velocity.y / 60;
}
const CALLS = {
  'closest, from the centre of a circle': () =>
    formatCost(resting.closest({ position: [5, 0], velocity: [0, 10], turn: 2 }).distance),
  'a miss under keep by axis, over a floor': aimOf(
    { physics: floored, apex: 90, maxTime: 240, maxSpeed: 20 },
    [900, 0],
  ),
  'a far miss in custom': aimOf(
    { physics: custom({ dt: 1 / 60, step: fall }), speed: 20, maxTime: 5 },
    [300, 0],
  ),
  'range of an apex, Arcade drag': () => formatCost(mortar.range()),
  'least speed in a pitch range, quadratic drag': aimOf(FLAT_LOB, [15, 0]),
  'the same from a turret': aimOf({ ...FLAT_LOB, turnRate: 1 }, [15, 0], { facing: [0, 1] }),
  'a turret and a far runner, Arcade drag': aimOf(
    { physics: ARCADE, speed: 600, turnRate: 2 },
    { position: [1200, 0], velocity: [40, 0] },
    { facing: [1, 0] },
  ),
  'least speed at a faller, with a barrel, in steps': aimOf(
    { physics: stepped({ dt: 1 / 60 }), speed: 'min', barrel: 1 },
    { position: [30, 1], velocity: [3, -1], acceleration: [0, -9.81] },
  ),
};

function printCalls() {
  const rows = Object.entries(CALLS).map(([name, call]) => {
    const answer = call();
    for (const start = performance.now(); performance.now() - start < 100; ) call();
    return [name, formatCost(microsecondsOf(call)), answer];
  });
  console.log(formatTable(['slow calls', 'µs', 'answer'], rows));
  console.log(formatYardstick());
}

/** The same aims without `previous`, and with the shot of a frame earlier. */
function previousRows(name, bow, targetAt) {
  const targets = Array.from({ length: 20 }, (_, frame) => targetAt(frame / 60));
  const earlier = targets.map((_, frame) => bow.aim(ORIGIN, targetAt((frame - 1) / 60)));
  const rowOf = (label, options) => ({
    name: label,
    count: targets.length,
    run() {
      for (let i = 0; i < targets.length; i++) bow.aim(ORIGIN, targets[i], options[i]);
    },
  });
  const out = {};
  const [fresh, continued] = [
    earlier.map(() => ({ out })),
    earlier.map((previous) => ({ out, previous })),
  ];
  return [rowOf(name, fresh), rowOf('with previous', continued)];
}

function creepRows() {
  const targets = creeps({ path }, 2000, 50);
  return [
    batchRow('aimMany, creeps in range', {}, launcher({ speed: 45 }), targets),
    batchRow('aimMany, creeps out of range', {}, launcher({ speed: 12 }), targets),
  ];
}

function launcherRows() {
  const [targets, options] = [runners(4000), { out: {} }];
  return [64, 65, 2000].map((count) => {
    const bows = Array.from({ length: count }, (_, i) => launcher({ speed: 45 + i / count }));
    const run = () => {
      for (let i = 0; i < targets.length; i++) bows[i % count].aim(ORIGIN, targets[i], options);
    };
    return { name: `${count.toLocaleString('en')} launchers in turn`, count: targets.length, run };
  });
}

const runner = (t) => ({ position: [40 - 3 * t, 0, 2 * t], velocity: [-3, 0, 2] });
const sprite = (t) => ({ position: [400 + 40 * t, 0], velocity: [40, 0] });
const square = path(
  [
    [30, 0, 0],
    [40, 0, 0],
    [40, 0, 10],
    [30, 0, 10],
  ],
  { loop: true },
);
const guard = (t) => ({ path: square, distance: 5 + 4 * t, speed: 4 });

printCalls();
for (const [title, rows] of [
  ['previous', previousRows('a runner in a vacuum', launcher({ speed: 30 }), runner)],
  ['previous', previousRows('a guard on a loop', launcher({ speed: 30 }), guard)],
  ['previous', previousRows('quadratic drag', launcher({ physics: AIR, speed: 40 }), runner)],
  ['previous', previousRows('Arcade drag', launcher({ physics: ARCADE, speed: 600 }), sprite)],
  ['creeps', creepRows()],
  ['launchers', launcherRows()],
]) {
  console.log(formatRows(title, timeRows(rows)));
}
