// Seams, corners, grazes and starts, in the round numbers that games have.
import { colliding, continuous, custom, fly, stepped } from 'leadshot';
import { level } from 'leadshot/level';
import { flyAmong } from './support/bounces.js';
import { stepUnder } from './support/own-steps.js';
import { dice } from './support/random.js';
import { seeds } from './support/rates.js';
import { hills, meshBox } from './support/shapes.js';
import { distance, toList } from './support/vectors.js';

const range = (count) => [...Array(count).keys()];
const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
const STEPS = { dt: 1, gravity: [0, -0.5] };
const PHYSICS = {
  steps: stepped(STEPS),
  'a vacuum': continuous({ gravity: [0, -0.5] }),
  'an own step': custom({ dt: 1, step: stepUnder(() => [0, -0.5, 0], 1), gravity: [0, -0.5] }),
};

/** Each is a floor at y = 0 from x = -128 to 128, with a seam at every 16. */
const FLOORS = {
  tiles: () => [
    // Gaps below keep the cells apart.
    {
      type: 'grid',
      cells: Uint8Array.from(range(32), (i) => i >= 16 || i % 2),
      size: [16, 2],
      cellSize: 16,
      origin: [-128, -32],
    },
  ],
  voxels: () => [
    {
      type: 'grid',
      cells: new Uint8Array(64).fill(1),
      size: [16, 1, 4],
      cellSize: 16,
      origin: [-128, -16, -32],
    },
  ],
  boxes: () =>
    range(16).map((i) => ({ type: 'box', center: [16 * i - 120, -8 - i], size: [16, 16 + 2 * i] })),
  'boxes that are turned by right angles': () =>
    range(16).map((i) => ({
      type: 'box',
      center: [16 * i - 120, -8],
      size: [16, 16],
      rotation: (Math.PI / 2) * (i + 1),
    })),
  segments: () => [{ type: 'polyline', points: range(17).map((i) => [16 * i - 128, 0]) }],
  'one-way segments': () => [
    { type: 'polyline', points: range(17).map((i) => [128 - 16 * i, 0]), oneWay: [0, 1] },
  ],
  triangles: () => [hills(16, 256, () => 0)],
  'cubes of triangles': () => range(16).map((i) => meshBox([16 * i - 120, -8, 0], [16, 16, 32])),
};
const isSquare = (name) => !/triangles|turned/.test(name);
const HULLS = [{}, { radius: 4 }, { extent: [4, 4] }, { extent: [8, 2], radius: 2 }];

describe.each(Object.entries(FLOORS))('a floor of %s', (name, shapesOf) => {
  const floorOf = (material) => level(shapesOf().map((shape) => ({ ...shape, ...material })));
  const hulls = HULLS.filter(({ extent }) => !extent || isSquare(name));
  const restOf = (hull) => (Object.keys(hull).length ? 4 : 0);

  test.each(Object.entries(PHYSICS))('is one plane in %s', (_, free) => {
    for (const material of [
      {},
      { restitution: 0.5, friction: 0.25 },
      { restitution: 0 },
      { restitution: 1 },
    ]) {
      const floor = floorOf(material);
      const surfaces = [{ point: [0, 0], normal: [0, 1], ...material }];
      for (const hull of hulls) {
        const [made, flat] = [{ level: floor }, { surfaces }].map((solid) =>
          colliding(free, { ...solid, ...hull }),
        );
        for (const x of [-16, -12, 0, 3])
          for (const height of [0, 3, 16])
            for (const velocity of [
              [0, -4],
              [0, 0],
              [4, -4],
              [2, 0],
              [-4, 2],
              [1, -16],
            ]) {
              const launch = { origin: [x, restOf(hull) + height], velocity };
              const [flight, right] = [made, flat].map((physics) =>
                fly(physics, launch, { maxTime: 20 }),
              );
              const scene = [material, hull, launch];
              expect([scene, toList(flight.position)]).toEqual([
                scene,
                near(toList(right.position), 4),
              ]);
              for (const { normal } of flight.contacts)
                expect(toList(normal)).toEqual(near([0, 1, 0], 5));
            }
      }
    }
  });

  test('is not met by what runs along it, or leaves it', () => {
    const floor = floorOf({});
    for (const hull of hulls)
      for (const velocity of [
        [4, 0],
        [-16, 0],
        [3, 1],
        [0, 2],
      ]) {
        const physics = colliding(stepped({ dt: 1, gravity: [0, 0] }), { level: floor, ...hull });
        const origin = [-16, restOf(hull)];
        expect([hull, velocity, fly(physics, { origin, velocity }, { maxTime: 6 }).end]).toEqual([
          hull,
          velocity,
          'time',
        ]);
      }
  });

  test('stops a cast down each seam, with its own normal', () => {
    const floor = floorOf({});
    for (const x of range(9).map((i) => 16 * i - 64))
      for (const aside of [0, 8, -8, 64]) {
        const { fraction, normal } = floor.cast([x - aside, 8], [x + aside, -8]);
        expect([fraction, ...toList(normal)]).toEqual(near([0.5, 0, 1, 0], 9));
      }
  });
});

test('a tie at a seam goes to the shape with the lower index', () => {
  const boxes = [-1, 1].map((x) => ({ type: 'box', center: [x, -1], size: [2, 2] }));
  for (const shapes of [boxes, boxes.toReversed()])
    for (const radius of [0, 0.5])
      expect(level(shapes).cast([0, 2], [0, -2], radius).surface).toBe(0);
});

describe('a closed room', () => {
  const corners = [
    [-8, -8],
    [8, -8],
    [8, 8],
    [-8, 8],
  ];
  const ROOMS = {
    tiles: [
      {
        type: 'grid',
        cells: Uint8Array.from(range(36), (i) => (i % 6) % 5 === 0 || i < 6 || i >= 30),
        size: [6, 6],
        cellSize: 4,
        origin: [-12, -12],
      },
    ],
    'boxes that touch only at its corners': [
      [-10, 0],
      [10, 0],
      [0, -10],
      [0, 10],
    ].map((center) => ({ type: 'box', center, size: center[0] ? [4, 16] : [16, 4] })),
    'a loop': [{ type: 'polyline', points: corners, loop: true }],
    'a mesh': [meshBox([0, 0, 0], [16, 16, 16])],
  };

  test.each(Object.entries(ROOMS))('of %s lets nothing out through its corners', (name, shapes) => {
    for (const restitution of [1, 0.5, 0]) {
      const room = level(shapes.map((shape) => ({ ...shape, restitution })));
      for (const free of [
        stepped({ dt: 1, gravity: [0, 0] }),
        ...Object.values(PHYSICS),
        stepped({ dt: 1, gravity: [1, -1] }),
      ])
        for (const radius of [0, 1])
          for (const velocity of [
            [4, 4],
            [8, -8],
            [-7, 7],
            [-2, -2],
            [64, 64],
            [8, 4],
          ]) {
            const launch = {
              origin: [0, 0],
              velocity: [...velocity, name === 'a mesh' ? velocity[0] : 0],
            };
            const flight = fly(
              colliding(free, { level: room, radius, maxBounces: 10_000 }),
              launch,
              { maxTime: 30 },
            );
            const farthest = Math.max(...flight.trace({ segments: 200 }).map(Math.abs));
            expect([launch, flight.end, farthest < 8 - radius + 1e-9]).toEqual([
              launch,
              expect.stringMatching(/time|rest/),
              true,
            ]);
            for (const { normal } of flight.contacts)
              expect(Math.max(...toList(normal).map(Math.abs))).toBeCloseTo(1, 9);
          }
    }
  });
});

test('a narrow wedge of triangles or segments lets nothing through', () => {
  for (const seed of seeds(150)) {
    const roll = dice(seed);
    const half = roll.pick([0.01, 0.1, 1]);
    const material = { restitution: roll.pick([0, 0.3, 0.9]), friction: roll.pick([0, 0.1]) };
    const positions = Float64Array.of(0, 0, 0, half, 4, -half, -half, 4, -half, 0, 4, half);
    const wedge = roll.pick([
      {
        type: 'polyline',
        points: [
          [-half, 4],
          [0, 0],
          [half, 4],
        ],
      },
      { type: 'mesh', positions, indices: Uint8Array.of(0, 1, 2, 0, 2, 3, 0, 3, 1) },
    ]);
    const physics = colliding(roll.pick([stepped({ dt: 1 / 60 }), continuous()]), {
      level: level([{ ...wedge, ...material }]),
      radius: roll.pick([0, half / 20]),
      maxBounces: 1000,
    });
    const origin = [roll.pick([0, half * roll.between(-0.1, 0.1)]), 3, 0];
    const { position } = fly(
      physics,
      { origin, velocity: [0, -roll.pick([0, 2])] },
      { maxTime: 3 },
    );
    expect([seed, position.y > -1e-9, position.y < 4]).toEqual([seed, true, true]);
  }
});

describe('a start', () => {
  const block = { type: 'box', center: [0, 0, 0], size: [2, 2, 2], restitution: 1 };
  const flightOf = (shape, origin, velocity, hull) =>
    fly(
      colliding(stepped({ dt: 1 / 60 }), { level: level([shape]), ...hull }),
      { origin, velocity },
      { maxTime: 0.2 },
    );

  test.each([
    block,
    { type: 'sphere', center: [0, 0], radius: 1, restitution: 1 },
    {
      type: 'grid',
      cells: Uint8Array.of(1, 1, 1, 1),
      size: [2, 2],
      cellSize: 1,
      origin: [-1, -1],
      restitution: 1,
    },
  ])('inside a $type is stopped there', (shape) => {
    for (const origin of [
      [0, 0, 0],
      [0.5, 0.25, 0],
    ]) {
      const { end, time, position, contacts } = flightOf(shape, origin, [0, 50]);
      expect([end, time, toList(position), contacts.length, contacts[0].surface]).toEqual([
        'contact',
        0,
        origin,
        1,
        0,
      ]);
      expect(level([shape]).cast(origin, [9, 9]).fraction).toBe(0);
    }
  });

  test.each([block, meshBox([0, 0, 0], [2, 2, 2])])('on any face of a $type leaves it', (shape) => {
    for (const axis of range(3))
      for (const side of [-1, 1]) {
        const origin = range(3).map((i) => (i === axis ? side : 0));
        expect([
          origin,
          flightOf(
            shape,
            origin,
            origin.map((x) => 5 * x + 1),
          ).contacts,
        ]).toEqual([origin, []]);
      }
  });

  test('that single precision has put a hair inside is on the surface', () => {
    const floor = { type: 'box', center: [0, 100.2], size: [50, 0.2] };
    const below = (height) => Math.fround(100.3 + height) - 7e-6;
    for (const hull of [{}, { radius: 0.3 }, { extent: [0.3, 0.3] }])
      expect(
        flightOf(floor, [0, below(Object.keys(hull).length ? 0.3 : 0)], [3, 3], hull).end,
      ).toBe('time');
  });

  test('with a ball that is sunk into tiles rolls on, and later bounces at its full size', () => {
    const floor = level(FLOORS.boxes().map((box) => ({ ...box, restitution: 0 })));
    for (const free of Object.values(PHYSICS)) {
      const physics = colliding(free, { level: floor, radius: 4 });
      const flown = (velocity) => fly(physics, { origin: [-100, 3], velocity }, { maxTime: 40 });
      expect(toList(flown([4, 0]).position)).toEqual(near([60, 3, 0], 4));
      expect(flown([1, 6]).contacts[0].position.y).toBeCloseTo(4, 9);
    }
  });
});

describe('a character', () => {
  const cells = Uint8Array.from(range(30), (i) => i % 3 !== 1 || i < 3);
  const shaft = level([{ type: 'grid', cells, size: [3, 10], cellSize: 16 }]);

  test.each(Object.entries(PHYSICS))('falls down a shaft of its own width in %s', (_, free) => {
    const physics = colliding(free, { level: shaft, extent: [8, 12] });
    const { position, contacts } = fly(
      physics,
      { origin: [24, 200], velocity: [0, 0] },
      { maxTime: 99 },
    );
    expect([toList(position), toList(contacts[0].normal)]).toEqual([near([24, 28, 0]), [0, 1, 0]]);
  });

  test('stays as far from a plane as its corner does', () => {
    const surfaces = [{ point: [0, 0], normal: [3, 4] }];
    const physics = colliding(stepped(STEPS), { surfaces, extent: [5, 10], radius: 1 });
    expect(
      fly(physics, { origin: [0, 50], velocity: [0, 0] }, { maxTime: 99 }).position.y,
    ).toBeCloseTo(15, 9);
  });
});

describe.each(Object.entries(PHYSICS))('in %s, a one-way platform', (_, free) => {
  const platform = level([
    {
      type: 'polyline',
      points: [
        [-32, 20],
        [0, 20],
        [32, 20],
      ],
      oneWay: [0, 1],
    },
  ]);
  const endOf = (hull, origin, velocity) =>
    fly(colliding(free, { level: platform, ...hull }), { origin, velocity }, { maxTime: 40 });

  test.each([{}, { radius: 4 }, { extent: [4, 4] }])('lets %j up, and holds it', (hull) => {
    expect(endOf(hull, [0, 0], [0, 6]).position.y).toBeCloseTo(
      Object.keys(hull).length ? 24 : 20,
      6,
    );
  });

  test.each([{ radius: 4 }, { extent: [4, 4] }])('drops %j that has not cleared it', (hull) => {
    const { gravity } = free;
    for (const across of [0, 1, 3])
      expect(endOf(hull, [-16, 22], [across, gravity.y / -4]).end).toBe('time');
  });
});

describe('a slide in continuous physics', () => {
  test('goes down a ramp, off its end and into a gap between two boxes', () => {
    const shapes = [
      {
        type: 'polyline',
        points: [
          [0, 4],
          [2, 3],
          [4, 2],
        ],
        restitution: 0,
      },
      { type: 'box', center: [-50, -1], size: [112, 2], restitution: 0 },
    ];
    const flight = fly(
      colliding(continuous(), { level: level(shapes) }),
      { origin: [0, 4], velocity: [0, 0] },
      { maxTime: 2 },
    );
    const along = 9.81 / Math.sqrt(5);
    const onRamp = Math.sqrt((2 * Math.sqrt(20)) / along);
    const [speed, after] = [along * onRamp, 2 - onRamp];
    const right = [
      4 + (2 * speed * after) / Math.sqrt(5),
      2 - (speed * after) / Math.sqrt(5) - 4.905 * after ** 2,
      0,
    ];
    expect(toList(flight.position)).toEqual(near(right, 4));
  });

  test('finds a hole that is far shorter than its way', () => {
    const shapes = [-50.25, 50.25].map((x) => ({
      type: 'box',
      center: [x, -1],
      size: [100, 2],
      restitution: 0,
    }));
    const flight = fly(
      colliding(continuous(), { level: level(shapes) }),
      { origin: [-9, 0], velocity: [2, 0] },
      { maxTime: 9 },
    );
    expect(flight.position.y).toBeLessThan(-10);
  });

  test('leaves a sphere at two thirds of its height', () => {
    const ball = level([{ type: 'sphere', center: [0, 0], radius: 3, restitution: 0 }]);
    const flight = fly(
      colliding(continuous(), { level: ball }),
      { origin: [0, 3], velocity: [0.05, 0] },
      { maxTime: 5 },
    );
    expect(flight.velocity.x).toBeCloseTo((2 / 3) * Math.sqrt(2 * 9.81), 1);
  });
});

describe('a shape that moves', () => {
  const mate = {
    type: 'sphere',
    center: [12.5, -2.5],
    radius: 0.5,
    velocity: [0, 5],
    restitution: 1,
  };

  test.each([stepped({ dt: 0.1, gravity: [0, 0] }), continuous({ gravity: [0, 0] })])(
    'ends a flight that meets it',
    (free) => {
      const physics = colliding(free, {
        level: level([mate]),
        surfaces: [{ point: [99, 0], normal: [-1, 0] }],
      });
      const flightAfter = (delay) =>
        fly(physics, { origin: [0, 0], velocity: [25, 0], delay }, { maxTime: 1 });
      const { end, time, contacts } = flightAfter(0);
      expect([end, time, contacts[0].surface]).toEqual([
        'contact',
        expect.closeTo(0.5 - 0.5 / Math.hypot(25, 5), 9),
        1,
      ]);
      expect(flightAfter(0.2).end).toBe('time');
    },
  );

  test('catches a ball that stands still', () => {
    const physics = colliding(continuous({ gravity: [0, 0] }), {
      level: level([{ type: 'box', center: [10, 0], size: [2, 2], velocity: [-4, 0] }]),
      radius: 1,
    });
    expect(fly(physics, { origin: [0, 0], velocity: [0, 0] }, { maxTime: 9 }).time).toBeCloseTo(
      2,
      9,
    );
  });
});

test('flat and repeated triangles change nothing', () => {
  const { positions, indices } = hills(4, 16, (x, z) => (x * z) / 32);
  const extra = [...indices, ...indices, 3, 3, 3, 6, 6, 7, 10, 11, 12];
  const [plain, messy] = [indices, Uint16Array.from(extra)].map((corners) =>
    level([{ type: 'mesh', positions, indices: corners, restitution: 0.7 }]),
  );
  for (const radius of [0, 0.25])
    for (const x of range(9)) {
      const [a, b] = [plain, messy].map((made) =>
        fly(
          colliding(stepped({ dt: 1 / 60 }), { level: made, radius }),
          { origin: [x - 4, 3, 0], velocity: [0.5, 0, 0] },
          { maxTime: 2 },
        ),
      );
      expect(distance(a.position, b.position)).toBeLessThan(1e-6);
    }
});

test("a Level's cast serves a game's own loop", () => {
  const made = level([{ ...hills(8, 40, (x, z) => Math.sin(x + z)), restitution: 0.8 }]);
  const launch = { origin: [0.3, 4, 0.1], velocity: [2, 0, 1] };
  const right = flyAmong(
    { dt: 1 / 60 },
    { cast: (a, b) => made.cast(a, b, 0.2) },
    launch.origin,
    launch.velocity,
    3,
  );
  const { position } = fly(
    colliding(stepped({ dt: 1 / 60 }), { level: made, radius: 0.2 }),
    launch,
    { maxTime: 3 },
  );
  expect(right.contacts.length).toBeGreaterThan(1);
  expect(distance(position, right.position)).toBeLessThan(1e-6);
});
