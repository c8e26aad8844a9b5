import { continuous, launcher, stepped } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { faultsAmong } from './support/faults.js';
import { plantLob } from './support/lobs.js';
import { RULES } from './support/measures.js';
import { PLAIN, plant } from './support/planting.js';
import { expectAtMost, mostFailures, seeds } from './support/rates.js';
import { fly } from './support/simulator.js';
import { FORMS } from './support/targets.js';
import { distance } from './support/vectors.js';

const ORIGIN = [0, 0];
/** Without a fixed speed, one of two close hits can be lost. Measured: 3 of 8,000. */
const FAULT_RATE = 1 / 2500;

test('planted shots under quadratic drag are all found, on the right arc', () => {
  expect(faultsAmong(seeds(300).map(plantLob))).toEqual({ falseHits: [], others: [] });
});

test('every rule takes every form of target under quadratic drag', () => {
  const kinds = RULES.flatMap((rule) => FORMS.map((form) => ({ rule, form })));
  const scenes = seeds(12 * kinds.length).map((seed, i) =>
    plant(seed, { ...PLAIN, family: 'wide-quadratic', ...kinds[i % kinds.length] }),
  );
  const { falseHits, others } = faultsAmong(scenes);
  expect(falseHits).toEqual([]);
  expectAtMost(mostFailures(scenes.length, FAULT_RATE), others);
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
