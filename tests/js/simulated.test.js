import { continuous, launcher, stepped } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { lobFault } from './support/lobs.js';
import { FORMS, faultsOf, plant, RULES } from './support/planting.js';
import { dice } from './support/random.js';
import { fly } from './support/simulator.js';
import { distance } from './support/vectors.js';

const ORIGIN = [0, 0];

test('planted shots under quadratic drag are all found, on the right arc', () => {
  expect(Array.from({ length: 300 }, (_, i) => lobFault(i + 1)).filter(Boolean)).toEqual([]);
});

test.each([2870, 3507, 4128, 6867, 7308, 9438])(
  'lob %i has two close hits at the edge of its reach, far below, and both are found',
  (seed) => expect(lobFault(seed)).toBeUndefined(),
);

test.each(RULES)('the %s rule takes every form of target under quadratic drag', (rule) => {
  const faults = FORMS.flatMap((form) =>
    [1, 2, 3, 4, 5, 6].flatMap((seed) =>
      faultsOf(plant(dice(seed), { rule, form, quadratic: true })),
    ),
  );
  expect(faults).toEqual([]);
});

test.each([
  ['a low apex over a path', 2, 'apex', 'path'],
  ['a small apex in steps', 60, 'apex', 'path'],
  ['the least speed where only a tiny drag sets the scale', 30, 'min', 'still'],
])('%s is found', (_, seed, rule, form) => {
  expect(faultsOf(plant(dice(seed), { rule, form, quadratic: true }))).toEqual([]);
});

test('a hit that only touches the edge of range, on a step, is found', () => {
  const physics = arcade({ gravity: [0, 300], damping: [108.70166311506182, 0] });
  const bow = launcher({ physics, speed: 350.2125825965777 });
  expect(bow.aim(ORIGIN, [148.91963901791317, -135.03807633062752]).time).toBeCloseTo(67 / 60, 3);
});

test('the edge of range under quadratic drag is where the best flight lands', () => {
  const world = { quadraticDrag: 0.01 };
  const bow = launcher({ speed: 60, physics: continuous(world) });
  const range = bow.range();
  const last = bow.aim(ORIGIN, [range, 0]);
  expect(distance(fly(world, ORIGIN, last.velocity, last.time), [range, 0])).toBeLessThan(
    1e-6 * range,
  );
  const beyond = bow.aim(ORIGIN, [range * 1.001, 0]);
  expect(beyond).toMatchObject({ status: 'out-of-range', speed: 60 });
  for (let pitch = 0.3; pitch < 1; pitch += 0.02) {
    let reach = 0;
    fly(world, ORIGIN, [60 * Math.cos(pitch), 60 * Math.sin(pitch)], 8, ([x, y]) => {
      if (y >= 0) reach = x;
    });
    expect(reach).toBeLessThan(range);
  }
});

test('where a faster shot can fall shorter, a miss is unresolved and not out of range', () => {
  const physics = stepped({ dt: 0.5, quadraticDrag: 0.02 });
  expect(launcher({ speed: 80, physics }).aim(ORIGIN, [500, 0]).status).toBe('unresolved');
});
