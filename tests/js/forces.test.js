import { continuous, launcher, STATUS, stepped } from 'leadshot';
import { arcade, planck, rapier } from 'leadshot/engines';
import { breachesOf } from './support/faults.js';
import { physicsOf } from './support/physics.js';
import { expectTrueHit, landingOf, sceneWith } from './support/scene.js';
import { fly } from './support/simulator.js';
import { degrees, distance, radians, toList } from './support/vectors.js';

const { atan2, cos, max, sin, PI } = Math;
const dt = 1 / 60;
const DOWN = [0, -9.81, 0];
const NONE = [0, 0, 0];
const PLATFORMER = { dt, gravity: [0, 1000, 0], fallGravity: 2, maxFallSpeed: 600 };
const angleOf = ({ direction }) => degrees(atan2(direction.y, direction.x));

describe('what game developers asked for', () => {
  const hitIn = (world, config, target) => expectTrueHit(sceneWith({ world, config, target }));

  test('artillery in a wind that needs no drag', () => {
    const world = { dt: 1, gravity: [0, -0.15, 0], acceleration: [0.05, 0] };
    const shot = hitIn(world, { pitch: radians(60) }, [800, 0]);
    expect(shot.speed).toBeCloseTo(9.416, 3);
    expect(shot.time).toBeCloseTo(107.73, 2);
  });

  test('a rolling pass', () => {
    const runner = { position: [10, 4], velocity: [0, 2] };
    const shot = hitIn({ dt, gravity: NONE, thrust: -2.25 }, { speed: 9 }, runner);
    expect(angleOf(shot)).toBeCloseTo(37.311, 3);
    expect(shot.time).toBeCloseTo(1.8105, 4);
  });

  test('a rocket', () => {
    const world = { dt, gravity: NONE, thrust: 60, topSpeed: 350 };
    const shot = hitIn(world, { speed: 50 }, { position: [3000, 0], velocity: [0, 35] });
    expect(angleOf(shot)).toBeCloseTo(7.165, 3);
    expect(shot.time).toBeCloseTo(10.775, 3);
  });

  test('a launch pad', () => {
    const world = { dt: 1, gravity: [0, -0.08, 0], keep: [0.91, 0.98], order: 'move-gravity-drag' };
    expect(distance(hitIn(world, { apex: 10 }, [38, 0]).velocity, [3.598, 1.343])).toBeLessThan(
      1e-3,
    );
  });

  test('a platform jump', () => {
    const shot = hitIn(PLATFORMER, { apex: 100 }, [220, 150]);
    expect(distance(shot.velocity, [215.804, -455.556])).toBeLessThan(1e-3);
    expect(shot.time).toBeCloseTo(1.0194, 4);
  });
});

const WORLDS = {
  acceleration: { dt, gravity: DOWN, acceleration: [2, 0, 0] },
  'a heavier fall': { gravity: DOWN, fallGravity: 2, maxFallSpeed: 18 },
  'the same in steps': { dt, gravity: DOWN, fallGravity: 2, maxFallSpeed: 18 },
  'keep by axis': { dt, gravity: DOWN, keep: [0.99, 0.998] },
  'thrust under gravity': { dt, gravity: DOWN, thrust: 4, topSpeed: 34 },
  'all at once': {
    gravity: DOWN,
    quadraticDrag: 0.003,
    acceleration: [1, 0, 0],
    fallGravity: 1.5,
    thrust: -1,
    maxFallSpeed: 20,
  },
};

describe.each(Object.entries(WORLDS))('with %s', (_, world) => {
  const runner = { position: [25, 1, 4], velocity: [1, 0, -2] };
  const { bow } = sceneWith({ world, config: { speed: 30 }, target: runner });

  test.each([
    { speed: 30 },
    { speed: 'min' },
    { time: 2 },
    { apex: 8 },
    { pitch: 0.7 },
    { groundSpeed: 20 },
    { impactPitch: -0.9 },
  ])('%j hits a runner, or passes within a jump of it', (config) => {
    const scene = sceneWith({ world, config, target: runner });
    const shot = scene.aim();
    if (shot.hit || !(world.dt && world.fallGravity)) expectTrueHit(scene);
    else expect([shot.status, shot.miss < 0.2]).toEqual(['unresolved', true]);
  });

  test('aimMany has the bits of aim, for hits and misses', () => {
    const targets = [
      [25, 1, 4],
      [-10, -5, 8],
      [900, 0, 0],
    ];
    const rows = bow.aimMany({
      from: new Float64Array(3),
      position: Float64Array.from(targets.flat()),
    });
    const shots = targets.map((target) => bow.aim(NONE, target));
    expect([...rows.velocity]).toEqual(shots.flatMap((shot) => toList(shot.velocity)));
    expect([...rows.status].map((code) => STATUS[code])).toEqual(shots.map((shot) => shot.status));
    expect(shots[2].status).toBe('out-of-range');
  });

  test('trace follows the loop', () => {
    const shot = { origin: [1, 2, 3], velocity: [20, 22, -3], time: 5 };
    const points = bow.trace(shot, { segments: 7 });
    for (let i = 0; i <= 7; i++) {
      const flown = fly(world, shot.origin, shot.velocity, (5 * i) / 7);
      expect(distance(points.slice(3 * i, 3 * i + 3), flown)).toBeLessThan(1e-4);
    }
  });

  test('range is the farthest of a fine sweep', () => {
    const reachAt = (pitch) =>
      landingOf(world, NONE, [30 * cos(pitch), 30 * sin(pitch)], 0, 9).point[0];
    const swept = max(...Array.from({ length: 200 }, (_, i) => reachAt(0.4 + (0.7 * i) / 200)));
    expect(bow.range() / swept).toBeCloseTo(1, 2);
  });
});

describe('in steps, fallGravity leaves gaps', () => {
  const scenes = Array.from({ length: 300 }, (_, i) =>
    sceneWith({
      world: { ...PLATFORMER, maxFallSpeed: undefined },
      config: { time: 1 },
      target: [200, 30 + i / 10],
    }),
  );
  const gaps = scenes.filter((scene) => !scene.aim().hit);

  test('a point in one is unresolved, with the nearest launch', () => {
    expect(gaps.length).toBeGreaterThan(10);
    for (const scene of gaps) {
      const shot = scene.aim();
      expect(shot.status).toBe('unresolved');
      expect(distance(fly(scene.world, NONE, shot.velocity, 1), scene.at(1))).toBeCloseTo(
        shot.miss,
        6,
      );
      // Half a jump, which is one step's change of the pull over the rest of the flight.
      expect(shot.miss).toBeLessThan((1000 * dt * 0.75) / 2);
    }
  });

  test('radius makes that a hit, and the others are true hits', () => {
    expect(gaps.filter((scene) => !scene.aim({ radius: 7 }).hit)).toEqual([]);
    expect(
      scenes
        .filter((scene) => !gaps.includes(scene))
        .flatMap((scene) => breachesOf(scene, scene.aim())),
    ).toEqual([]);
  });

  test('apex has none, even where the climb ends just on a step', () => {
    for (let steps = 10; steps < 60; steps++) {
      const apex = (1000 * dt * dt * steps * (steps - 1)) / 2;
      expectTrueHit(sceneWith({ world: PLATFORMER, config: { apex }, target: [220, 15 * steps] }));
    }
  });
});

test.each([15, 19, 20])('a launch at 20 has both arcs under a topSpeed of %i', (topSpeed) => {
  for (const steps of [{}, { dt }]) {
    const bow = launcher({ speed: 20, maxTime: 8, physics: physicsOf({ ...steps, topSpeed }) });
    for (let x = 4; x < 0.95 * bow.range(); x++)
      expect([x, bow.aimAll(NONE, [x, 0]).length]).toEqual([x, 2]);
  }
});

test('a turret under maxFallSpeed answers for a target that starts at the shooter', () => {
  const bow = launcher({ speed: 20, turnRate: 1, physics: continuous({ maxFallSpeed: 5 }) });
  const [target, options] = [{ position: NONE, velocity: [40, 0] }, { facing: [0, 1] }];
  expect(bow.aim(NONE, target, options).hit).toBe(false);
  expect(bow.aimAll(NONE, target, options)).toEqual([]);
});

test('friction stops a ball, and never turns it round', () => {
  const ball = launcher({ speed: 9, physics: continuous({ gravity: NONE, thrust: -2.25 }) });
  expect(ball.positionAt({ origin: NONE, velocity: [9, 0] }, 100).x).toBeCloseTo(18, 9);
  expect(ball.range()).toBeCloseTo(18, 3);
  expect(ball.aim(NONE, [18.1, 0]).status).toBe('out-of-range');
});

test('acceleration leaves up as it is', () => {
  const physics = continuous({ acceleration: [-5, 0] });
  expect(angleOf(launcher({ physics, pitch: PI / 3 }).aim(NONE, [10, 0]))).toBeCloseTo(60, 9);
});

test("a keep with no z takes x's, and one with a z keeps it", () => {
  const keepsOf = (keep) => stepped({ dt, keep }).keepByAxis;
  expect(keepsOf([0.9, 0.8])).toEqual({ x: 0.9, y: 0.8, z: 0.9 });
  expect(keepsOf({ x: 0.9, y: 0.8 })).toEqual({ x: 0.9, y: 0.8, z: 0.9 });
  expect(keepsOf({ x: 0.9, y: 0.8, z: 1 }).z).toBe(1);
});

test('a Physics with forces survives JSON, and one without them has no new fields', () => {
  const physics = stepped({
    ...PLATFORMER,
    keep: [0.99, 0.995],
    acceleration: [5, 0],
    thrust: 3,
    topSpeed: 900,
  });
  const aimWith = (given) => launcher({ physics: given, apex: 100 }).aim(NONE, [220, 150]);
  expect(aimWith(JSON.parse(JSON.stringify(physics)))).toEqual(aimWith(physics));
  expect(Object.keys(stepped({ dt })).sort().join()).toBe(
    'drag,dt,gravity,keep,kind,order,quadraticDrag,wind',
  );
});

test('a preset takes the forces that its step has a place for', () => {
  const aimWith = (physics) => launcher({ physics, speed: 30 }).aim(NONE, [40, 0]);
  const forces = { gravity: DOWN, dt, acceleration: [1, 0], thrust: 2 };
  const shot = aimWith({ ...planck({ gravity: DOWN, dt }), acceleration: [1, 0], thrust: 2 });
  expect(distance(fly(forces, NONE, shot.velocity, shot.time), [40, 0])).toBeLessThan(1e-4);
  expect(() => launcher({ physics: { ...rapier(), thrust: 2 }, speed: 1 })).toThrow(
    'physics.step and physics.thrust exclude each other',
  );
  expect(() => aimWith({ ...arcade({ damping: 50 }), topSpeed: 9 })).toThrow(
    'physics.axisDrag and physics.topSpeed exclude',
  );
});

test.each([
  [() => stepped({ dt, fallGravity: 0 }), 'fallGravity must be greater than 0'],
  [() => stepped({ dt, maxFallSpeed: -1 }), 'maxFallSpeed must be greater than 0'],
  [() => continuous({ topSpeed: NaN }), 'topSpeed must be a finite number'],
  [() => continuous({ thrust: '1' }), 'thrust must be a number'],
  [() => continuous({ acceleration: 3 }), 'acceleration must be'],
  [() => stepped({ dt, keep: [0.5, 1.1] }), 'keep.y must be at most 1'],
  [() => stepped({ dt, keep: [0, 1] }), 'keep.x must be greater than 0'],
  [
    () => launcher({ physics: { ...continuous(), keep: [1, 0.5] }, speed: 1 }),
    'exclude each other',
  ],
  [
    () => launcher({ physics: continuous({ acceleration: [0, 20] }), apex: 1 }),
    'physics.acceleration lifts it',
  ],
  [
    () =>
      launcher({ physics: continuous({ acceleration: [0, 0, 1] }), speed: 1 }).aimMany({
        dimensions: 2,
        from: new Float64Array(2),
        position: new Float64Array(2),
      }),
    'batch.dimensions must be 3 when physics.acceleration has a z',
  ],
])('bad input %# is refused by name', (call, message) => {
  expect(call).toThrow(message);
});
