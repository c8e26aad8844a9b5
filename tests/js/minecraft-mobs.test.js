// Mobs as mineflayer shows them, aimed at by the first snippet of the docs.
import { tracker } from 'leadshot';
import { inMotion, minecraft } from 'leadshot/minecraft';
import { throwItem } from './support/minecraft.js';
import { mob, READINGS } from './support/mobs.js';
import { GROUND, walker } from './support/prismarine.js';
import { distance } from './support/vectors.js';

const bot = walker([0.5, GROUND, 0.5], { ticks: 5 });
const bow = minecraft('bow');
const AWAY = [28, GROUND, 9];
const ALOFT = [28, GROUND + 12, 9];
const ACROSS = [-0.6, 0, 0.8];
/** A server rounds a velocity by up to 1/8000, and a walk is 1.8 times that, for 11 ticks. */
const ROUNDING = 0.005;

describe.each(Object.keys(READINGS))('with velocities as mineflayer has them %s', (reading) => {
  const aimAt = (target, options) =>
    bow.aimAt(inMotion(bot.entity), inMotion(target.asSeen(reading)), options);
  function missOf(target, options) {
    const shot = aimAt(target, options);
    expect(shot.status).toBe('hit');
    const arrow = throwItem('bow', {}, bot.asShooter(), bow.vanilla(shot), shot.time);
    return distance(arrow, target.future(shot.time)(shot.time));
  }
  const ticked = (ticks, target) => {
    for (let tick = 0; tick < ticks; tick++) target.tick();
    return target;
  };

  test.each(['zombie', 'chicken', 'blaze', 'parrot'])(
    'a %s that stands or walks is hit',
    (name) => {
      for (const speed of [0, 0.23])
        expect(missOf(mob(name, AWAY, { speed, heading: ACROSS }))).toBeLessThan(ROUNDING);
    },
  );

  test.each([
    ['zombie', 0, 11],
    ['zombie', 0.23, 11],
    ['cow', 0.4, 11],
    // These soon sink at a steady speed, which does not tell for how long they have.
    ['chicken', 0.25, 10],
    ['blaze', 0.23, 10],
  ])('a %s with speed %f is hit from each of the first %i ticks of a jump', (name, speed, last) => {
    for (const start of [AWAY, [8, GROUND, 2]]) {
      for (let ticks = 1; ticks <= last; ticks++) {
        const jumper = mob(name, start, { speed, heading: ACROSS });
        jumper.jump();
        expect(missOf(ticked(ticks, jumper))).toBeLessThan(ROUNDING);
      }
    }
  });

  test('a zombie that an arrow has knocked back is hit again', () => {
    for (let ticks = 0; ticks < 10; ticks++) {
      const zombie = mob('zombie', AWAY);
      zombie.knock(ACROSS);
      expect(missOf(ticked(ticks, zombie))).toBeLessThan(ROUNDING);
    }
  });

  test('a zombie that has walked off a ledge is hit only if its floor is given', () => {
    for (const drop of [3, 30]) {
      const zombie = mob('zombie', ALOFT, { speed: 0.23, heading: ACROSS });
      zombie.dropFloor(drop);
      ticked(3, zombie);
      expect(aimAt(zombie)).toMatchObject({ hit: false, status: 'unresolved' });
      const floor = ALOFT[1] - drop;
      expect(aimAt(zombie, { targetFloor: [5, floor, 7] })).toEqual(
        aimAt(zombie, { targetFloor: floor }),
      );
      expect(missOf(zombie, { targetFloor: floor })).toBeLessThan(ROUNDING);
    }
  });

  test.each('phantom ghast happy_ghast allay bee vex parrot cow guardian cod squid'.split(' '))(
    'a %s without gravity is hit, whether it hovers, climbs or sinks',
    (name) => {
      // These two keep 0.98 of a climb, so a weaker lift is as fast.
      const lift = name === 'vex' || name === 'cow' ? 0.002 : 0.01;
      for (const options of [{}, { targetFloor: GROUND }]) {
        for (const thrust of [
          [0, 0, 0],
          [0, 0, 0.03],
          [-0.01, lift, 0.02],
          [0.01, -lift, -0.02],
        ]) {
          const flier = mob(name, ALOFT, { floor: GROUND, thrust });
          expect(missOf(flier, options)).toBeLessThan(ROUNDING);
        }
      }
    },
  );

  test('a phantom that dives flies on along its floor', () => {
    const thrust = [0, -0.03, 0.02];
    const phantom = mob('phantom', [28, GROUND + 1, 9], { floor: GROUND, thrust });
    expect(missOf(phantom, { targetFloor: GROUND })).toBeLessThan(ROUNDING);
  });
});

test('the slowest velocities that a server can send are not taken for divided ones', () => {
  for (const x of [1 / 8000, 1 / 16383]) {
    const { velocity } = inMotion({ name: 'squid', position: AWAY, velocity: [x, 0, 0] });
    expect(velocity).toEqual({ x, y: 0, z: 0 });
  }
});

test('a target that is said to be in the air falls, unless it is flying', () => {
  const jumper = { position: AWAY, velocity: [0, 0.42, 0], height: 2, onGround: false };
  const far = { ...jumper, position: [50, GROUND, 0] };
  expect(bow.aimAt(bot.entity, far).impact.y).toBe(GROUND + 1);
  for (const options of [{}, { targetFloor: GROUND }]) {
    const { impact, time } = bow.aimAt(bot.entity, { ...jumper, flying: true }, options);
    expect(impact.y).toBeCloseTo(GROUND + 1 + 0.42 * time, 9);
  }
});

test.each([
  { type: 'player', name: 'player', uuid: 'of another' },
  { type: 'ambient', name: 'bat' },
  { type: 'hostile', name: 'wither' },
  { type: 'mob', name: 'WitherBoss' },
  { type: 'mob', name: 'ender_dragon' },
  { type: 'other', name: 'minecart', velocity: [0.2, 0, 0] },
])('the velocity of a $name is refused, for a line that hits it', (kind) => {
  const entity = { position: AWAY, velocity: [0, 0, 0], height: 1, onGround: true, ...kind };
  expect(() => inMotion(entity)).toThrow(TypeError);
  expect(() => inMotion(entity)).toThrow('{ ...track.at(tick), height: entity.height }');

  const placeAt = (tick) => [28, GROUND + 0.1 * tick, 0.2 * tick];
  const track = tracker();
  for (let tick = 0; tick <= 9; tick++) track.add(tick, placeAt(tick));
  const shot = bow.aimAt(inMotion(bot.entity), { ...track.at(9), height: entity.height });
  const [x, y, z] = throwItem('bow', {}, bot.asShooter(), bow.vanilla(shot), shot.time);
  expect(distance([x, y - 0.5, z], placeAt(9 + shot.time))).toBeLessThan(1e-6);
});

test('the bot itself and a crystal that stands still are read', () => {
  const own = { ...bot.entity, type: 'player', name: 'player', uuid: 'its own' };
  const crystal = { type: 'other', name: 'end_crystal', position: ALOFT, velocity: [0, 0, 0] };
  for (const entity of [own, crystal])
    expect(inMotion(entity).velocity).toEqual({ x: 0, y: 0, z: 0 });
});

test.each([
  ['name', 7],
  ['flying', 'yes'],
])('a bad %s is refused', (field, value) => {
  const target = { position: AWAY, height: 2, [field]: value };
  expect(() => inMotion(target)).toThrow(`entity.${field}`);
  expect(() => bow.aimAt(bot.entity, target)).toThrow(`target.${field}`);
});
