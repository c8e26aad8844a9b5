// A game's sprite or entity is led as it is.
import { continuous, fly, launcher, path, tracker } from 'leadshot';

const gun = launcher({ physics: continuous({ gravity: [0, 0] }), speed: 300 });
const O = [0, 0];
const place = { x: 0, y: 100 };
const run = { x: 100, y: 0 };
const decoy = { x: -50, y: 7 };
const aim = (target) => gun.aim(O, target);

/** To keep pace at 100 leaves the root of 300² − 100² for the way across. */
function expectLed(target) {
  const { hit, velocity } = aim(target);
  expect(hit).toBe(true);
  expect(velocity.x).toBeCloseTo(100, 9);
  expect(velocity.y).toBeCloseTo(Math.sqrt(80_000), 9);
}

function expectStill(target) {
  // A velocity that an earlier call left behind must not count.
  aim({ position: place, velocity: run, acceleration: run });
  const { velocity, impact } = aim(target);
  expect(impact).toEqual({ ...place, z: 0 });
  expect(velocity.y).toBeCloseTo(300, 9);
}

const PLACES = [{ position: place }, { pos: place }, { pos: [0, 100] }, place];
const VELOCITIES = [
  { velocity: run },
  { vel: run },
  { vel: Float32Array.of(100, 0) },
  { vx: 100, vy: 0 },
  { vx: 100 },
  { vx: 100, vy: null, vz: undefined },
  { body: { velocity: run } },
];

describe.each(PLACES)('a target at %j', (at) => {
  test.each(VELOCITIES)('is led by %j', (motion) => expectLed({ ...at, ...motion }));

  test.each([
    { velocity: run, vel: decoy, vx: 1, body: { velocity: decoy } },
    { vel: run, vx: 1, body: { velocity: decoy } },
    { vx: 100, body: { velocity: decoy } },
    { vel: null, vx: null, body: { velocity: run } },
    { vel: 0, vx: 100 },
  ])('takes the first velocity that is there in %j', (motion) => expectLed({ ...at, ...motion }));

  test.each([
    {},
    { vel: null, vx: null, body: null },
    { vel: 0, body: { velocity: 0 } },
    { body: { velocity: null } },
    { body: 'armoured' },
    { vx: 0, vy: 0, body: { velocity: run } },
    { path: [[1, 2]] },
  ])('stands still with %j', (fields) => expectStill({ ...at, ...fields }));

  test('moves along z by vz alone', () => {
    expect(aim({ ...at, vz: 100 }).velocity.z).toBeCloseTo(100, 9);
  });

  test('accelerates', () => {
    const { impact } = launcher({ time: 2 }).aim(O, { ...at, acceleration: [3, 0] });
    expect(impact).toEqual({ x: 6, y: 100, z: 0 });
  });

  test('turns', () => {
    // Half a circle of radius 100 / π.
    const { impact } = launcher({ time: 1 }).aim(O, { ...at, vel: run, turn: Math.PI });
    expect(impact.x).toBeCloseTo(0, 9);
    expect(impact.y).toBeCloseTo(100 + 200 / Math.PI, 9);
  });

  test.each([
    [{ velocity: 5 }, TypeError, 'target.velocity must be a vector'],
    [{ vel: 'fast' }, TypeError, 'target.vel must be a vector'],
    [{ vel: { x: 1 } }, TypeError, 'target.vel.y must be a number'],
    [{ vx: '1' }, TypeError, 'target.vx must be a number'],
    [{ vx: 1, vy: Number.NaN }, RangeError, 'target.vy must be a finite number'],
    [{ body: { velocity: 5 } }, TypeError, 'target.body.velocity must be a vector'],
    [{ acceleration: {} }, TypeError, 'target.acceleration must be a vector'],
    [{ vx: 1, turn: 'left' }, TypeError, 'target.turn must be a vector'],
    [{ vx: 1, turn: 1, acceleration: run }, TypeError, 'exclude each other'],
  ])('is refused with %j', (fields, kind, message) => {
    expect(() => aim({ ...at, ...fields })).toThrow(kind);
    expect(() => aim({ ...at, ...fields })).toThrow(message);
  });
});

test('the position is the first of position, pos and its own x and y', () => {
  expectStill({ position: place, pos: decoy, ...decoy });
  expectStill({ pos: place, ...decoy });
});

test.each([3, 'left', null, { row: 1, column: 2 }, [4]].map((pos) => [pos]))(
  'a pos of %j beside x and y is skipped',
  (pos) => expectStill({ ...place, pos }),
);

test('a pos that is all there is must be a vector', () => {
  expect(() => aim({ pos: 3 })).toThrow('target.pos must be a vector');
  expect(() => aim({ pos: [0, Number.NaN] })).toThrow('target.pos[1] must be a finite number');
});

describe.each([{ pos: place }, place])('with no `position`, as in %j', (at) => {
  test.each([
    { velocity: null },
    { velocity: 0 },
    { acceleration: 200 },
    { turn: 3 },
    { turn: 'red' },
  ])('%j leaves it still', (fields) => expectStill({ ...at, ...fields }));

  test.each([{ velocity: null }, { turn: null }, { turn() {} }, { acceleration: 200 }])(
    '%p leaves its lead as it is',
    (fields) => expectLed({ ...at, ...fields, vel: run }),
  );
});

test('fields may be getters of a class', () => {
  class Actor {
    get pos() {
      return place;
    }
    get vel() {
      return run;
    }
  }
  expectLed(new Actor());
});

test('a creep on a path follows it, whatever else it has', () => {
  const creep = { path: path([place, [900, 100]]), distance: 0, speed: 100 };
  expectLed({ ...creep, pos: decoy, vel: decoy });
});

test('aimAll leads a sprite too, and a shooter is only a place', () => {
  const [{ velocity }] = gun.aimAll({ x: 0, y: 0, velocity: decoy }, { ...place, velocity: run });
  expect(velocity.x).toBeCloseTo(100, 9);
});

test.each([{ parent: { x: 9, y: 9, vx: 9 } }, { parent: null }, { world: 'moon' }, { body: null }])(
  "the fields %j of an entity that is no engine's change nothing",
  (fields) => {
    expectLed({ ...place, vel: run, ...fields });
    const turning = { position: place, velocity: run, turn: 1 };
    expect(aim({ ...turning, ...fields })).toEqual(aim(turning));
    const speeding = { position: place, velocity: run, acceleration: decoy };
    expect(aim({ ...speeding, ...fields })).toEqual(aim(speeding));
    expect(gun.aim({ ...decoy, pos: run, ...fields }, place)).toEqual(gun.aim(decoy, place));
  },
);

describe('shooterVelocity', () => {
  // The shooter keeps pace with this target, so it points straight across.
  const runner = { position: place, velocity: run };
  const directionWith = (shooterVelocity) => gun.aim(O, runner, { shooterVelocity }).direction.x;

  test.each([run, [100, 0], Float32Array.of(100, 0)].map((v) => [v]))(
    'may be the vector %j',
    (vector) => expect(directionWith(vector)).toBeCloseTo(0, 9),
  );

  describe.each(PLACES)('may be an entity at %j', (at) => {
    test.each(VELOCITIES)('with %j', (motion) =>
      expect(directionWith({ ...at, ...motion })).toBeCloseTo(0, 9),
    );
  });

  test.each([{ body: null }, { vel: 0 }, { velocity: null }, { parent: null }])(
    'is zero for a sprite with %j',
    (fields) => expect(directionWith({ ...decoy, ...fields })).toBeCloseTo(1 / 3, 9),
  );

  test.each([
    [{ ...place, vel: 'fast' }, 'options.shooterVelocity.vel must be a vector'],
    [{ ...place, vx: '1' }, 'options.shooterVelocity.vx must be a number'],
    [{ position: place }, 'options.shooterVelocity must be a vector'],
    [fly(gun.physics, { origin: O, velocity: run }, { maxTime: 1 }), 'flight.velocityAt(t)'],
  ])('refuses %j', (value, message) => expect(() => directionWith(value)).toThrow(message));
});

describe.each([
  ['aim', aim],
  ['aimAll', (target) => gun.aimAll(O, target)],
  [
    'closest',
    (target) => fly(gun.physics, { origin: O, velocity: run }, { maxTime: 1 }).closest(target),
  ],
])('%s', (_, use) => {
  test('refuses a tracker until it has a sample, and after a reset', () => {
    const track = tracker();
    expect(() => use(track)).toThrow('target is a tracker with no samples: call add() first');
    track.add(0, place);
    expect(use(track)).toEqual(use(place));
    track.reset();
    expect(() => use(new Proxy(track, {}))).toThrow('no samples');
  });

  test.each([
    ['structuredClone', structuredClone],
    ['JSON', (flight) => JSON.parse(JSON.stringify(flight))],
    ['a spread', (flight) => ({ ...flight })],
  ])('refuses a copy of a Flight by %s', (__, copy) => {
    const flight = fly(continuous(), { origin: place, velocity: run }, { maxTime: 2 });
    expect(() => use(copy(flight))).toThrow('target is a copy of a Flight');
    expectLed({ position: place, velocity: run });
  });
});
