// From 1.21.2 on, the first tick under water has the air's drag.
import { colliding, continuous, fly, launcher } from 'leadshot';
import { inMotion, minecraft } from 'leadshot/minecraft';
import { ITEMS, throwItem } from './support/minecraft.js';
import { GROUND, walker } from './support/prismarine.js';
import { add, addScaled, distance, scale, sub, toList } from './support/vectors.js';

const SHOOTER = { position: [0, 64, 0], velocity: [0, 0, 0], onGround: true };
const WET = { water: true };
const LOOK = { yaw: 30, pitch: -25 };

describe.each(Object.keys(ITEMS).filter((item) => ITEMS[item].water))('%s', (item) => {
  const weapon = minecraft(item, WET);
  const at = (time) => throwItem(item, WET, SHOOTER, LOOK, time);

  test.each([0.5, 1, 1.5, 7])('is aimed at a point that it passes after %f ticks', (time) => {
    const shot = weapon.aim(at(0), at(time));
    const { yaw, pitch } = weapon.vanilla(shot);
    expect([shot.time, yaw, pitch]).toEqual([time, 30, -25].map((n) => expect.closeTo(n, 5)));
  });

  test('flies as in the game in positionAt, trace and fly, also from a saved Physics', () => {
    const shot = weapon.aim(at(0), at(7));
    const flight = fly(JSON.parse(JSON.stringify(weapon.physics)), shot, { maxTime: 20 });
    const points = weapon.trace({ ...shot, time: 20 }, { segments: 40 });
    for (let half = 0; half <= 40; half++) {
      const time = half / 2;
      const traced = points.slice(3 * half, 3 * half + 3);
      for (const point of [weapon.positionAt(shot, time), traced, flight.positionAt(time)])
        expect(distance(point, at(time))).toBeLessThan(1e-7);
    }
  });
});

test.each([
  ['1.21.1', 7.4],
  ['1.21.2', 10.33],
])('in %s a bow reaches %f blocks', (version, reach) => {
  const options = { version, water: true };
  let farthest = 0;
  for (let pitch = 0; pitch > -20; pitch -= 0.005) {
    const at = (time) => throwItem('bow', options, SHOOTER, { yaw: 0, pitch }, time);
    let [early, late] = [1, 100];
    while (late - early > 1e-7) {
      const middle = (early + late) / 2;
      if (at(middle)[1] > at(0)[1]) early = middle;
      else late = middle;
    }
    farthest = Math.max(farthest, at(late)[2]);
  }
  expect(farthest).toBeCloseTo(reach, 2);
  expect(minecraft('bow', options).range()).toBeCloseTo(farthest, 4);
});

describe('firstKeep', () => {
  const { physics } = minecraft('bow', WET);
  const [first, later] = [0.99, 0.6].map(Math.fround);

  test.each([
    ['a current', { wind: [0.1, 0, -0.2] }],
    ['quadratic drag', { quadraticDrag: 0.05 }],
  ])('acts beside %s', (_, more) => {
    const { wind = [0, 0, 0], quadraticDrag = 0 } = more;
    const sling = launcher({ physics: { ...physics, ...more }, time: 9 });
    const shot = sling.aim([0, 0, 0], [7, 1, 2]);
    const flight = fly(sling.physics, shot, { maxTime: 9 });
    let [position, velocity] = [[0, 0, 0], toList(shot.velocity)];
    for (let tick = 0; tick < 9; tick++) {
      position = add(position, velocity);
      const air = sub(velocity, wind);
      const keep = (tick ? later : first) * (1 - quadraticDrag * Math.hypot(...air));
      velocity = add(addScaled(wind, air, keep), [0, -0.05, 0]);
      expect(distance(flight.positionAt(tick + 1), position)).toBeLessThan(1e-9);
      if (tick < 8) expect(distance(flight.velocityAt(tick + 1), velocity)).toBeLessThan(1e-9);
    }
    expect(distance(position, [7, 1, 2])).toBeLessThan(1e-6);
  });

  test.each([1, 4, 8])('acts once in a flight that bounces after %f blocks', (x) => {
    const wall = { point: [x, 0, 0], normal: [-1, 0, 0], restitution: 1 };
    const launch = { origin: [0, 0, 0], velocity: [3, 0, 0] };
    const flight = fly(colliding(physics, { surfaces: [wall] }), launch, { maxTime: 60 });
    expect(flight.positionAt(60).x).toBeCloseTo(2 * x - 3 - (3 * first) / (1 - later), 9);
  });

  test('is refused outside steps, and outside (0, 1]', () => {
    const use = (given) => () => launcher({ physics: given, speed: 1 });
    expect(use({ ...continuous(), firstKeep: 0.5 })).toThrow('physics.firstKeep');
    for (const firstKeep of [0, 2])
      expect(use({ ...physics, firstKeep })).toThrow('physics.firstKeep');
  });
});

test.each([
  ['stands on the bottom', GROUND, {}],
  ['wades', GROUND, { forward: true }],
  ['sinks', GROUND + 20, {}],
  ['swims up', GROUND, { forward: true, jump: true }],
])('a bot that %s hits a point under water', (_, y, keys) => {
  const bot = walker([0.5, y, 0.5], { yaw: 1, ticks: 30, underWater: true, ...keys });
  const bow = minecraft('bow', WET);
  const position = add(toList(bot.entity.position), scale([1, 0, 0], 8));
  const shot = bow.aimAt(inMotion(bot.entity), { position, height: 2 });
  const arrow = throwItem('bow', WET, bot.asShooter(), bow.vanilla(shot), shot.time);
  expect(distance(arrow, add(position, [0, 1, 0]))).toBeLessThan(1e-6);
});
