// The laws of flight have no favourite direction, origin or unit, so neither may the answers.
import fc from 'fast-check';
import { launcher, path } from 'leadshot';
import { holds } from '../support/hostile.js';
import { physicsOf, upOf } from '../support/physics.js';
import { PLAIN, plant } from '../support/planting.js';
import { dice } from '../support/random.js';
import { add, addScaled, cross, distance, dot, scale, toList } from '../support/vectors.js';

const { abs, cos, max, sin } = Math;

const turned = (axis, angle) => (v) =>
  addScaled(
    addScaled(scale(v, cos(angle)), cross(axis, v), sin(angle)),
    axis,
    dot(axis, v) * (1 - cos(angle)),
  );

/** Every hit of a planted scene, seen in a frame with these axes, origin and units. */
function hitsIn({ turn = (v) => v, shift = [0, 0, 0], metre = 1, second = 1 }, planted) {
  const { world, config, from, options, target, points } = planted;
  const unitOf = (lengths, times) => metre ** lengths * second ** times;
  const vector = (v, times, lengths = 1) => scale(turn(v), unitOf(lengths, times));
  const point = (v) => add(vector(v, 0), shift);
  const converters = {
    position: point,
    path: () => path(points.map(point), { loop: true }),
    turn: (v) => vector(v, -1, 0),
  };
  const define = (names, convert) => {
    for (const name of names) converters[name] = convert;
  };
  define(['gravity', 'acceleration'], (v) => vector(v, -2));
  define(['wind', 'velocity', 'shooterVelocity'], (v) => vector(v, -1));
  define(['speed', 'groundSpeed'], (n) => (n === 'min' ? n : n * unitOf(1, -1)));
  define(['apex', 'barrel', 'distance'], (n) => n * metre);
  define(['time', 'maxTime', 'dt', 'delay'], (n) => n * second);
  define(['drag'], (n) => n / second);
  const convert = (fields) =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [name, converters[name]?.(value) ?? value]),
    );

  const physics = physicsOf(convert(world));
  const bow = launcher({ ...convert({ maxTime: 30, ...config }), physics, up: turn(upOf(world)) });
  const goal = Array.isArray(target) ? point(target) : convert(target);
  const shots = bow.aimAll(point(from), goal, convert(options));
  return { shots, second, launchOf: (shot) => vector(toList(shot.velocity), -1) };
}

function sceneOf(seed, roll) {
  const form = roll.pick(['still', 'steady', 'accelerating', 'turning', 'path']);
  const planted = plant(seed, { ...PLAIN, family: 'wide', form });
  // A path keeps its points to itself, so this one goes round places that the planted one passes.
  return { ...planted, points: [0, 2, 4, 6].map((t) => add(planted.at(t), roll.vector(1))) };
}

const frames = {
  turning: (roll) => ({ turn: turned(roll.vector(1), roll.between(0, 6)) }),
  shifting: (roll) => ({ shift: roll.vector(10 ** roll.between(0, 4)) }),
  rescaling: (roll) => ({ metre: 10 ** roll.between(-2, 3), second: 10 ** roll.between(-2, 3) }),
};

test.each(Object.keys(frames))('%s the world does the same to each hit', (kind) => {
  let compared = 0;
  holds(600, fc.noShrink(fc.noBias(fc.nat())), (seed) => {
    const roll = dice(-seed);
    const scene = sceneOf(seed, roll);
    const plain = hitsIn({}, scene).shots;
    const { shots, second, launchOf } = hitsIn(frames[kind](roll), scene);
    expect(shots.length).toBe(plain.length);
    for (const [i, shot] of plain.entries()) {
      // The least speed lies in a flat valley, so its time has half the digits.
      const tolerance = scene.rule === 'min' ? 1e-4 : 1e-6;
      const launch = launchOf(shot);
      const speed = max(distance(launch, [0, 0, 0]), shots[i].speed);
      expect(abs(shots[i].time / second - shot.time) / shot.time).toBeLessThan(tolerance);
      expect(distance(shots[i].velocity, launch) / speed).toBeLessThan(tolerance);
      compared++;
    }
  });
  expect(compared).toBeGreaterThan(400);
});
