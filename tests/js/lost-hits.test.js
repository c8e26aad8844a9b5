// Hits that only a search among launches finds: under limits, past a clamp or beside a jump.
import { colliding, custom, launcher, stepped } from 'leadshot';
import { flyAmong } from './support/bounces.js';
import { summitOf } from './support/measures.js';
import { expectTrueHit, sceneWith } from './support/scene.js';
import { fly } from './support/simulator.js';
import { distance } from './support/vectors.js';

const dt = 1 / 60;
const NONE = [0, 0, 0];
const floor = (restitution, friction) => [{ point: NONE, normal: [0, 1], restitution, friction }];

test('30 flights find a grenade throw under a ceiling, at each distance', () => {
  const room = { surfaces: floor(0.45, 0.2), radius: 0.1 };
  const physics = colliding(stepped({ dt }), { ...room, maxFlights: 30 });
  const arm = launcher({ physics, time: 2.5, maxSpeed: 16, ceiling: 3 });
  for (let d = 8; d <= 19; d++) {
    const target = [0.8 * d, 0.1, 0.6 * d];
    const shot = arm.aim([0, 1.5, 0], target, { radius: 1 });
    const { position, points } = flyAmong(
      { dt },
      { ...room, maxBounces: 999 },
      shot.origin,
      shot.velocity,
      2.5,
    );
    expect([d, shot.hit, distance(position, target) <= 1]).toEqual([d, true, true]);
    expect(Math.max(...points.map((point) => point.position[1]))).toBeLessThanOrEqual(4.5);
  }
});

test.each([6, 8, 12])('a fuse on the floor hits under a maxSpeed of %i', (maxSpeed) => {
  const room = { surfaces: floor(0.8, 0.1) };
  const shot = launcher({ physics: colliding(stepped({ dt }), room), time: 2, maxSpeed }).aim(
    [0, 1.5],
    [5, 0],
  );
  expect(shot.hit).toBe(true);
  expect(
    distance(flyAmong({ dt }, room, shot.origin, shot.velocity, 2).position, [5, 0]),
  ).toBeLessThan(1e-5);
  if (maxSpeed < 9) expect(shot.speed).toBeCloseTo(4.258, 3);
});

const JUMP = { dt, gravity: [0, 1000, 0], fallGravity: 2, maxFallSpeed: 600 };

test.each([
  [{ dt: 1, gravity: NONE, thrust: 0.1 }, { speed: 'min', maxSpeed: 10 }, [600, 0], undefined],
  [{ dt, gravity: NONE, thrust: 60 }, { pitch: 0 }, [200, 0], undefined],
  [JUMP, { groundSpeed: 300 }, [450, 100], [300, -740.323]],
  [
    { dt: 1, gravity: [0, 0.2, 0], fallGravity: 2, maxFallSpeed: 10 },
    { apex: 60 },
    [300, 100],
    [5.66, -5],
  ],
  [{ dt, gravity: [0, 1000, 0], topSpeed: 400 }, { time: 1.3 }, [0, 285], [0, -293.902]],
])('in %j, %j hits %j', (world, config, target, velocity) => {
  const shot = expectTrueHit(sceneWith({ world, config, target }));
  if (velocity) expect(distance(shot.velocity, velocity)).toBeLessThan(1e-3);
});

function expectWithin(radius, world, config, from, target, at = () => target) {
  const shot = launcher({ ...config, physics: stepped(world) }).aim(from, target, { radius });
  expect(shot.status).toBe('hit');
  expect(distance(fly(world, shot.origin, shot.velocity, shot.time), at(shot.time))).toBeLessThan(
    radius,
  );
}

test.each([5, 20, 500])(
  'friction stops a shot within the radius under a maxTime of %i',
  (maxTime) => {
    const world = { dt: 1 / 20, gravity: NONE, thrust: -5 };
    expectWithin(2, world, { pitch: Math.PI / 3, barrel: 1, maxTime }, [0, 1], [5, 10]);
  },
);

test.each(['low', 'high'])('a pass within the radius counts for the %s arc', (arc) => {
  const world = { dt: 1 / 30, gravity: [0, 1000], acceleration: [60, 0] };
  const target = { position: [40, 0], velocity: [-100, -100] };
  const at = (t) => [40 - 100 * t, -100 * t];
  expectWithin(40, world, { groundSpeed: 200, maxSpeed: 600, arc }, [0, -100], target, at);
});

test('a launch at right angles to gravity, in a wind, falls as it does in the loop', () => {
  const world = { dt: 0.2, gravity: [8, 0, -2], wind: [4, 0, -3], keep: 0.99, fallGravity: 2 };
  for (const tiny of [1e-16, -1e-16]) {
    const launch = { origin: NONE, velocity: [tiny, 50, 0] };
    const flown = launcher({ physics: stepped(world), speed: 50 }).positionAt(launch, 0.3);
    expect(distance(flown, fly(world, NONE, launch.velocity, 0.3))).toBeLessThan(1e-9);
  }
});

describe('in pixels, over a floor', () => {
  const gravity = [0, 600, 0];
  const step = ({ position, velocity }) => {
    velocity.y += 600 * dt;
    position.x += velocity.x * dt;
    position.y += velocity.y * dt;
    return position.y <= 500;
  };
  const world = { dt, gravity, step };
  const own = custom(world);
  const surfaces = [{ point: [0, 500], normal: [0, -1], restitution: 0.6 }];
  const bouncy = colliding(stepped({ dt, gravity }), { surfaces });
  const climbOf = ({ velocity }) => summitOf({ dt, gravity }, velocity, 4).height;

  test.each([0, Math.PI / 4, 1])('a pitch of %f hits in the step that ends the flight', (pitch) => {
    for (let x = 200; x <= 900; x += 25) {
      const shot = launcher({ physics: own, pitch, maxTime: 4 }).aim([100, 400], [x, 500]);
      expect([x, shot.hit]).toEqual([x, true]);
      expect(distance(fly(world, shot.origin, shot.velocity, shot.time), [x, 500])).toBeLessThan(
        1e-3,
      );
    }
  });

  test('an apex ends on a wall within the radius', () => {
    const blocked = (a, b) => a.x < 400 && b.x >= 400;
    const shot = launcher({ physics: own, apex: 150, maxTime: 4 }).aim([100, 450], [420, 480], {
      radius: 40,
      blocked,
    });
    const end = fly(world, shot.origin, shot.velocity, shot.time);
    expect([shot.hit, end[0] <= 400, distance(end, [420, 480]) < 40]).toEqual([true, true, true]);
    expect(climbOf(shot)).toBeCloseTo(150, 3);
  });

  test.each([{ speed: 600 }, { pitch: Math.PI / 4 }, { groundSpeed: 200 }])(
    'a best try of %j keeps the ceiling after it has passed',
    (rule) => {
      for (const physics of [own, bouncy]) {
        const shot = launcher({ physics, ...rule, ceiling: 100, maxTime: 4 }).aim(
          [100, 450],
          [150, 300],
        );
        expect([shot.status, climbOf(shot) < 100.01]).toEqual(['out-of-range', true]);
      }
    },
  );

  test.each([4, 30, 300])('a bank shot is found under a maxTime of %i', (maxTime) => {
    expect(
      launcher({ physics: bouncy, speed: 700, maxTime }).aim([100, 450], [1600, 480]).hit,
    ).toBe(true);
  });

  test('skill spoils hits and misses alike, and both keep the apex', () => {
    const bow = launcher({ physics: own, apex: 150, maxTime: 4 });
    for (let seed = 0; seed < 40; seed++) {
      const shot = bow.aim([100, 450], [600, 480], { skill: { hitChance: 0.5, radius: 20, seed } });
      expect([shot.miss > 1e-3, shot.miss <= 20]).toEqual([true, shot.hit]);
      expect(climbOf(shot)).toBeCloseTo(150, 3);
    }
  });
});
