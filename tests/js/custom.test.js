import { custom, launcher, path, STATUS, stepped } from 'leadshot';
import { expectSound } from './support/hostile.js';
import { displaceLaunchers } from './support/loads.js';
import { countedLauncher, missShareIn, plantIn, stepUnder } from './support/own-steps.js';
import { fly } from './support/simulator.js';
import { distance, toList } from './support/vectors.js';

const dt = 1 / 60;
const ORIGIN = [0, 0, 0];
const fall = stepUnder(() => [0, -9.81, 0]);
const curl = stepUnder((_, [x, y]) => [0.2 * y, -9.81 - 0.2 * x, 0]);
const bowWith = (step, config = { speed: 25 }) =>
  launcher({ maxTime: 8, ...config, physics: custom({ dt, step }) });
const RULES = [
  { speed: 25 },
  { speed: 'min' },
  { time: 2 },
  { apex: 6 },
  { pitch: 0.6 },
  { groundSpeed: 15 },
  { impactPitch: -0.8 },
];

test.each([
  ['topspin', 0.99],
  ['planets', 0.97],
  ['pond', 0.97],
])(
  'with %s, a share of %f of planted shots is hit, and no hit is false',
  (game, share) => {
    const scenes = Array.from({ length: 300 }, (_, seed) => plantIn(game, seed));
    const hits = scenes
      .map((scene) => [scene, scene.bow.aim(ORIGIN, scene.target)])
      .filter(([, shot]) => shot.hit);
    expect(hits.length).toBeGreaterThanOrEqual(share * scenes.length);
    expect(Math.max(...hits.map(([scene, shot]) => missShareIn(scene, shot)))).toBeLessThanOrEqual(
      1,
    );
  },
  120_000,
);

test.each(RULES)('with the step of stepped(), %j gives its shots', (rule) => {
  const runner = { position: [30, 2, 5], velocity: [-1, 0, 2] };
  const [own, known] = [
    bowWith(fall, rule),
    launcher({ ...rule, maxTime: 8, physics: stepped({ dt }) }),
  ];
  for (const arc of ['low', 'high']) {
    const [found, right] = [own, known].map((bow) => bow.aim(ORIGIN, runner, { arc }));
    expect(found.hit).toBe(true);
    expect(found.speed / right.speed).toBeCloseTo(1, 3);
    if (rule.speed !== 'min') expect(found.time).toBeCloseTo(right.time, 3);
  }
  expect(own.aimAll(ORIGIN, runner).length).toBe(known.aimAll(ORIGIN, runner).length);
  const [ownRange, range] = [custom({ dt, step: fall }), stepped({ dt })].map((physics) =>
    launcher({ ...rule, maxSpeed: 25, maxTime: 8, physics }).range(-1),
  );
  expect(ownRange / range).toBeCloseTo(1, 3);
});

describe('flights', () => {
  const runner = { position: [25, 1, 5], velocity: [1, 0, 2] };

  test.each(RULES.filter(({ speed }) => speed !== 'min'))(
    'an easy shot under %j takes at most 25, and 10 with previous',
    (rule) => {
      const { bow, counter } = countedLauncher({ step: curl }, { ...rule, maxTime: 8 });
      const previous = bow.aim(ORIGIN, runner);
      expect([previous.hit, counter.flights <= 25]).toEqual([true, true]);
      counter.flights = 0;
      expect(bow.aim(ORIGIN, runner, { previous, delay: dt }).hit).toBe(true);
      expect(counter.flights).toBeLessThanOrEqual(10);
    },
  );

  test.each([1, 2, 5, 12, 40, 150])('never number more than a maxFlights of %i', (maxFlights) => {
    const everything = {
      radius: 1,
      blocked: (a) => a.y < 0.5 && a.x > 9,
      skill: { hitChance: 0.3, radius: 1, seed: 1 },
    };
    for (const rule of RULES) {
      const { bow, counter } = countedLauncher(
        { step: curl, maxFlights },
        { ...rule, maxTime: 4, maxSpeed: 25, ceiling: 9 },
      );
      for (const options of [{}, everything, { arc: 'high' }]) {
        for (const target of [runner, [300, 0]]) {
          counter.flights = 0;
          expectSound(bow.aim(ORIGIN, target, options));
          expect(counter.flights).toBeLessThanOrEqual(maxFlights);
        }
      }
    }
  });

  test('come one at a time, in order from time 0, and stop near maxTime', () => {
    let [next, strays, latest] = [0, 0, 0];
    const step = (body) => {
      const count = Math.round(body.time / dt);
      if (count !== 0 && count !== next) strays++;
      [next, latest] = [count + 1, Math.max(latest, body.time)];
      curl(body);
    };
    for (const rule of RULES) {
      const bow = bowWith(step, { ...rule, maxTime: 3, maxSpeed: 25, ceiling: 9 });
      for (const target of [runner, [60, 0]])
        bow.aim(ORIGIN, target, { radius: 1, blocked: (a) => a.x > 20 });
      bow.range();
    }
    expect(strays).toBe(0);
    expect(latest).toBeLessThanOrEqual(3 + dt);
  });

  test('are in world coordinates', () => {
    const gust = stepUnder(([x]) => [0, x > 110 ? 5 : -9.81, 0]);
    const shot = bowWith(gust).aim([100, 50], [130, 55]);
    expect(
      distance(fly({ dt, step: gust }, [100, 50], shot.velocity, shot.time), [130, 55]),
    ).toBeLessThan(1e-4);
  });
});

test('a miss is the launch that passed nearest', () => {
  const shot = bowWith(fall).aim(ORIGIN, [80, 0]);
  const nearest = launcher({ speed: 25, physics: stepped({ dt }) }).aim(ORIGIN, [80, 0], {
    radius: 0,
  });
  expect(shot.status).toBe('out-of-range');
  expect(shot.miss / nearest.miss).toBeCloseTo(1, 2);
  expect(distance(fly({ dt, step: fall }, ORIGIN, shot.velocity, shot.time), [80, 0])).toBeCloseTo(
    shot.miss,
    9,
  );
});

describe('a step that ends the flight on the ground', () => {
  const toGround = (body) => {
    fall(body);
    if (body.position.y > -1) return true;
    body.position.y = -1;
    return false;
  };

  test('has a range, even if the step puts it just on the height', () => {
    expect(bowWith(toGround).range(-1) / bowWith(fall).range(-1)).toBeCloseTo(1, 1);
  });

  test('leaves the projectile where it is', () => {
    const launch = { origin: ORIGIN, velocity: [10, 5] };
    expect(bowWith(toGround).positionAt(launch, 7)).toEqual(
      bowWith(toGround).positionAt(launch, 2),
    );
  });

  test('hits nothing under it, and no target that comes by later', () => {
    expect(bowWith(toGround).aim(ORIGIN, [20, -3]).status).toBe('out-of-range');
    const late = { position: [60, -1], velocity: [-8, 0] };
    expect(bowWith(toGround, { speed: 5 }).aimAll(ORIGIN, late)).toEqual([]);
  });

  test('makes a fuse of the time rule, and the slowest launch is preferred', () => {
    const shot = launcher({ time: 4, physics: custom({ dt, step: toGround }) }).aim(
      ORIGIN,
      [12, -1],
    );
    expect([shot.status, shot.time]).toEqual(['hit', 4]);
    expect(distance(fly({ dt, step: toGround }, ORIGIN, shot.velocity, 4), [12, -1])).toBeLessThan(
      1e-4,
    );
    const slowest = launcher({ speed: 'min', physics: stepped({ dt }) }).aim(ORIGIN, [12, -1]);
    expect(shot.speed).toBeLessThan(1.02 * slowest.speed);
  });
});

test('its range is that of stepped() where maxTime alone bounds it', () => {
  expect(bowWith(fall, { speed: 'min' }).range()).toBe(Infinity);
  const known = launcher({ pitch: 0.7, maxTime: 8, physics: stepped({ dt }) });
  expect(bowWith(fall, { pitch: 0.7 }).range() / known.range()).toBeCloseTo(1, 3);
});

test('a step in single precision, far from zero, keeps to its arc within a radius', () => {
  const step = (body) => {
    fall(body);
    for (const vector of [body.position, body.velocity])
      for (const axis of 'xyz') vector[axis] = Math.fround(vector[axis]);
  };
  const { bow, counter } = countedLauncher({ step }, { speed: 25, maxTime: 8 });
  for (let x = 10; x < 35; x++) {
    const shot = bow.aim([100, 0, 100], [100 + x, 0, 105], { radius: 0.1 });
    expect([shot.hit, shot.direction.y < 0.5]).toEqual([true, true]);
    expect(
      distance(fly({ dt, step }, shot.origin, shot.velocity, shot.time), shot.impact),
    ).toBeLessThan(0.01);
  }
  expect(counter.flights / 25).toBeLessThan(60);
});

test('a best try keeps its apex, though a wall is in the way', () => {
  const step = (body) => {
    fall(body);
    return body.position.x < 8;
  };
  const shot = bowWith(step, { apex: 6 }).aim(ORIGIN, [9, 0]);
  expect(shot.status).toBe('out-of-range');
  expect(shot.velocity.y ** 2 / (2 * 9.81)).toBeCloseTo(6.1, 1);
});

test('a 2D step that never touches z is aimed in its plane', () => {
  const step = ({ position, velocity }) => {
    velocity.y -= 9.81 * dt;
    position.x += velocity.x * dt;
    position.y += velocity.y * dt;
  };
  for (const target of [
    [30, 0],
    [300, 0],
  ])
    expect(bowWith(step).aim([0, 0], target).velocity.z).toBe(0);
});

test('aimMany has the bits of aim, and trace follows the loop', () => {
  const bow = bowWith(curl);
  const road = path([
    [20, 0],
    [30, 3],
    [90, 0],
  ]);
  const distances = [0, 9, 70];
  const rows = bow.aimMany({
    from: new Float64Array(3),
    path: road,
    distance: Float64Array.from(distances),
    speed: 1,
  });
  const shots = distances.map((along) =>
    bow.aim(ORIGIN, { path: road, distance: along, speed: 1 }),
  );
  expect([...rows.velocity]).toEqual(shots.flatMap((shot) => toList(shot.velocity)));
  expect([...rows.status].map((code) => STATUS[code])).toEqual(['hit', 'hit', 'out-of-range']);
  const points = bow.trace(shots[0], { segments: 2000 });
  expect(distance(points.slice(-3), shots[0].impact)).toBeLessThan(1e-4);
});

test('a flat batch does not drop the z that a step calls for', () => {
  const bow = bowWith(stepUnder(() => [0, -9.81, 2]));
  const rows = bow.aimMany({
    dimensions: 2,
    from: new Float64Array(2),
    position: Float64Array.of(20, 0),
  });
  expect(STATUS[rows.status[0]]).toBe('invalid');
});

describe('a step that misbehaves', () => {
  const launch = { origin: ORIGIN, velocity: [9, 9], time: 1 };
  const batch = { from: new Float64Array(3), position: Float64Array.of(20, 0, 0) };
  const CALLS = [
    (bow) => bow.aim(ORIGIN, [20, 0]),
    (bow) => bow.aimAll(ORIGIN, [20, 0]),
    (bow) => bow.aimMany(batch),
    (bow) => bow.positionAt(launch, 1),
    (bow) => bow.trace(launch),
    (bow) => bow.range(),
  ];
  const answers = () => CALLS.map((call) => call(bowWith(fall)));
  const right = answers();
  afterEach(() => expect(answers()).toEqual(right));

  const failure = new Error('out of fuel');
  const thrower = (body) => {
    if (body.time > 0.2) throw failure;
    fall(body);
  };
  const endless = bowWith(() => endless.aim(ORIGIN, [20, 0]));
  test.each([
    ['throws', bowWith(thrower), failure],
    [
      'gives only NaN',
      bowWith(stepUnder(() => [NaN, 0, 0])),
      'step must leave body.position finite',
    ],
    [
      'drops the position',
      bowWith((body) => Object.assign(body, { position: null })),
      'body.position must be an object',
    ],
    [
      'leaves text in it',
      bowWith((body) => Object.assign(body.position, { y: '1' })),
      'body.position must be',
    ],
    ['is async', bowWith(async (body) => fall(body)), 'step must return its answer at once'],
    ['aims with itself', endless, 'must nest at most 16'],
  ])('and %s gets a clear error', (_, bow, error) => {
    for (const call of CALLS) expect(() => call(bow)).toThrow(error);
  });

  test.each([
    ['never moves', () => {}],
    ['ends at once', () => false],
    ['gives NaN on the way', stepUnder(([x]) => [x > 10 ? NaN : 0, -9.81, 0])],
    ['blows up', (body) => Object.assign(body.position, { y: 1e9 * (body.position.y + 1) })],
  ])('and %s gets a finite miss', (_, step) => {
    for (const rule of RULES) {
      const bow = bowWith(step, { ...rule, maxTime: 2, maxSpeed: 100 });
      const shot = bow.aim(ORIGIN, [20, 0]);
      expectSound(shot);
      expect(shot.hit).toBe(false);
      expect(bow.range()).not.toBeNaN();
    }
  });

  test('and calls the solver, even displacing its own launcher, changes no answer', () => {
    const other = bowWith(curl);
    let calls = 0;
    const meddler = bowWith((body) => {
      if (body.time === dt) other.positionAt(launch, 0.1);
      if (calls++ === 5) displaceLaunchers();
      fall(body);
    });
    for (const [i, call] of CALLS.entries()) {
      calls = 0;
      expect(call(meddler)).toEqual(right[i]);
    }
  });

  test('and starts a batch or a trace inside one is refused', () => {
    const plain = launcher({ speed: 25 });
    for (const inner of [CALLS[2], CALLS[4]]) {
      const bow = bowWith(() => void inner(plain));
      for (const outer of [CALLS[2], CALLS[4]])
        expect(() => outer(bow)).toThrow('must not be called from a step');
    }
  });
});

test.each([
  [() => custom({ dt }), 'step must be a function'],
  [() => custom({ step: fall }), 'dt must be a number'],
  [() => custom({ dt, step: fall, maxFlights: 0 }), 'maxFlights must be at least 1'],
  [() => custom({ dt, step: fall, wind: [1, 0] }), 'custom() has no option "wind"'],
  [
    () => launcher({ physics: custom({ dt, step: fall }), speed: 1 }),
    'maxTime must be given with custom physics',
  ],
  [() => bowWith(fall, { speed: 1, maxTime: 1e6 }), 'maxTime must be at most 100000 steps'],
  [
    () => launcher({ physics: { ...custom({ dt, step: fall }), thrust: 1 }, time: 1 }),
    'physics.thrust and',
  ],
  [
    () => launcher({ physics: JSON.parse(JSON.stringify(custom({ dt, step: fall }))), time: 1 }),
    'physics.ownStep must be a function',
  ],
])('bad input %# is refused by name', (call, message) => {
  expect(call).toThrow(message);
});

test.each([600, 6000, 60_000])('a flight of %i steps hits between two of them', (steps) => {
  const [time, pull] = [steps * dt, 100 / (steps * dt) ** 2];
  const world = { dt, step: stepUnder(() => [0, -pull, 0]), gravity: [0, -pull] };
  const { bow } = countedLauncher(world, { speed: 55 / time, maxTime: time });
  const shot = bow.aim(ORIGIN, [25, 1], { arc: 'high' });
  expect(shot.hit).toBe(true);
  expect(distance(fly(world, ORIGIN, shot.velocity, shot.time), [25, 1])).toBeLessThan(6e-5);
});
