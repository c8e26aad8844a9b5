// Firing arcs, two motors and hulls. Each turret is turned step by step.
import { colliding, continuous, custom, launcher, STATUS, stepped } from 'leadshot';
import { minecraft } from 'leadshot/minecraft';
import { breachesOf } from './support/faults.js';
import { anglesOn, breachesOnHull, directionOn, hullAfter, leftAfter } from './support/hulls.js';
import { stepUnder } from './support/own-steps.js';
import { plant, summaryOf } from './support/planting.js';
import { dice } from './support/random.js';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';
import { degrees, radians } from './support/vectors.js';
import { CLOSED_FORMS } from './support/worlds.js';

const { atan2, cos, sin, PI } = Math;
const toward = (angle, length = 1) => [length * cos(radians(angle)), length * sin(radians(angle))];
const DECK = { forward: [1, 0], up: [0, 0, 1] };
const SLOPE = { forward: [1, 0.3, 0.1], up: [-0.3, 1, 0.2], turn: [0, 0.2, 0] };
const TOP_DOWN = [
  ['a closed form', stepped({ dt: 1, gravity: [0, 0] })],
  ['custom', custom({ dt: 1, gravity: [0, 0], step: stepUnder(() => [0, 0, 0], 1) })],
];
const FALLING = [
  ['a closed form', continuous()],
  ['quadratic drag', continuous({ quadraticDrag: 0.003 })],
  ['custom', custom({ dt: 1 / 60, step: stepUnder(() => [0, -9.81, 0]) })],
  ['colliding', colliding(continuous(), { surfaces: [{ point: [0, -50], normal: [0, 1] }] })],
];

/** Returns the shot, which the turret must be able to make whether it hits or not. */
function aimOnHull(config, target, options) {
  const shot = launcher(config).aim([0, 0], target, options);
  expect([...breachesOnHull({ config, options }, shot, 1e-6)]).toEqual([]);
  return shot;
}

test('yaw-limit is the last status', () => {
  expect(STATUS.indexOf('yaw-limit')).toBe(9);
});

describe.each(TOP_DOWN)('from above, in %s', (_, physics) => {
  const gun = {
    physics,
    speed: 12,
    maxTime: 40,
    turnRate: radians(1.2),
    yawRange: [radians(-135), radians(135)],
  };

  test('a turret goes the long way round its gap', () => {
    const target = { position: toward(-120, 300), velocity: [1, 0] };
    const shot = aimOnHull(gun, target, { facing: toward(120), mount: DECK });
    expect(shot.status).toBe('hit');
    expect(degrees(atan2(shot.direction.y, shot.direction.x))).toBeCloseTo(-81.319, 3);
    expect(shot.delay).toBeCloseTo(167.77, 2);
    expect(shot.velocity.z).toBe(0);
  });

  test('the turn of the hull helps or hinders, during the delay too', () => {
    const delayWith = (turn, delay) =>
      aimOnHull(gun, toward(60, 300), {
        facing: [1, 0],
        delay,
        mount: { ...DECK, turn: radians(turn) },
      }).delay;
    expect(delayWith(0.3, 0)).toBeCloseTo(60 / 1.5, 3);
    expect(delayWith(-0.2, 0)).toBeCloseTo(60, 3);
    expect(delayWith(0.3, 50)).toBeCloseTo(50 + 45 / 1.5, 3);
  });

  test.each([
    [[90, 270], 180],
    [[-180, 180], 180],
    [[-135, 135], 135],
    [[30, 30], 30],
  ])('the arc %j reaches %d degrees', (arc, angle) => {
    const options = { facing: toward(arc[0] + (arc[1] - arc[0]) / 4), mount: DECK };
    expect(
      aimOnHull({ ...gun, yawRange: arc.map(radians) }, toward(angle, 300), options).status,
    ).toBe('hit');
  });

  test('just outside the arc, the edge of a target with a radius is hit', () => {
    const aim = (radius) =>
      aimOnHull(gun, toward(137, 300), { facing: [1, 0], mount: DECK, radius });
    expect(aim(10).hit).toBe(false);
    expect(aim(11).status).toBe('hit');
    expect(aim(11).miss).toBeCloseTo(300 * sin(radians(2)), 3);
  });
});

test('a hit outside the arc is yaw-limit, and its best try points along the stop', () => {
  const gun = { physics: TOP_DOWN[0][1], speed: 12, turnRate: 0.05, yawRange: [-1, 2] };
  for (const [angle, stop] of [
    [150, 2],
    [-100, -1],
  ]) {
    const shot = aimOnHull(gun, toward(angle, 300), { facing: [1, 0], mount: DECK });
    expect(shot.status).toBe('yaw-limit');
    expect(atan2(shot.direction.y, shot.direction.x)).toBeCloseTo(stop, 12);
    expect(shot.delay).toBeCloseTo(Math.abs(stop) / 0.05, 9);
  }
});

test('a target that crosses the stop of a whole turn is hit as it comes out on the near side', () => {
  // It is behind at time 2. The near way takes 0.14, and the far one over 6.
  const gun = { physics: TOP_DOWN[0][1], time: 1, turnRate: 1, yawRange: [-PI, PI] };
  const target = { position: [-100, -30], velocity: [0, 10] };
  const options = { facing: [cos(3), sin(3)], mount: DECK };
  expect(aimOnHull(gun, target, options).delay).toBeCloseTo(2, 3);
  const shot = aimOnHull({ ...gun, time: undefined, speed: 100 }, target, options);
  expect(shot.status).toBe('hit');
  expect(shot.delay).toBeCloseTo(2, 1);
});

test.each([
  [-1, degrees(1), [60, 80], (1 - atan2(80, 60)) / 2],
  [2, 0, [0, 100], PI / 6],
])(
  'a hull that turns at %d, no slower than its turret, has the first hit at a standing target',
  (turn, facing, target, delay) => {
    const gun = { physics: TOP_DOWN[0][1], speed: 50, turnRate: 1 };
    const shot = aimOnHull(gun, target, { facing: toward(facing), mount: { ...DECK, turn } });
    expect(shot.status).toBe('hit');
    expect(shot.delay).toBeCloseTo(delay, 9);
  },
);

test('a turret that is on target, and can just keep up with its hull, fires at once', () => {
  const gun = { physics: TOP_DOWN[0][1], speed: 50, turnRate: 1, yawRange: [-1.5, 1.5] };
  const target = { position: [100, 0], velocity: [-10, 0] };
  const shot = aimOnHull(gun, target, { facing: [1, 0], mount: { ...DECK, turn: 1 } });
  expect(shot.status).toBe('hit');
  expect(shot.delay).toBeLessThan(1e-3);
});

test('a hit just before the aim crosses the stop is not passed over', () => {
  const gun = { physics: TOP_DOWN[0][1], speed: 50, turnRate: 0.5, yawRange: [-PI, PI] };
  const target = { position: [-50, -87], velocity: [-10, 10] };
  const shot = aimOnHull(gun, target, { facing: [cos(-0.265), sin(-0.265)], mount: DECK });
  expect(shot.delay).toBeCloseTo(5.708, 2);
});

test('in random top-down scenes, the wait is the first that a scan finds', () => {
  const late = seeds(300).filter((seed) => {
    const roll = dice(seed);
    const config = {
      physics: TOP_DOWN[0][1],
      speed: 50,
      turnRate: roll.pick([0.5, 1]),
      yawRange: roll.pick([undefined, [-PI, PI]]),
    };
    const options = {
      facing: toward(roll.between(-179, 179)),
      mount: { ...DECK, turn: roll.between(-2, 2) },
    };
    const direction = toward(roll.between(-180, 180));
    const { hit, delay } = aimOnHull(
      config,
      direction.map((part) => 100 * part),
      options,
    );
    const isThere = (wait) => leftAfter(config, options, { direction, delay: wait }, wait) < 1e-9;
    return !hit || [0.2, 0.4, 0.6, 0.8, 0.98].some((share) => isThere(share * delay));
  });
  expect(late).toEqual([]);
});

test("a mount does not tilt the steepest cast of Minecraft's fishing rod", () => {
  const mount = { forward: [1, 0, 0], up: [0.3, 1, 0] };
  expect(minecraft('fishing_bobber').aim([0, 0, 0], [0.3, 8, 0], { mount }).hit).toBe(false);
});

describe.each(FALLING)('on a slope, in %s', (_, physics) => {
  const target = { position: [30, 4, -25], velocity: [2, 0, 1] };
  const facing = directionOn(hullAfter(SLOPE, 0), { yaw: -1, pitch: 0.1 });

  test.each([
    { yaw: 0.5, pitch: 3 },
    { yaw: 3, pitch: 0.05 },
  ])('motors of %j wait just for the slower', (turnRate) => {
    const config = { physics, speed: 35, maxTime: 4, turnRate };
    const options = { facing, mount: SLOPE };
    const shot = aimOnHull(config, target, options);
    expect(shot.status).toBe('hit');
    expect(leftAfter(config, options, shot, 0.99 * shot.delay)).toBeGreaterThan(1e-4);
  });

  test('a fixed elevation counts from the hull', () => {
    const shot = aimOnHull({ physics, speed: 'min', maxTime: 6, pitchRange: [0.6, 0.6] }, target, {
      mount: SLOPE,
    });
    expect(shot.status).toBe('hit');
    expect(anglesOn(hullAfter(SLOPE, 0), shot.direction).pitch).toBeCloseTo(0.6, 9);
  });

  test('a miss keeps to the limits of the hull at its launch', () => {
    const config = {
      physics,
      speed: 35,
      maxTime: 4,
      turnRate: { yaw: 1, pitch: 1 },
      yawRange: [-1.2, 0],
      pitchRange: [0, 0.2],
    };
    for (const place of [
      [-30, 0, 0],
      [3000, 0, -2000],
      [5, 30, 5],
    ])
      expect(aimOnHull(config, place, { facing, mount: SLOPE }).hit).toBe(false);
  });
});

test.each(FALLING)(
  'from the side, in %s, a launcher that cannot turn round stays in its plane',
  (_, physics) => {
    for (const yawRange of [
      [0, 0],
      [-PI / 2, PI / 2],
      [0, 3],
    ]) {
      const config = { physics, speed: 25, maxTime: 5, yawRange };
      const mount = { forward: [-1, 0.2], up: [0.2, 1] };
      const [ahead, behind] = [-30, 30].map((x) => aimOnHull(config, [x, 0], { mount }));
      expect([ahead.hit, behind.hit]).toEqual([true, false]);
      expect(Math.abs(ahead.velocity.z) + Math.abs(behind.velocity.z)).toBe(0);
    }
  },
);

test('range takes the hull to be level, and turned as needed', () => {
  const range = (more) => launcher({ speed: 30, pitchRange: [0, 0.3], ...more }).range();
  expect(range({ yawRange: [1, 2], turnRate: { yaw: 1, pitch: 1 } })).toBe(range({}));
});

describe('in batches', () => {
  const ROWS = 1100;
  const roll = dice(3);
  const column = (width, size) =>
    Float64Array.from({ length: ROWS * width }, () => roll.between(-size, size));
  const rowOf = (values, width, row) => Array.from(values.subarray(width * row, width * (row + 1)));
  const splitOf = (values) =>
    Object.fromEntries(
      ['x', 'y', 'z'].map((axis, i) => [axis, values.filter((_, j) => j % 3 === i)]),
    );
  const config = { speed: 30, turnRate: { yaw: 2, pitch: 1 }, yawRange: [-2, 2] };

  function expectBitsOfAim(gun, width, rows, mountOf) {
    const { status, time, delay } = gun.aimMany(rows);
    const shots = Array.from({ length: ROWS }, (_, row) =>
      gun.aim([0, 0], rowOf(rows.position, width, row), {
        facing: rowOf(rows.facing, width, row),
        mount: mountOf(row),
      }),
    );
    expect(shots.map((_, row) => [STATUS[status[row]], time[row], delay[row]])).toEqual(
      shots.map((shot) => [shot.status, shot.time, shot.delay]),
    );
    expect(shots.map((shot) => shot.status)).toEqual(expect.arrayContaining(['hit', 'yaw-limit']));
  }

  test('each part of a mount may be a column, split or not', () => {
    const [forward, up, turn] = [column(3, 1), column(3, 1), column(3, 0.2)];
    const rows = {
      from: new Float64Array(3),
      position: column(3, 30),
      facing: column(3, 1),
      mount: { forward, up: splitOf(up), turn },
    };
    expectBitsOfAim(launcher(config), 3, rows, (row) => ({
      forward: rowOf(forward, 3, row),
      up: rowOf(up, 3, row),
      turn: rowOf(turn, 3, row),
    }));
  });

  test('a top-down game gives one up for all, and one number a row for the turn', () => {
    const [forward, turn] = [column(2, 1), column(1, 0.3)];
    const rows = {
      dimensions: 2,
      from: new Float64Array(2),
      position: column(2, 30),
      facing: column(2, 1),
      mount: { forward, up: [0, 0, 1], turn },
    };
    const gun = launcher({ ...config, physics: continuous({ gravity: [0, 0] }) });
    expectBitsOfAim(gun, 2, rows, (row) => ({
      forward: rowOf(forward, 2, row),
      up: [0, 0, 1],
      turn: turn[row],
    }));
  });

  test.each([1, 2, 3])('with %d of three rows in use, a short column is still a column', (rows) => {
    const thrice = (...row) => Float64Array.from([row, row, row].flat());
    const gun = launcher({ physics: TOP_DOWN[0][1], speed: 30, turnRate: 1 });
    const mount = { forward: thrice(1, 0), up: thrice(0, 0, 1), turn: thrice(0.5) };
    const { delay } = gun.aimMany({
      dimensions: 2,
      rows,
      from: thrice(0, 0),
      position: thrice(10, 10),
      facing: thrice(1, 0),
      mount,
    });
    expect(Array.from(delay)).toEqual(Array(rows).fill(expect.closeTo(PI / 4 / 1.5, 9)));
  });

  test('pick passes over a nearer target in the gap, and a bad mount spoils only its row', () => {
    const forward = Float64Array.of(1, 0, 0, -1, 0, 0, 0, 1, 0, NaN, 0, 0);
    const crowd = {
      from: new Float64Array(12),
      position: Float64Array.of(-10, 0, 0, 30, 0, 0),
      mount: { forward, up: [0, 1, 0] },
    };
    const { target, status } = launcher(config).pick(crowd);
    expect(Array.from(target)).toEqual([1, 0, -1, -1]);
    expect(Array.from(status, (code) => STATUS[code])).toEqual([
      'hit',
      'hit',
      'invalid',
      'invalid',
    ]);
  });
});

test.each([
  ['closed forms', (seed) => CLOSED_FORMS[seed % 2], 1000, 1 / 1000],
  ["a game's own step", () => 'own-step', 100, 1 / 100],
])(
  'planted shots in %s are found, and none is late or outside a limit',
  (_, familyOf, count, lossRate) => {
    const lost = [];
    for (const seed of seeds(count)) {
      const scene = plant(seed, { family: familyOf(seed), mounts: true });
      const shot = scene.bow.aim(scene.from, scene.target, scene.options);
      if (shot.hit) expect([seed, breachesOf(scene, shot)]).toEqual([seed, []]);
      else lost.push(summaryOf(scene));
    }
    expectAtMost(mostFailures(count, lossRate), lost);
  },
);

test('the judge sees a turret that is late, or that has gone through its gap', () => {
  const config = { turnRate: 1, yawRange: [-2.5, 2.5] };
  const options = { facing: toward(120), mount: DECK };
  const shot = { direction: toward(-120), delay: radians(120) };
  expect([...breachesOnHull({ config: { turnRate: 1 }, options }, shot, 1e-9)]).toEqual([]);
  expect([...breachesOnHull({ config, options }, shot, 1e-9)]).toEqual([
    expect.stringMatching('left to turn'),
  ]);
});
