// An input that would do nothing is refused.
import { colliding, continuous, custom, explain, fly, launcher, stepped } from 'leadshot';
import { arcade, planck } from 'leadshot/engines';

const dt = 1 / 60;
const wind = [3, 0];
const cast = () => null;
const surfaces = [{ point: [0, 0], normal: [0, 1] }];
const among = colliding(stepped({ dt }), { surfaces });

test.each([() => continuous({ wind }), () => stepped({ dt, wind, thrust: 1 })])(
  'wind with no drag is pointed to acceleration',
  (make) => {
    expect(make).toThrow(TypeError);
    expect(make).toThrow(/wind .* acceleration/);
  },
);

test('wind is taken beside a drag that is given, and in a saved Physics', () => {
  const all = [
    continuous({ wind, drag: 0 }),
    continuous({ wind, quadraticDrag: 0.1 }),
    stepped({ dt, wind, keep: 1 }),
  ];
  for (const physics of all) {
    const saved = JSON.parse(JSON.stringify(physics));
    expect(launcher({ physics: saved, speed: 9 }).physics.wind.x).toBe(3);
  }
});

test.each([
  ['damping', { ...stepped({ dt }), damping: 0.1 }],
  ['fallgravity', { ...stepped({ dt }), fallgravity: 2 }],
  ['surfaces', { ...stepped({ dt }), surfaces }],
  ['maxVelocity', { ...stepped({ dt }), maxVelocity: [5, 5] }],
  ['maxFlights', { ...stepped({ dt }), maxFlights: 9 }],
  ['order', { ...continuous(), order: 'move-drag-gravity' }],
  ['order', { ...custom({ dt, step: () => {} }), order: 'move-drag-gravity' }],
  ['damp', { ...planck(), step: { ...planck().step, damp: 1 } }],
  ['limit', { ...planck(), speedCap: { ...planck().speedCap, limit: 1 } }],
  ['x', { ...arcade({ damping: 9 }), axisDrag: { ...arcade({ damping: 9 }).axisDrag, x: 1 } }],
  ['bounces', { ...among, collisions: { ...among.collisions, bounces: 1 } }],
])('a Physics with %s is refused wherever it is taken', (name, physics) => {
  const calls = [
    () => launcher({ physics, time: 1 }),
    () => fly(physics, { origin: [0, 1], velocity: [1, 1] }, { maxTime: 1 }),
    () => colliding(physics, { surfaces }),
    () => explain(physics, {}),
  ];
  for (const call of calls) {
    expect(call).toThrow(TypeError);
    expect(call).toThrow(name);
  }
});

test('a radius needs surfaces', () => {
  const make = (room) => () => colliding(continuous(), { cast, radius: 0.5, ...room });
  expect(make()).toThrow(TypeError);
  expect(make({ surfaces: [] })).toThrow('radius');
  expect(make({ surfaces })().collisions.radius).toBe(0.5);
});
