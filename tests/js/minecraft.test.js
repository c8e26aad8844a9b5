import { continuous } from 'leadshot';
import { minecraft } from 'leadshot/minecraft';
import {
  asSent,
  distanceToMiddle,
  flyTnt,
  ITEMS,
  throwItem,
  VERSIONS,
} from './support/minecraft.js';
import { dice } from './support/random.js';
import { add, distance, radians, sub, toList } from './support/vectors.js';

const { PI } = Math;
const standing = { position: [0, 64, 0], velocity: [0, -0.0784, 0], onGround: true };

/** Puts a runner in the way of a random throw, aims at it, and throws by the returned angles. */
function expectHits(item, options, seed) {
  const { between, chance, vector } = dice(seed);
  const weapon = minecraft(item, options);
  for (let round = 0; round < 12; round++) {
    const shooter = { position: vector(200), velocity: vector(0.2), onGround: chance(0.5) };
    if (chance(0.3)) shooter.eyeHeight = 1.27;
    const time = between(2, options.water ? 8 : (ITEMS[item].lastTick ?? 60));
    const look = { yaw: between(-180, 180), pitch: between(-78, 50) };
    const velocity = vector(0.1);
    const height = between(0.5, 3);
    const lead = add(
      [0, height / 2, 0],
      velocity.map((part) => part * time),
    );
    const target = {
      position: sub(throwItem(item, options, shooter, look, time), lead),
      velocity,
      height,
    };

    const shot = weapon.aimAt(shooter, target, { arc: round % 2 ? 'low' : 'high' });
    expect(shot.status).toBe('hit');
    for (const angles of [weapon.vanilla(shot), asSent(weapon.mineflayer(shot))]) {
      const reached = throwItem(item, options, shooter, angles, shot.time);
      // So tight that float32 gravity shows.
      expect(distanceToMiddle(reached, target, shot.time)).toBeLessThan(2e-7);
    }
  }
}

describe.each(Object.keys(ITEMS))('%s', (item) => {
  test.each(VERSIONS.slice(item === 'fishing_bobber' ? 2 : 0))(
    'hits a moving target in %s',
    (version) => {
      expectHits(item, { version }, VERSIONS.indexOf(version));
    },
  );

  test('has the newest rules by default', () => expectHits(item, {}, 20));

  if (ITEMS[item].water) {
    test.each(['1.21.1', '1.21.2'])('hits under water in %s', (version) => {
      expectHits(item, { version, water: true }, 21);
    });
  }
});

test.each([3, 10, 19, 45])('a bow drawn for %i ticks hits', (drawTicks) => {
  expectHits('bow', { drawTicks }, drawTicks);
});

test.each(['1.20.6', '1.21.1', '26.2'])('a blue skull hits in %s', (version) => {
  expectHits('wither_skull', { version, blue: true }, 3);
});

test('TNT is there when its fuse ends, and hits nothing later', () => {
  const shot = minecraft('tnt', { time: 80 }).aim([0, 64, 0], [40, 70, -9]);
  expect(distance(flyTnt(shot.origin, shot.velocity, 80), [40, 70, -9])).toBeLessThan(1e-9);
  const times = (options) =>
    minecraft('tnt', { speed: 4, ...options })
      .aimAll([0, 0, 0], [40, 0, 0])
      .map(({ time }) => time > 80);
  expect([times(), times({ maxTime: 500 })]).toEqual([[false], [false, true]]);
  expect(
    toList(
      minecraft('tnt', { time: 9 }).aimAt(standing, { position: [9, 64, 0], height: 2 }).origin,
    ),
  ).toEqual([0, 64, 0]);
});

test('a rod reaches as far as any cast, and no steeper than the game casts', () => {
  const rod = minecraft('fishing_bobber');
  const eye = { position: [0, 0, -0.3], eyeHeight: 0, velocity: [0, 0, 0], onGround: true };
  let farthest = 0;
  for (let pitch = 0; pitch > -90; pitch -= 0.25) {
    let [early, late] = [0.5, 200];
    const at = (time) => throwItem('fishing_bobber', {}, eye, { yaw: 0, pitch }, time);
    while (late - early > 1e-9) {
      const middle = (early + late) / 2;
      if (at(middle)[1] > 0) early = middle;
      else late = middle;
    }
    farthest = Math.max(farthest, at(late)[2]);
  }
  expect(rod.range()).toBeCloseTo(farthest, 2);
  expect([0.999, 1.001].map((share) => rod.aim([0, 0, 0], [0, 0, share * farthest]).hit)).toEqual([
    true,
    false,
  ]);
  expect(rod.aim([0, 0, 0], [0.5, 10, 0]).status).toBe('pitch-limit');
  expect(rod.aimAt(standing, { position: [0.2, 64, 0], height: 2 }).status).toBe('too-close');
});

test.each([
  ['south', [0, 0, 1], 0, PI],
  ['west', [-1, 0, 0], 90, PI / 2],
  ['north', [0, 0, -1], 180, 0],
  ['east', [1, 0, 0], -90, -PI / 2],
])('%s has the yaw of the game and of mineflayer', (_, direction, vanilla, mineflayer) => {
  const bow = minecraft('bow');
  expect(bow.vanilla({ direction })).toEqual({ yaw: expect.closeTo(vanilla, 12), pitch: 0 });
  expect(bow.mineflayer({ direction })).toEqual({ yaw: expect.closeTo(mineflayer, 14), pitch: 0 });
});

test.each([
  [18.88, 0],
  [52.04, -45],
  [90, -90],
  [-90, 90],
])('a potion leaves at %f° when the pitch is %f°', (elevation, pitch) => {
  const direction = [0, Math.sin(radians(elevation)), Math.cos(radians(elevation))];
  expect(minecraft('splash_potion').vanilla({ direction }).pitch).toBeCloseTo(pitch, 1);
});

test('a target on the ground does not sink, whatever its velocity says', () => {
  const target = { ...standing, position: [30, 64, 0], height: 1.8 };
  const { impact } = minecraft('bow').aimAt(standing, target);
  expect(toList(impact)).toEqual([30, 64.9, 0]);
});

test("launcher options apply, and a rule replaces the item's speed", () => {
  const aim = (options) => minecraft('bow', options).aim([0, 0, 0], [40, 0, 0]);
  expect(aim({ speed: undefined, inherit: undefined })).toEqual(aim());
  expect(aim({ arc: 'high' }).time).toBeGreaterThan(80);
  expect(aim({ speed: 4 }).speed).toBe(4);
  expect(aim({ time: 30 }).time).toBe(30);
  expect(aim({ maxTime: 5 }).status).toBe('out-of-range');
  expect(minecraft('bow', { physics: continuous() }).physics.kind).toBe('continuous');
});

test('aimAt takes the options of aim', () => {
  const target = { position: [30, 64, 0], height: 2 };
  const out = {};
  const shot = minecraft('bow').aimAt(standing, target, {
    out,
    delay: 2,
    shooterVelocity: [0, 0, 1],
  });
  expect(shot).toBe(out);
  expect(shot).toMatchObject({ hit: true, delay: 2, origin: { z: 2 } });
});

test.each([
  [() => minecraft('sling'), RangeError, /item must be one of 'bow', .*'player', got "sling"/],
  [() => minecraft(), TypeError, "item must be one of 'bow'"],
  [() => minecraft('bow', { version: 1.21 }), TypeError, "from '1.8' to '1.21.x', or from '26.1'"],
  [() => minecraft('bow', { drawTicks: 2 }), RangeError, 'drawTicks must be at least 3'],
  [() => minecraft('bow', { water: 1 }), TypeError, 'water must be true or false'],
  [() => minecraft('llama_spit', { water: true }), RangeError, 'llama_spit vanishes'],
  [() => minecraft('player', { time: 9, water: true }), RangeError, 'player does not fly in it'],
  [() => minecraft('tnt'), TypeError, 'no launch speed for tnt: give one of speed, time'],
  [() => minecraft('player'), TypeError, 'no launch speed for player'],
  [() => minecraft('fireball', { blue: true }), RangeError, 'blue must be false'],
  [() => minecraft('bow', { flightDuration: 2 }), RangeError, 'flightDuration must be left out'],
  [
    () => minecraft('firework', { flightDuration: 1.5 }),
    RangeError,
    'flightDuration must be a whole',
  ],
  [() => minecraft('firework', { time: 22 }), RangeError, 'maxTime'],
  [() => minecraft('fishing_bobber', { version: '1.8.9' }), RangeError, '1.11 or later'],
  [() => minecraft('fishing_bobber', { pitchRange: [0, 9] }), RangeError, 'pitchRange[1]'],
  [() => minecraft('bow', { charge: 1 }), TypeError, 'no option "charge": use version, drawTicks'],
  [() => minecraft('bow').aimAt(standing, standing), TypeError, 'target.height must be a number'],
  [() => minecraft('bow').aimAt({}, standing), TypeError, 'shooter.position must be a vector'],
  [() => minecraft('bow').vanilla({}), TypeError, 'shot.direction must be a vector'],
])('%s is refused', (call, type, message) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});

test.each(['1.7.10', '1.22', '2.0', '25.1', '26.0', '24w14a', '1.21.', ''])(
  'version %j is unknown',
  (version) => {
    expect(() => minecraft('bow', { version })).toThrow(RangeError);
    expect(() => minecraft('bow', { version })).toThrow("from '1.8' to '1.21.x'");
  },
);

test.each([
  '1.21.50',
  '1.21.100',
  '1.20.10',
  '1.19.80',
  '1.16.201',
  '1.21.50.7',
  '1.26.0',
  '26.10',
])('version %s is refused as one of Bedrock', (version) => {
  expect(() => minecraft('bow', { version })).toThrow(RangeError);
  expect(() => minecraft('bow', { version })).toThrow('of Java Edition, not of Bedrock');
});

test.each([
  [{}, 21],
  [{ flightDuration: 3 }, 41],
  [{ maxTime: 500 }, 21],
  [{ maxTime: 10 }, 10],
])('a firework with %j is sure to fly for %i ticks', (options, ticks) => {
  const rocket = minecraft('firework', options);
  const reach = ticks * Math.fround(1.6);
  expect(rocket.range()).toBeCloseTo(reach, 6);
  expect([-0.01, 0.01].map((more) => rocket.aim([0, 0, 0], [reach + more, 0, 0]).status)).toEqual([
    'hit',
    'out-of-range',
  ]);
});

test("a bobber hits nothing that is over 32 blocks from the angler's feet", () => {
  const rod = minecraft('fishing_bobber');
  for (const x of [9, 12]) {
    const statusAt = (away) => {
      const position = [x, 64 - Math.sqrt(away * away - x * x), 0];
      return rod.aimAt(standing, { position, height: 0 }).status;
    };
    expect([31.99, 32.01, 80].map(statusAt)).toEqual(['hit', 'out-of-range', 'out-of-range']);
  }
  const nearly = (y) => rod.aimAt(standing, { position: [9, y, 0], height: 0 }, { radius: 1 }).hit;
  expect([33, 30].map(nearly)).toEqual([true, false]);
  // From the rod's tip, which is 0.3 ahead of the feet and 1.62 above them.
  expect(rod.range(-32)).toBeCloseTo(Math.sqrt(32 ** 2 - (32 - 1.62) ** 2) - 0.3, 6);
  expect([rod.range(-34), rod.aimAll([0, 0, 0], [9, -40, 0])]).toEqual([0, []]);
});

const OFF_CENTRE = [
  ['llama_spit', '26.2', 0.95],
  ['fishing_bobber', '26.2', 0.3],
  ['skeleton_arrow', '1.8.9', 1],
  ['bow', '1.8.9', 0.16],
];

test.each(OFF_CENTRE)(
  '%s in %s spawns by the shooter for a target overhead',
  (item, version, off) => {
    for (const x of [0, off / 2]) {
      const shot = minecraft(item, { version }).aimAt(standing, {
        position: [x, 71, 0],
        height: 2,
      });
      expect(shot).toMatchObject({ hit: false, status: 'too-close', impact: { x, y: 72, z: 0 } });
      expect(Math.hypot(shot.origin.x, shot.origin.z)).toBeCloseTo(off, 6);
      expect(shot.origin.y).toBeCloseTo(item === 'fishing_bobber' ? 65.62 : 65.52, 6);
    }
  },
);

test.each(OFF_CENTRE)('%s in %s has no false hit near the vertical', (item, version) => {
  const { between } = dice(7);
  const weapon = minecraft(item, { version });
  const statuses = new Set();
  for (let round = 0; round < 2000; round++) {
    const target = {
      position: [between(-2, 2), between(58, 70), between(-2, 2)],
      velocity: [between(-0.3, 0.3), 0, between(-0.3, 0.3)],
      height: 1.8,
    };
    const shot = weapon.aimAt(standing, target);
    statuses.add(shot.status);
    expect(distance(shot.origin, [0, 65.52, 0])).toBeLessThan(1.0001);
    if (!shot.hit) continue;
    const reached = throwItem(item, { version }, standing, weapon.vanilla(shot), shot.time);
    expect(distanceToMiddle(reached, target, shot.time)).toBeLessThan(1e-6);
  }
  expect([...statuses]).toEqual(expect.arrayContaining(['hit', 'too-close']));
});

test('spit that passes within the radius at the edge of its reach is a hit', () => {
  const options = { version: '1.21.4' };
  const spit = minecraft('llama_spit', options);
  let nearPasses = 0;
  for (let far = 13; far <= 16; far += 0.05) {
    const target = { position: [0, 80, -far], velocity: [0, 0, 0.15], height: 1.8 };
    const shot = spit.aimAt(standing, target, { radius: 0.3 });
    expect(shot.status).toBe(shot.miss <= 0.3 ? 'hit' : 'out-of-range');
    if (!shot.hit) continue;
    nearPasses += shot.miss > 0.01;
    const reached = throwItem('llama_spit', options, standing, spit.vanilla(shot), shot.time);
    expect(distanceToMiddle(reached, target, shot.time)).toBeLessThanOrEqual(0.3);
  }
  expect(nearPasses).toBeGreaterThan(3);
});
