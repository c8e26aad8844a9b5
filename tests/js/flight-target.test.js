import { colliding, continuous, fly, launcher, stepped } from 'leadshot';
import { flyAmong } from './support/bounces.js';
import { fly as simulate } from './support/simulator.js';
import { distance } from './support/vectors.js';

const SHELL = { origin: [80, 0, 10], velocity: [-15, 20, -1] };
const ground = (restitution) => ({ surfaces: [{ point: [0, 0], normal: [0, 1], restitution }] });
const incoming = (maxTime = 30, restitution = undefined) =>
  fly(colliding(continuous({ drag: 0.05 }), ground(restitution)), SHELL, { maxTime });
const shellAt = (time, restitution) =>
  flyAmong({ drag: 0.05 }, ground(restitution), SHELL.origin, SHELL.velocity, time).position;
const missOf = (world, shot, restitution) =>
  distance(
    simulate(world, shot.origin, shot.velocity, shot.time),
    shellAt(shot.delay + shot.time, restitution),
  );

test.each([
  { speed: 40 },
  { speed: 'min' },
  { time: 2 },
  { apex: 15 },
  { pitch: 0.6 },
  { groundSpeed: 20 },
  { impactPitch: -0.2 },
])('a shell is shot down under %j', (rule) => {
  for (const world of [{}, { quadraticDrag: 0.002 }]) {
    const shot = launcher({ ...rule, physics: continuous(world) }).aim([0, 0], incoming(), {
      delay: 0.6,
    });
    expect([shot.hit, shot.delay + shot.time <= incoming().time]).toEqual([true, true]);
    expect(missOf(world, shot)).toBeLessThan(1e-4);
  }
});

test('it is hit after a bounce too', () => {
  const flight = incoming(30, 0.6);
  const shot = launcher({ physics: stepped({ dt: 1 / 60 }), time: 5 }).aim([0, 0], flight);
  expect([shot.hit, flight.contacts[0].time < 5]).toEqual([true, true]);
  expect(missOf({ dt: 1 / 60 }, shot, 0.6)).toBeLessThan(1e-6);
});

describe('after its end it cannot be hit', () => {
  const flight = incoming();
  const gun = launcher({ speed: 40, turnRate: 0.3 });

  test('by a high arc, though the place can', () => {
    expect(gun.aimAll([0, 0], flight.position).length).toBe(2);
    const [only, ...others] = gun.aimAll([0, 0], flight);
    expect([only.time < flight.time, others]).toEqual([true, []]);
    expect(gun.aim([0, 0], flight, { arc: 'high' }).time).toBeCloseTo(only.time, 9);
  });

  test.each([
    { delay: 3.9 },
    { delay: 10 },
    { facing: [-1, 0] },
    { delay: 10, radius: 100 },
    { delay: 10, targetFloor: 0 },
  ])('with %j', (options) => {
    const shot = gun.aim([0, 0], flight, options);
    expect([shot.hit, Number.isFinite(shot.time + shot.miss + shot.speed)]).toEqual([false, true]);
    expect(gun.aimAll([0, 0], flight, options)).toEqual([]);
  });

  test('by a fixed time that is too long, or when its maxTime was short', () => {
    expect(launcher({ time: 6 }).aim([0, 0], flight).hit).toBe(false);
    expect(gun.aim([0, 0], incoming(0.5)).hit).toBe(false);
  });
});

test('a fielder runs to the catch', () => {
  const flight = incoming();
  const legs = launcher({
    physics: continuous({ gravity: [0, 0] }),
    speed: 'min',
    pitchRange: [0, 0.01],
  });
  const run = legs.aim([10, 0, 0], flight);
  expect(run.hit).toBe(true);
  expect(missOf({ gravity: [0, 0] }, run)).toBeLessThan(1e-5);
  expect(run.time / flight.time).toBeCloseTo(1, 2);
});
