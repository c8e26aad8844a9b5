// The groups of a top-down game: bullets with no gravity, and towers that choose their creeps.
import { dice } from '../js/support/random.js';
import { bestInRange, quadratics } from './baselines.js';

const SPEED = 600;
const RANGE = 250;
const ROAD = [
  [0, 150],
  [500, 150],
  [500, 850],
  [1000, 850],
  [1000, 150],
  [1500, 150],
  [1500, 850],
  [2000, 850],
];

const gunOf = ({ launcher, continuous }) =>
  launcher({ speed: SPEED, physics: continuous({ gravity: [0, 0] }) });
const shareOfHits = (out) => () => ({
  solved: out.status.filter((code) => code === 0).length / out.status.length,
});

function splitOf(column) {
  const [x, y] = [0, 1].map((axis) => column.filter((_, i) => i % 2 === axis));
  return { x, y };
}

export function topDown(leadshot) {
  const { between } = dice(11);
  const count = 20_000;
  const column = (size) => Float64Array.from({ length: 2 * count }, () => between(-size, size));
  const batch = {
    from: new Float64Array(2),
    position: column(800),
    velocity: column(150),
    dimensions: 2,
  };
  const split = { ...batch, position: splitOf(batch.position), velocity: splitOf(batch.velocity) };
  // One target in a hundred is faster than the bullet, and most of those get away.
  const racing = {
    ...batch,
    velocity: batch.velocity.map((part, i) =>
      i % 200 < 2 ? 6 * part + Math.sign(part) * 450 : part,
    ),
  };
  const gun = gunOf(leadshot);
  const [launch, time] = [new Float64Array(2 * count), new Float64Array(count)];
  const rowOf = (name, columns) => {
    const out = gun.aimMany(columns);
    return { name, count, run: () => gun.aimMany(columns, out), judge: shareOfHits(out) };
  };
  return [
    { name: 'the pasted quadratic', count, run: () => quadratics(batch, SPEED, launch, time) },
    rowOf('aimMany', batch),
    rowOf('aimMany, split columns', split),
    rowOf('aimMany, 1% outrun the bullet', racing),
  ];
}

/** Times are for each pair of a tower and a creep. */
export function towers(leadshot) {
  const { between } = dice(12);
  const road = leadshot.path(ROAD, { exit: true });
  const crowdOf = (towerCount, creepCount) => ({
    from: Float64Array.from({ length: 2 * towerCount }, (_, i) => between(0, i % 2 ? 1000 : 2000)),
    dimensions: 2,
    path: road,
    distance: Float64Array.from({ length: creepCount }, () => between(0, road.length)),
    speed: Float64Array.from({ length: creepCount }, () => between(40, 120)),
    range: RANGE,
  });
  const [usual, large] = [crowdOf(300, 200), crowdOf(3000, 2000)];
  const gun = gunOf(leadshot);
  const mortar = leadshot.launcher({
    speed: SPEED,
    physics: leadshot.continuous({ gravity: [0, 900] }),
  });
  const rowOf = (name, crowd, bow = gun) => {
    const out = bow.pick(crowd);
    const count = out.target.length * crowd.distance.length;
    return { name, count, run: () => bow.pick(crowd, out), judge: shareOfHits(out) };
  };
  const places = Float64Array.from(
    [...usual.distance].flatMap((distance) => Object.values(road.at(distance)).slice(0, 2)),
  );
  const chosen = new Int32Array(300);
  const first = { ...usual, priority: usual.distance };
  return [
    {
      name: 'a loop that only finds the best',
      count: 300 * 200,
      run: () => bestInRange(usual.from, places, usual.distance, RANGE, chosen),
    },
    rowOf('pick, by priority', first),
    rowOf('pick, soonest', usual),
    rowOf('pick, soonest, no range', { ...usual, range: undefined }),
    rowOf('pick, by priority, gravity', first, mortar),
    rowOf('the same with no range', { ...first, range: undefined }, mortar),
    rowOf('3,000 by 2,000, by priority', { ...large, priority: large.distance }),
    rowOf('3,000 by 2,000, soonest', large),
  ];
}

/** None of the last two is ever reached. */
export const CLAMPS = {
  'no clamp': {},
  topSpeed: { topSpeed: 5000 },
  maxFallSpeed: { maxFallSpeed: 5000 },
};

export function clampedTowers({ continuous, launcher }) {
  const { between } = dice(12);
  const places = (count) =>
    Float64Array.from({ length: 2 * count }, (_, i) => between(0, i % 2 ? 1000 : 2000));
  const velocity = Float64Array.from({ length: 400 }, () => between(-60, 60));
  const crowd = { from: places(300), position: places(200), velocity, dimensions: 2, range: RANGE };
  return Object.entries(CLAMPS).map(([name, clamp]) => {
    const bow = launcher({ speed: 300, physics: continuous({ gravity: [0, 600], ...clamp }) });
    const out = bow.pick(crowd);
    return {
      name: `pick, ${name}`,
      count: 300 * 200,
      run: () => bow.pick(crowd, out),
      judge: shareOfHits(out),
    };
  });
}
