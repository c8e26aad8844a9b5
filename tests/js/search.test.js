// `search`, `accept`, the times of `blocked`, and what a search among launches promises.
import * as leadshot from 'leadshot';
import { ammo } from 'leadshot/engines';
import { castPlanes, flyAmong } from './support/bounces.js';
import { expectSound } from './support/hostile.js';
import { plantGrenade } from './support/levels.js';
import { displaceLaunchers } from './support/loads.js';
import { countedLauncher, stepUnder } from './support/own-steps.js';
import { plant } from './support/planting.js';
import { seeds } from './support/rates.js';
import { plantBank } from './support/rooms.js';
import { distance, length, toList } from './support/vectors.js';

const { colliding, continuous, custom, fly, launcher, stepped } = leadshot;
const dt = 1 / 60;
const ORIGIN = [0, 0, 0];
const FLOOR = { point: ORIGIN, normal: [0, 1], restitution: 0.6, friction: 0.2 };
const fall = stepUnder(() => [0, -9.81, 0]);
const RULES = [
  { speed: 20 },
  { speed: 'min' },
  { time: 2 },
  { apex: 5 },
  { pitch: 0.6 },
  { groundSpeed: 12 },
  { impactPitch: -0.8 },
];
const PHYSICS = {
  'a closed form': stepped({ dt }),
  'quadratic drag': continuous({ quadraticDrag: 0.004 }),
  'a ramp': continuous({ fallGravity: 2 }),
  'mixed forces': stepped({ dt, thrust: 2 }),
  'a step of its own': custom({ dt, step: fall }),
  surfaces: colliding(stepped({ dt }), { surfaces: [FLOOR] }),
};

function finished(search, flights) {
  for (let before = 0; !search.run(flights); before = search.flights)
    expect(search.flights).toBe(before + flights);
  return search;
}

describe('a search in pieces has the bits of aim', () => {
  const skillOf = (seed) => (seed % 3 ? undefined : { hitChance: 0.5, radius: 0.4, seed });

  test.each(['own-step', 'rocket', 'platform', 'stepped'])('in the family %s', (family) => {
    for (const seed of seeds(40)) {
      const { bow, from, target, options } = plant(seed, { family });
      const all = { ...options, skill: skillOf(seed), radius: seed % 2 ? 0.5 : undefined };
      expect(finished(bow.search(from, target, all), 1 + (seed % 9)).shot).toEqual(
        bow.aim(from, target, all),
      );
    }
  });

  test('with several under way, and other calls between', () => {
    const scenes = ['speed', 'time', 'min', 'apex'].map((rule, i) =>
      plantBank(seeds(4)[i], { rule }),
    );
    const searches = scenes.map(({ bow, target, aimOptions }) =>
      bow.search(ORIGIN, target, aimOptions),
    );
    for (let round = 0; searches.filter((search) => !search.run(7)).length > 0; round++) {
      scenes[round % 4].bow.range();
      if (round === 3) displaceLaunchers();
    }
    expect(searches.map(({ shot }) => shot)).toEqual(scenes.map(({ aim }) => aim()));
  });

  test('in the scene as it was at the start', () => {
    const bow = launcher({ physics: PHYSICS.surfaces, time: 2, maxSpeed: 15 });
    const [from, target, options] = [
      [0, 1],
      { position: [9, 1], velocity: [1, 0] },
      { delay: 0.5 },
    ];
    const [search, shot] = [bow.search(from, target, options), bow.aim(from, target, options)];
    [from[0], target.position[0], options.delay] = [5, 50, 0];
    search.run(Infinity);
    expect(search.shot).toEqual(shot);
  });
});

describe('run', () => {
  test.each([4, 40])('starts no more flights than it is given, of %i seconds', (maxTime) => {
    const slow = stepUnder(() => [0, -120 / maxTime ** 2, 0]);
    const { bow, counter } = countedLauncher(
      { step: slow, gravity: [0, -120 / maxTime ** 2], maxFlights: 60 },
      { speed: 62 / maxTime, maxTime, ceiling: 30 },
    );
    const search = bow.search(ORIGIN, [25, 0], {
      blocked: (a, b) => a.x < 12 && b.x >= 12 && a.y < 5,
    });
    while (!search.run(1)) expect(counter.flights).toBe(search.flights);
    expect([search.shot.hit, search.shot.direction.y > 0.7]).toEqual([true, true]);
  });

  test('ends a closed form at once, and does nothing after the end', () => {
    const bow = launcher({ speed: 20 });
    const search = bow.search(ORIGIN, [30, 0]);
    expect([search.done, search.shot.hit]).toEqual([false, false]);
    expect([search.run(1), search.run(1), search.flights]).toEqual([true, true, 0]);
    expect(search.shot).toEqual(bow.aim(ORIGIN, [30, 0]));
  });

  test('goes on after a callback has thrown', () => {
    let calls = 0;
    const step = (body) => {
      if (++calls === 300) throw new Error('out of fuel');
      fall(body);
    };
    const bow = launcher({ physics: custom({ dt, step }), speed: 20, maxTime: 5 });
    const search = bow.search(ORIGIN, [30, 0, 4]);
    expect(() => search.run(100)).toThrow('out of fuel');
    search.run(100);
    expect(search.shot).toEqual(bow.aim(ORIGIN, [30, 0, 4]));
  });

  test('fills `out`', () => {
    const out = {};
    const search = launcher({ speed: 20 }).search(ORIGIN, [30, 0], { out });
    expect([search.run(1), search.shot === out, out.hit]).toEqual([true, true, true]);
  });

  test('works inside a Proxy', () => {
    const search = new Proxy(launcher({ speed: 20 }).search(ORIGIN, [30, 0]), {});
    expect([search.run(1), search.shot.hit]).toEqual([true, true]);
  });

  test.each([
    [(bow) => bow.search(ORIGIN, [9, 0]).run(), 'flights must be a number'],
    [(bow) => bow.search(ORIGIN, [9, 0]).run(-1), 'flights must be at least 0'],
    [(bow) => bow.search(ORIGIN, [9, 0]).run(1.5), 'flights must be a whole number'],
    [(bow) => bow.search(ORIGIN, [NaN, 0]), 'target'],
    [(bow) => bow.search(ORIGIN, [9, 0], { flights: 9 }), 'options has no option "flights"'],
    [(bow) => bow.aim(ORIGIN, [9, 0], { accept: true }), 'options.accept must be a function'],
    [
      (bow) => bow.aim(ORIGIN, [9, 0], { accept: async () => true }),
      'options.accept must return its answer at once',
    ],
  ])('refuses bad input %# by name', (call, message) => {
    expect(() => call(launcher({ speed: 20 }))).toThrow(message);
  });
});

test('each shot on the way is a launch that the launcher may make', () => {
  for (const seed of seeds(30)) {
    const { bowWith, from, missOf } = plantGrenade(seed, 1);
    const search = bowWith(leadshot, 25).search(from, [40, 6, 3]);
    for (let flights = 0; flights <= 25; flights++, search.run(1)) {
      expectSound(search.shot);
      expect([seed, missOf(toList(search.shot.velocity)) < Infinity]).toEqual([seed, true]);
    }
    expect(search.shot.status).toBe('out-of-range');
  }
});

test.each([
  ['speed', 'time'],
  ['time', 'speed'],
])('under %s, more flights never lose a hit, and never raise its %s', (rule, cost) => {
  for (const seed of seeds(30)) {
    const { bowWith, target, aimOptions } = plantBank(seed, { rule, flat: seed % 2 === 0 });
    const costs = [5, 20, 45, 100, 300]
      .map((maxFlights) => bowWith(leadshot, { maxFlights }).aim(ORIGIN, target, aimOptions))
      .map((shot) => (shot.hit ? shot[cost] : Number.MAX_VALUE));
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  }
});

test.each([
  ['a step of its own', custom({ dt, step: fall })],
  ['a cast', colliding(stepped({ dt }), { cast: castPlanes([FLOOR]) })],
])('in %s, a target far out of reach takes few of the flights', (_, physics) => {
  for (const target of [
    [300, 0],
    [240, 0, 180],
    [0, 300],
  ]) {
    const search = finished(
      launcher({ physics, speed: 20, maxTime: 5 }).search([0, 1], target),
      50,
    );
    expect([search.shot.status, search.flights < 500]).toEqual(['out-of-range', true]);
  }
});

describe.each(Object.entries(PHYSICS))('in %s', (name, physics) => {
  const [from, target] = [
    [0, 1],
    [20, 2],
  ];
  const bowWith = (rule) => launcher({ physics, ...rule, maxTime: 5 });

  test.each(RULES)('accept has the last word under %j', (rule) => {
    const seen = [];
    const refused = bowWith(rule).aim(from, target, { accept: (shot) => seen.push(shot) < 0 });
    expect([refused.status, seen.length > 0]).toEqual(['blocked', true]);
    for (const shot of seen)
      expect(distance(fly(physics, shot, { maxTime: shot.time }).position, target)).toBeLessThan(
        1e-4,
      );
    expect(bowWith(rule).aim(from, target, { accept: () => true })).toEqual(
      bowWith(rule).aim(from, target),
    );
  });

  test('the search goes on to a hit that accept takes', () => {
    const accept = (shot) => shot.direction.y > 0.8;
    for (const rule of [{ speed: 20 }, { speed: 'min' }]) {
      const shot = bowWith(rule).aim(from, target, { accept });
      expect([shot.hit, accept(shot)]).toEqual([true, true]);
    }
    const listed = bowWith({ speed: 20 }).aimAll(from, target, { accept });
    expect([listed.length > 0, listed.every(accept)]).toEqual([true, true]);
  });

  test('blocked gets the times of its points, counted from now', () => {
    const pieces = [];
    const bow = launcher({ physics, speed: 20, maxTime: 5, turnRate: 2 });
    const blocked = (...piece) => pieces.push(piece) < 0;
    const shot = bow.aim(from, target, { delay: 0.5, facing: [0, 1], blocked });
    const last = pieces.slice(pieces.findLastIndex(([, , t0]) => t0 === shot.delay));
    expect([shot.delay > 1, last.at(-1)[3]]).toEqual([true, shot.delay + shot.time]);
    for (const [a, b, t0, t1] of last) {
      expect(distance(a, bow.positionAt(shot, t0 - shot.delay))).toBeLessThan(1e-4);
      expect(distance(b, bow.positionAt(shot, t1 - shot.delay))).toBeLessThan(1e-4);
    }
  });

  test('a hit that maxSpeed forbids is named only where the forces are known', () => {
    const isOpaque = name === 'surfaces' || name === 'a step of its own';
    const shot = bowWith({ time: 1, maxSpeed: 10 }).aim(from, target);
    expect(shot.status).toBe(isOpaque ? 'out-of-range' : 'speed-limit');
    expect(length(toList(shot.velocity))).toBeLessThanOrEqual(10 * (1 + 1e-12));
  });
});

test('a team-mate who walks into the way blocks the shot, and one who has left does not', () => {
  const gun = launcher({ physics: continuous({ gravity: [0, 0] }), speed: 25 });
  const statusWithMateAt = (y) => {
    const blocked = (a, b, t0, t1) => {
      const share = (12.5 - a.x) / (b.x - a.x);
      return share >= 0 && share <= 1 && Math.abs(y + 5 * (t0 + share * (t1 - t0))) < 0.5;
    };
    return gun.aim(ORIGIN, [25, 0], { blocked }).status;
  };
  expect([-2.5, 0].map(statusWithMateAt)).toEqual(['blocked', 'hit']);
});

describe('in a squash court', () => {
  const surfaces = [
    [ORIGIN, [0, 1, 0]],
    [ORIGIN, [1, 0, 0]],
    [
      [9.75, 0, 0],
      [-1, 0, 0],
    ],
    [ORIGIN, [0, 0, 1]],
    [
      [0, 0, 6.4],
      [0, 0, -1],
    ],
  ].map(([point, normal]) => ({ point, normal, restitution: 0.6 }));
  const room = { surfaces, radius: 0.02, maxBounces: 3 };
  const physics = colliding(ammo({ dt: 1 / 240, gravity: [0, -9.81, 0] }), room);
  const racket = launcher({ physics, speed: 20, maxTime: 2.5 });
  const [from, target] = [
    [6, 0.8, 2],
    [7, 0.3, 5],
  ];
  const routeOf = (shot) =>
    flyAmong({ dt: 1 / 240 }, room, from, shot.velocity, shot.time).contacts.map(
      ({ surface }) => surface,
    );

  test('aimAll keeps the routes with the fewest bounces, in the order of time', () => {
    const shots = racket.aimAll(from, target);
    const times = shots.map(({ time }) => time);
    expect([shots.length, times]).toEqual([16, times.toSorted((a, b) => a - b)]);
    const routes = shots.map(routeOf);
    expect(routes).toEqual(expect.arrayContaining([[], [0], [1], [2], [3], [4]]));
    expect(routes.filter((route) => route.length > 2)).toEqual([]);
  });

  test('accept, which flies each hit, gets the shot off the front wall', () => {
    const accept = (shot) => fly(physics, shot, { maxTime: shot.time }).contacts[0]?.surface === 1;
    const shot = racket.aim(from, target, { accept });
    expect([shot.hit, routeOf(shot)[0]]).toEqual([true, 1]);
    expect(shot.time).toBeLessThan(0.912);
  });

  test("speed: 'min' keeps its route at a target that moves smoothly", () => {
    const gentle = launcher({ physics, speed: 'min', maxTime: 2.5 });
    let previous = null;
    for (let t = 0; t < 10; t += dt) {
      const shot = gentle.aim([2, 1, 2], [7 + 2 * Math.sin(t), 1, 4 + Math.cos(t)], { previous });
      expect([t, shot.hit, distance(shot.direction, (previous ?? shot).direction) < 0.1]).toEqual([
        t,
        true,
        true,
      ]);
      previous = shot;
    }
  });
});
