// What becomes of a projectile when its hops have died out.
import { colliding, continuous, custom, fly, launcher, stepped } from 'leadshot';
import { castBalls, castPlanes, flyAmong } from './support/bounces.js';
import { stepUnder } from './support/own-steps.js';
import { ORDERS } from './support/physics.js';
import { dice } from './support/random.js';
import { fly as simulate } from './support/simulator.js';
import { across, addScaled, distance, length, scale, toList, unit } from './support/vectors.js';

const dt = 1 / 60;
const gravity = [0, -10, 0];
const THROW = { origin: [0, 1.5], velocity: [4, 0] };
const floor = (restitution, friction) => ({ point: [0, 0], normal: [0, 1], restitution, friction });
const WAYS = [
  ['planes', (surfaces) => ({ surfaces })],
  ['a cast', (surfaces) => ({ cast: castPlanes(surfaces) })],
];
const looped = (world, surfaces, { origin, velocity }, time) =>
  flyAmong(world, { surfaces, maxBounces: Infinity }, origin, velocity, time);

describe.each(WAYS)('in steps, on %s', (way, among) => {
  const flown = (world, surfaces, launch, maxTime, more) =>
    fly(colliding(stepped(world), { ...among(surfaces), ...more }), launch, { maxTime });

  test('a fuse allows for the slide', () => {
    const surfaces = [floor(0.6, 0)];
    const physics = colliding(stepped({ dt, gravity }), among(surfaces));
    const shot = launcher({ physics, time: 3 }).aim([0, 1.5], [10, 0]);
    const [x, y] = looped({ dt, gravity }, surfaces, shot, 3).position;
    expect([shot.hit, x, y]).toEqual([true, expect.closeTo(10, 4), expect.closeTo(0, 4)]);
  });

  test('a slide is that of the loop, on slopes, into walls and in any order', () => {
    const ends = Array.from({ length: 150 }, (_, seed) => {
      const roll = dice(seed);
      const world = { dt, gravity, order: roll.pick(ORDERS), keep: roll.pick([1, 0.99]) };
      Object.assign(
        world,
        roll.pick([{}, {}, { fallGravity: 2 }, { acceleration: [1, 0] }, { thrust: -1 }]),
      );
      const material = () => ({
        restitution: roll.pick([0, roll.between(0, 0.8)]),
        friction: roll.pick([0, roll.between(0, 0.3)]),
      });
      const surfaces = [
        {
          point: [0, 0],
          normal: [roll.pick([0, -0.2, 0.1]), 1, roll.pick([0, 0.1])],
          ...material(),
        },
        // With no restitution, a corner that is not obtuse could keep the loop in one step for ever.
        { point: [9, 0], normal: [-1, roll.pick([0.2, 1.5])], ...material() },
      ];
      const launch = { origin: [0, 1.5], velocity: [roll.between(1, 8), roll.between(-3, 3), 0.5] };
      const flight = flown(world, surfaces, launch, 8, { maxBounces: 1000 });
      const right = looped(world, surfaces, launch, flight.time).position;
      expect([seed, distance(flight.position, right) < 1e-6]).toEqual([seed, true]);
      // The loop goes on hopping, but gets nowhere.
      const later = looped(world, surfaces, launch, 8).position;
      expect([seed, distance(flight.position, later) < 10 * 10 * dt * dt]).toEqual([seed, true]);
      return flight.end;
    });
    expect(new Set(ends)).toEqual(new Set(['time', 'rest']));
  });

  test('the contacts of a slide are not listed, and do not count toward maxBounces', () => {
    const walls = [-1, 1].map((side) => ({
      point: [5 * side, 0],
      normal: [-side, 0],
      restitution: 1,
    }));
    const flight = flown({ dt, gravity }, [floor(0.5, 0), ...walls], THROW, 20, { maxBounces: 20 });
    const late = flight.contacts.filter(({ time }) => time > 2);
    expect([flight.end, flight.position.x]).toEqual(['time', expect.closeTo(0, 6)]);
    expect(late.map(({ normal }) => normal.x)).toEqual([1, -1, 1, -1, 1, -1, 1]);
  });

  test.each([0, 0.1])('a narrow groove with a friction of %d lets nothing through', (friction) => {
    // A cast has no room in a groove of under 26°, and what gets there is at rest.
    for (const steepness of way === 'planes' ? [1.2, 3, 10] : [1.2, 3]) {
      const sides = [1, -1].map((x) => ({
        point: [0, 0],
        normal: [steepness * x, 1, 0],
        restitution: 0,
        friction,
      }));
      const { end, position } = flown(
        { dt, gravity },
        sides,
        { origin: [0.1, 2], velocity: [0, 0, 1] },
        6,
      );
      expect(Math.hypot(position.x, position.y)).toBeLessThan(1e-3);
      if (friction > 0) expect(end).toBe('rest');
      else expect([end, position.z]).toEqual(['time', expect.closeTo(6, 4)]);
    }
  });

  test('it is at rest only once it has stopped', () => {
    const surfaces = [floor(0.4, 0.05)];
    const flight = flown({ dt, gravity }, surfaces, THROW, 60);
    const right = looped({ dt, gravity }, surfaces, THROW, 60).position;
    expect(flight.end).toBe('rest');
    expect(flight.position.x).toBeCloseTo(right[0], 5);
    expect(flight.position.x - flight.contacts.at(-1).position.x).toBeGreaterThan(0.5);
  });

  test('a putt hits a ball that lies on the floor', () => {
    const world = { dt, gravity, keep: 0.99 };
    const surfaces = [floor(0, 0)];
    const physics = colliding(stepped(world), among(surfaces));
    const shot = launcher({ physics, pitch: 0, maxTime: 3, maxSpeed: 12 }).aim([0, 0], [8, 0]);
    expect(shot.hit).toBe(true);
    expect(distance(looped(world, surfaces, shot, shot.time).position, [8, 0])).toBeLessThan(2e-5);
  });
});

test("a game's own step slides as stepped() does", () => {
  const [own, known] = [
    custom({ dt, step: stepUnder(() => gravity) }),
    stepped({ dt, gravity }),
  ].map((physics) =>
    fly(colliding(physics, { surfaces: [floor(0.5, 0.01)] }), THROW, { maxTime: 5 }),
  );
  expect(own.contacts.length).toBe(known.contacts.length);
  expect(distance(own.position, known.position)).toBeLessThan(1e-9);
});

describe.each(WAYS)('without steps, on %s', (_, among) => {
  const flown = (world, surfaces, launch, maxTime) =>
    fly(colliding(continuous({ gravity, ...world }), among(surfaces)), launch, { maxTime });

  test('any friction stops it with the last hop', () => {
    const flight = flown({}, [floor(0.5, 0.01)], THROW, 10);
    expect([flight.end, flight.position]).toEqual(['rest', flight.contacts.at(-1).position]);
  });

  test.each([{}, { drag: 0.3, wind: [1, 0, 1] }])('with none it slides on, under %j', (world) => {
    const { end, position } = flown(world, [floor(0.6, 0)], THROW, 6);
    const [x, , z] = simulate({ gravity, ...world }, THROW.origin, THROW.velocity, 6);
    expect([end, distance(position, [x, 0, z]) < 1e-5]).toEqual(['time', true]);
  });

  test.each([
    {},
    { quadraticDrag: 0.05, wind: [3, 0, 1] },
    { thrust: -1 },
    { fallGravity: 2, maxFallSpeed: 2 },
    { topSpeed: 5 },
  ])('a slide on a slope under %j is the limit of ever shorter steps', (world) => {
    const normal = unit([0.4, 1, 0]);
    const surfaces = [{ point: [0, 0], normal, restitution: 0 }];
    const launch = { origin: [0, 0], velocity: across([-4, 0, 1], normal) };
    const [coarse, fine] = [2e-4, 1e-4].map(
      (step) => looped({ gravity, ...world, dt: step }, surfaces, launch, 3).position,
    );
    const limit = addScaled(scale(fine, 2), coarse, -1);
    expect(distance(flown(world, surfaces, launch, 3).position, limit)).toBeLessThan(1e-3);
  });

  test('rolling friction brings a slide to rest', () => {
    const flight = flown({ thrust: -2 }, [floor(0, 0)], { origin: [0, 0], velocity: [6, 0] }, 9);
    expect([flight.end, flight.time]).toEqual(['rest', expect.closeTo(3, 4)]);
    expect(distance(flight.position, [9, 0])).toBeLessThan(1e-5);
  });

  test('it runs along a groove, and rests in a pit', () => {
    const sides = [1, -1].map((x) => ({ point: [0, 0], normal: [x, 1, 0], restitution: 0.3 }));
    const [along, into] = [2, 0].map((z) =>
      flown({}, sides, { origin: [0.5, 2], velocity: [1, 0, z] }, 9),
    );
    expect([along.end, distance(along.position, [0, 0, 18]) < 1e-3]).toEqual(['time', true]);
    expect([into.end, length(toList(into.position)) < 1e-3]).toEqual(['rest', true]);
  });
});

describe('on what a cast has found', () => {
  const plane = castPlanes([floor(0, 0)]);
  const table = (a, b) => {
    const hit = plane(a, b);
    return hit && a.x + (b.x - a.x) * hit.fraction <= 3 ? hit : null;
  };
  const slid = { origin: [0, 0], velocity: [4, 0] };

  test('a slide falls off the edge', () => {
    const smooth = fly(colliding(continuous({ gravity }), { cast: table }), slid, {
      maxTime: 1.75,
    });
    expect(distance(smooth.position, [7, -5])).toBeLessThan(1e-5);
    const physics = colliding(stepped({ dt, gravity }), { cast: table });
    const loop = (time) =>
      flyAmong({ dt, gravity }, { cast: table, maxBounces: Infinity }, slid.origin, [4.1, 0], time);
    const bow = launcher({ physics, time: 2 });
    for (const time of [0.5, 0.8, 0.85, 2]) {
      const position = bow.positionAt({ ...slid, velocity: [4.1, 0] }, time);
      expect(distance(position, loop(time).position)).toBeLessThan(1e-6);
    }
  });

  test('a slide follows a ball, and leaves it where the textbook says', () => {
    const cast = castBalls([{ centre: [0, 0, 0], radius: 3, restitution: 0 }]);
    const flight = fly(
      colliding(continuous({ gravity }), { cast }),
      { origin: [0, 3], velocity: [1, 0] },
      { maxTime: 2.5 },
    );
    const { position, velocity } = flight;
    // It leaves at the height (2·radius + speed²/gravity)/3, and keeps its level speed from there on.
    const height = (2 * 3 + 0.1) / 3;
    expect(velocity.x).toBeCloseTo((Math.sqrt(10 * height) * height) / 3, 2);
    expect(length(toList(velocity))).toBeCloseTo(Math.sqrt(1 + 20 * (3 - position.y)), 3);
    expect(flight.contacts.length).toBe(1);
  });
});
