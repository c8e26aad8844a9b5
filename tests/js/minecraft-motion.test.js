// Shooters and targets that real prismarine-physics moves.
import { inMotion, minecraft } from 'leadshot/minecraft';
import { throwItem, VERSIONS } from './support/minecraft.js';
import { GROUND, walker } from './support/prismarine.js';
import { dice } from './support/random.js';
import { add, distance, toList } from './support/vectors.js';

const START = [0.5, GROUND, 0.5];
const middleAfter = (player, time) => add(player.feetAfter(time), [0, 0.9, 0]);

describe('inMotion gives the distance moved in the last tick', () => {
  test.each([
    ['at rest', {}],
    ['in a walk', { forward: true }],
    ['in a sprint', { forward: true, sprint: true }],
  ])('%s, and through a jump', (_, keys) => {
    const player = walker(START, { yaw: 0.7, ticks: 30, ...keys });
    // The tick of the landing has the friction of the air, which nothing shows.
    for (let tick = 0; tick < 12; tick++) {
      const [own, seen] = [player.entity, player.asSeen()].map(inMotion);
      expect(distance(own.velocity, player.moved)).toBeLessThan(1e-7);
      expect(distance(seen.velocity, player.moved)).toBeLessThan(4e-4);
      expect([own.onGround, seen.onGround, own.height]).toEqual([
        player.entity.onGround,
        player.entity.onGround,
        1.8,
      ]);
      player.keys.jump = tick === 0;
      player.tick();
    }
  });

  test('and names a bad field', () => {
    expect(() => inMotion({ position: [Number.NaN, 0, 0] })).toThrow('entity.position');
    expect(() => inMotion(null)).toThrow('entity');
  });
});

describe.each(VERSIONS)('in %s', (version) => {
  test.each([
    ['walks', 0],
    ['has just jumped', 1],
    ['is in the air', 9],
  ])('a bot that %s hits a walker', (_, airTicks) => {
    for (const [item, away] of [
      ['bow', 30],
      ['ender_pearl', 25],
    ]) {
      const bot = walker(START, { yaw: 0.3, forward: true, ticks: 30 });
      bot.keys.jump = true;
      bot.feetAfter(airTicks);
      const zombie = walker([away, GROUND, 4], { yaw: 2.5, forward: true, ticks: 30 });
      const weapon = minecraft(item, { version });
      const shot = weapon.aimAt(inMotion(bot.entity), inMotion(zombie.entity));
      const reached = throwItem(
        item,
        { version },
        bot.asShooter(),
        weapon.vanilla(shot),
        shot.time,
      );
      expect(shot.hit).toBe(true);
      expect(distance(reached, middleAfter(zombie, shot.time))).toBeLessThan(1e-5);
    }
  });
});

test("through 1.20.6 a shooter's walk moves the spawn point, and adds nothing", () => {
  const bow = minecraft('bow', { version: '1.20.4' });
  const target = { position: [30, 64, 0], height: 2 };
  for (const onGround of [true, false]) {
    const shot = bow.aimAt({ position: [0, 64, 0], velocity: [0, 0.3, 0.2], onGround }, target, {
      delay: 5,
    });
    expect(shot.origin.z).toBeCloseTo(1, 12);
    expect(shot.velocity.z).toBeCloseTo(shot.direction.z * shot.speed, 12);
  }
});

describe('with targetFloor', () => {
  const bot = walker(START, { ticks: 5 });
  const bow = minecraft('bow');
  function missAt(player, target, options) {
    const shot = bow.aimAt(inMotion(bot.entity), target, options);
    expect(shot.hit).toBe(true);
    const arrow = throwItem('bow', {}, bot.asShooter(), bow.vanilla(shot), shot.time);
    return distance(arrow, middleAfter(player, shot.delay + shot.time));
  }
  function jumper(away, airTicks) {
    const player = walker([away, GROUND, 0], { ticks: 5 });
    player.keys.jump = true;
    player.tick();
    player.keys.jump = false;
    player.feetAfter(airTicks - 1);
    return player;
  }

  test.each([6, 15, 30])(
    'a player who jumps %i blocks away is hit, in the air or after landing',
    (away) => {
      for (let airTicks = 1; airTicks < 14; airTicks++) {
        const player = jumper(away, airTicks);
        expect(
          missAt(player, inMotion(player.entity), { targetFloor: GROUND, delay: airTicks % 2 }),
        ).toBeLessThan(1e-6);
      }
    },
  );

  test.each([
    ['stands', {}],
    ['walks', { forward: true }],
    ['sprints', { forward: true, sprint: true }],
  ])('or without it, a player who %s is hit from each tick of a jump', (_, keys) => {
    for (let airTicks = 1; airTicks < 12; airTicks++) {
      const player = walker([30, GROUND, 0], { yaw: 0.4, ticks: 40, ...keys });
      player.keys.jump = true;
      player.tick();
      player.keys.jump = false;
      player.feetAfter(airTicks - 1);
      expect(missAt(player, inMotion(player.entity))).toBeLessThan(1e-5);
    }
  });

  test('a plain velocity is the move of the coming tick', () => {
    const player = walker([12, GROUND + 20, 0], { velocity: [0, 0.42, 0] });
    const target = { position: [12, GROUND + 20, 0], velocity: [0, 0.42, 0], height: 1.8 };
    expect(missAt(player, target, { targetFloor: GROUND, arc: 'low' })).toBeLessThan(1e-6);
  });

  test('a target that stands above it, or never rises to it, keeps its height', () => {
    const stands = { position: [20, 70, 0], height: 2, onGround: true };
    const hops = { position: [60, 60, 0], velocity: [0, 0.42, 0], height: 2 };
    expect(
      [stands, hops].map(
        (target) => bow.aimAt(bot.entity, target, { targetFloor: GROUND }).impact.y,
      ),
    ).toEqual([71, 61]);
    expect(() => bow.aimAt(bot.entity, hops, { targetFloor: '64' })).toThrow('options.targetFloor');
  });
});

test('a launch pad lands a player within 0.1 blocks, and mostly exactly', () => {
  const misses = Array.from({ length: 200 }, (_, seed) => {
    const { between, pick } = dice(seed);
    const from = [0.5, GROUND + 20, 0.5];
    const goal = add(from, [between(-25, 25), between(-15, 3), between(-25, 25)]);
    const rule = pick([{ apex: between(4, 15) }, { time: between(10, 40) }, { speed: 'min' }]);
    const shot = minecraft('player', rule).aim(from, goal);
    expect(shot.hit).toBe(true);
    return distance(walker(from, { velocity: toList(shot.velocity) }).feetAfter(shot.time), goal);
  }).sort((a, b) => a - b);

  // The game zeroes a part of the velocity that is under 0.003, and the solver does not.
  expect(misses.at(-1)).toBeLessThan(0.1);
  expect(misses[100]).toBeLessThan(1e-5);
});

test('a fireball that starts from rest can be aimed at a target that jumps', () => {
  const target = { position: [-3, 68, 7], velocity: [-0.19, 0.16, 0.1], height: 1.8 };
  const shot = minecraft('fireball', { version: '1.20.4' }).aimAt(
    { position: [0, 65, 0] },
    target,
    { targetFloor: 63 },
  );
  expect(shot).toMatchObject({ hit: true, impact: { y: expect.closeTo(63.9, 6) } });
});
