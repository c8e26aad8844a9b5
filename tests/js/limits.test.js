import { continuous, launcher, stepped } from 'leadshot';
import { missShare } from './support/faults.js';
import { physicsOf } from './support/physics.js';
import { PLAIN, plant } from './support/planting.js';
import { dice } from './support/random.js';
import { addScaled, angleBetween, degrees, radians, toList } from './support/vectors.js';

const ORIGIN = [0, 0];
const G = 9.81;
const pitchOf = ({ direction }) => degrees(Math.asin(direction.y));

test('a refusal names what stopped the preferred arc, and fires what the launcher can', () => {
  const steep = launcher({ speed: 25, pitchRange: [radians(30), radians(40)] }).aim(
    ORIGIN,
    [40, 0],
  );
  expect([steep.status, pitchOf(steep)]).toEqual(['pitch-limit', expect.closeTo(30, 9)]);
  expect(launcher({ time: 1, maxSpeed: 20 }).aim(ORIGIN, [40, 0])).toMatchObject({
    status: 'speed-limit',
    speed: 20,
  });
  const weak = launcher({ speed: 'min', maxSpeed: 10 }).aim(ORIGIN, [40, 0]);
  expect([weak.status, weak.speed, pitchOf(weak)]).toEqual([
    'speed-limit',
    10,
    expect.closeTo(45, 9),
  ]);
  expect(launcher({ speed: 25, ceiling: 1 }).aim(ORIGIN, [40, 0]).status).toBe('blocked');
});

test('each rule keeps its own quantity in a best try', () => {
  expect(launcher({ apex: 2 }).aim(ORIGIN, [10, 5])).toMatchObject({
    status: 'out-of-range',
    velocity: { y: expect.closeTo(Math.sqrt(4 * G), 9) },
  });
  expect(
    launcher({ groundSpeed: 5 }).aim(ORIGIN, { position: [10, 0], velocity: [6, 0] }),
  ).toMatchObject({
    status: 'out-of-range',
    velocity: { x: expect.closeTo(5, 9) },
  });
});

test.each([
  ['a least pitch', { pitchRange: [radians(60), radians(80)] }, 60],
  ['a greatest pitch', { pitchRange: [0, radians(20)] }, 20],
  ['a ceiling', { ceiling: 5 }, degrees(Math.atan(0.5))],
  ['a longest flight', { maxTime: 2 }, degrees(Math.atan(G / 20))],
])('the least speed under %s lies on that limit', (_, limit, pitch) => {
  const shot = launcher({ speed: 'min', ...limit }).aim(ORIGIN, [40, 0]);
  expect([shot.status, pitchOf(shot)]).toEqual(['hit', expect.closeTo(pitch, 6)]);
  expect(shot.speed).toBeCloseTo(Math.sqrt((40 * G) / Math.sin(radians(2 * pitch))), 6);
});

test('an apex may touch the ceiling, and a target may sit at the apex', () => {
  const bow = launcher({ apex: 3, ceiling: 3, physics: stepped({ dt: 0.1, keep: 0.97 }) });
  expect([bow.aim(ORIGIN, [9, 0]).status, bow.aim(ORIGIN, [9, 3]).status]).toEqual(['hit', 'hit']);
});

test.each([
  [{ speed: 9, time: 1 }, TypeError, /speed and time/],
  [{ speed: 9, maxSpeed: 5 }, RangeError, /speed .*maxSpeed/],
  [{ groundSpeed: 9, maxSpeed: 5 }, RangeError, /groundSpeed .*maxSpeed/],
  [{ time: 9, maxTime: 5 }, RangeError, /time .*maxTime/],
  [{ apex: 9, ceiling: 5 }, RangeError, /apex .*ceiling/],
  [{ pitch: 1, pitchRange: [0, 0.5] }, RangeError, /pitch .*pitchRange/],
  [{ apex: 9, physics: continuous({ gravity: [0, 0] }) }, RangeError, /apex .*gravity/],
])('contradiction %# is an error that names both sides', (options, type, message) => {
  expect(() => launcher(options)).toThrow(type);
  expect(() => launcher(options)).toThrow(message);
});

describe('a turret', () => {
  test.each(['speed', 'time', 'pitch', 'groundSpeed', 'min'])(
    'with the %s rule waits just for its turn, and hits',
    (rule) => {
      let hits = 0;
      for (let seed = 1; seed <= 130; seed++) {
        const roll = dice(-seed);
        const form = roll.pick(['steady', 'turning', 'path']);
        const planted = plant(seed, { ...PLAIN, family: 'wide', rule, form });
        const { from, target, options, config, world } = planted;
        // Face so that the turn to some hit takes just the planted delay.
        const [known] = planted.bow.aimAll(from, target, options);
        if (options.delay === 0) continue;
        const facing = addScaled(toList(known.direction), roll.vector(0.9), 1);
        const turnRate = angleBetween(facing, toList(known.direction)) / options.delay;
        const turret = launcher({ ...config, turnRate, physics: physicsOf(world) });
        const shots = turret.aimAll(from, target, { ...options, delay: 0, facing });
        expect([seed, shots.length > 0]).toEqual([seed, true]);
        for (const shot of shots) {
          expect(shot.delay * turnRate).toBeCloseTo(
            angleBetween(facing, toList(shot.direction)),
            rule === 'min' ? 3 : 6,
          );
          if (shot.time < 100) expect(missShare(planted, shot)).toBeLessThan(1);
        }
        const shot = turret.aim(from, target, { ...options, delay: 0, facing });
        expect([seed, shot.status]).toEqual([seed, 'hit']);
        hits++;
      }
      expect(hits).toBeGreaterThan(25);
    },
  );

  test('adds its turn to a wind-up, and each arc has its own', () => {
    const turret = launcher({ speed: 25, turnRate: radians(10) });
    const shots = turret.aimAll(ORIGIN, [40, 0], { facing: [1, 0], delay: 1 });
    expect(shots.map((shot) => shot.delay)).toEqual([
      expect.closeTo(2.945, 3),
      expect.closeTo(8.055, 3),
    ]);
  });

  test('that already points right does not wait', () => {
    const turret = launcher({ speed: 25, turnRate: 1, physics: continuous({ gravity: [0, 0] }) });
    expect(turret.aim(ORIGIN, [40, 0], { facing: [3, 0] })).toMatchObject({ hit: true, delay: 0 });
  });
});

describe('previous', () => {
  const bow = launcher({ speed: 25 });
  const high = bow.aim(ORIGIN, [40, 0], { arc: 'high' });

  test('keeps its arc from frame to frame, also as out', () => {
    const shot = structuredClone(high);
    for (let x = 40; x > 5; x -= 0.5) {
      expect(pitchOf(bow.aim(ORIGIN, [x, 0], { previous: shot, out: shot }))).toBeGreaterThan(70);
    }
  });

  test('gives way when that arc is forbidden, or when it was a miss', () => {
    const roof = (_, b) => b.y > 10;
    expect(pitchOf(bow.aim(ORIGIN, [40, 0], { previous: high, blocked: roof }))).toBeCloseTo(
      19.45,
      2,
    );
    const miss = bow.aim(ORIGIN, [0, 99]);
    expect(pitchOf(bow.aim(ORIGIN, [40, 0], { previous: miss }))).toBeCloseTo(19.45, 2);
  });
});
