// The controls of custom.
import { colliding, custom, fly, launcher } from 'leadshot';
import {
  CONTROLLED_GAMES,
  faultOfControlled,
  gridScores,
  plantControlled,
  plantFreeKick,
} from './support/controlled.js';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';
import { distance } from './support/vectors.js';

const dt = 1 / 60;
const physics = custom({
  dt,
  gravity: [0, 1500],
  controls: { hold: [0, 20] },
  step({ position, velocity, time, controls }) {
    if (Math.round(time / dt) >= Math.round(controls.hold)) velocity.y += 1500 * dt;
    position.x += velocity.x * dt;
    position.y += velocity.y * dt;
  },
});
const LEDGE = [230, -44];
const jumpIn = (world) => launcher({ physics: world, velocity: [300, -400], maxTime: 2 });
const jump = jumpIn(physics);
const floor = colliding(physics, { surfaces: [{ point: [0, 100], normal: [0, -1] }] });

test.each([
  ['free flight', physics],
  ['colliding', floor],
  ['a copy', { ...physics }],
])('in %s, a held jump takes 11 steps, and its flight reads them from the Shot', (_, world) => {
  const shot = jumpIn(world).aim([0, 0], LEDGE, { radius: 3 });
  expect(shot.status).toBe('hit');
  expect(Math.round(shot.controls.hold)).toBe(11);
  const ends = [
    jumpIn(world).positionAt(shot, shot.time),
    jumpIn(world).trace(shot).slice(-3),
    fly(world, shot, { maxTime: shot.time }).position,
  ];
  for (const end of ends) expect(distance(end, LEDGE)).toBeCloseTo(shot.miss, 6);
  const unheld = { ...shot, controls: { hold: 0 } };
  expect(jumpIn(world).positionAt(unheld, shot.time).y).toBeGreaterThan(100 - 1e-9);
});

test('each way to get a Shot gives its controls', () => {
  const options = { radius: 3 };
  const shot = jump.aim([0, 0], LEDGE, options);
  const search = jump.search([0, 0], LEDGE, options);
  expect(search.shot.controls.hold).toBeGreaterThanOrEqual(0);
  while (!search.run(7));
  expect(search.shot).toEqual(shot);
  const out = {};
  jump.aim([0, 0], [0, 0], { out });
  expect(out).toMatchObject({
    status: 'too-close',
    velocity: { x: 300, y: -400 },
    controls: { hold: expect.any(Number) },
  });
  expect(jump.aim([0, 0], LEDGE, { ...options, out })).toEqual(shot);
  expect(
    jump.aimAll([0, 0], LEDGE, options).map(({ controls }) => Math.round(controls.hold)),
  ).toEqual([11]);
  expect(launcher({ speed: 30 }).aim([0, 0], [9, 0])).not.toHaveProperty('controls');
});

test('accept sees them', () => {
  const shot = jump.aim([0, 0], LEDGE, {
    radius: 25,
    accept: ({ controls }) => controls.hold > 11.5,
  });
  expect(shot.status).toBe('hit');
  expect(Math.round(shot.controls.hold)).toBe(12);
});

test('previous keeps them, and spares flights', () => {
  const { bow, counter, target, options } = plantFreeKick(1);
  const first = bow.aim([0, 0], target, options);
  counter.flights = 0;
  const next = bow.aim([0, 0], [target[0], target[1], target[2] + 0.01], {
    ...options,
    previous: first,
  });
  expect(next.hit).toBe(true);
  expect(next.controls.spin).toBeCloseTo(first.controls.spin, 1);
  expect(counter.flights).toBeLessThan(20);
});

test('range is the farthest over the controls', () => {
  // After a hold of 20 and n more steps, it is 400 * (20 + n) / 60 - 25 * n * (n + 1) / 120 high.
  const steps = (31 + Math.sqrt(31 ** 2 + 4 * 640)) / 2;
  expect(jump.range()).toBeCloseTo(5 * (20 + steps), 0);
});

test.each(Object.keys(CONTROLLED_GAMES))('planted shots are found in a %s', (name) => {
  const lost = seeds(60).filter((seed) => {
    const scene = plantControlled(name, seed);
    const shot = scene.bow.aim([0, 0], scene.target, scene.options);
    if (shot.hit) expect([seed, faultOfControlled(scene, shot)]).toEqual([seed, undefined]);
    return !shot.hit;
  });
  expectAtMost(mostFailures(60, 1 / 100), lost);
});

test('a free kick curls round the wall more often than a grid with four times the flights does', () => {
  const scenes = seeds(30).map((seed) => plantFreeKick(seed, 300));
  const found = scenes.filter((scene) => {
    const shot = scene.bow.aim([0, 0], scene.target, scene.options);
    if (shot.hit) expect(faultOfControlled(scene, shot)).toBeUndefined();
    return shot.hit;
  });
  expect(found.length).toBeGreaterThanOrEqual(26);
  expect(found.length).toBeGreaterThan(scenes.filter((scene) => gridScores(scene, 1200)).length);
});

test('a Shot that is reused by a launcher without controls does not keep the old ones', () => {
  const out = jump.aim([0, 0], LEDGE, { radius: 3 });
  expect(launcher({ speed: 30 }).aim([0, 0], [20, 0], { out }).controls).toBeUndefined();
});
