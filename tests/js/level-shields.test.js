// What a thin floor or wall shields, and slides that must stay on the ground.
import { colliding, continuous, fly, launcher } from 'leadshot';
import { level } from 'leadshot/level';
import { dice } from './support/random.js';

const FLOORS = {
  triangle: { type: 'mesh', positions: Float32Array.of(-99, 4, -99, -99, 4, 99, 99, 4, 0) },
  line: {
    type: 'polyline',
    points: [
      [-99, 4],
      [99, 4],
    ],
  },
};
const SHAPES = { crate: { extent: [0.5, 1, 0.5] }, capsule: { extent: [0, 0.5, 0], radius: 0.5 } };

describe.each(Object.entries(FLOORS))('what stands on a %s', (_, shape) => {
  const floor = level([shape]);
  const gunWith = (radius) =>
    launcher({ physics: colliding(continuous(), { level: floor, radius }), speed: 30, maxTime: 3 });

  test.each(Object.entries(SHAPES))('is hit from above, and not from below: a %s', (_, size) => {
    for (const gap of [0, 1e-7, 1e-5]) {
      const hitsFrom = (y) =>
        [
          [launcher({ speed: 30 }), { blocked: floor }],
          [gunWith(0), {}],
          [gunWith(0), { blast: 2 }],
          [gunWith(0.1), { blast: 2 }],
        ].map(([gun, options]) => gun.aim([0, y, 0], [8, 5 + gap, 0], { ...size, ...options }).hit);
      expect(hitsFrom(1)).toEqual([false, false, false, false]);
      expect(hitsFrom(7)).toEqual([true, true, true, true]);
    }
  });

  test('has its feet splashed from above alone', () => {
    const hitFrom = (y) => gunWith(0.1).aim([0, y, 0], [8, 4, 0], { blast: 2 }).hit;
    expect([hitFrom(1), hitFrom(7)]).toEqual([false, true]);
  });
});

test.each([0, 5e4, 1e6])('a wall at x = %f shields from a blast', (x) => {
  const wall = level([{ type: 'box', center: [x + 10, 0, 0], size: [0.2, 500, 500] }]);
  const gun = launcher({
    physics: colliding(continuous(), { level: wall }),
    speed: 20,
    maxTime: 3,
  });
  for (const behind of [0.15, 0.5, 1.8])
    expect(gun.aim([x, 1.5, 0], [x + 10 + behind, 0.9, 0], { blast: 2 }).hit).toBe(false);
});

test.each([
  ['whole', Math.round],
  ['any', (height) => height],
])('a slide in continuous stays on hills of %s heights', (_, shaped) => {
  const { between } = dice(3);
  const side = 9;
  for (let scene = 0; scene < 400; scene++) {
    const heights = Array.from({ length: side * side }, () => shaped(between(0, 2)));
    const points = heights.flatMap((y, i) => [2 * (i % side), y, 2 * Math.floor(i / side)]);
    const corners = heights.flatMap((_, i) =>
      i % side < side - 1 && i < side * (side - 1)
        ? [i, i + side, i + 1, i + 1, i + side, i + side + 1]
        : [],
    );
    const groundAt = ({ x, z }) => {
      const [u, v] = [(x / 2) % 1, (z / 2) % 1];
      const i = Math.floor(x / 2) + side * Math.floor(z / 2);
      const [a, b, c, d] = [0, 1, side, side + 1].map((step) => heights[i + step]);
      return u + v <= 1 ? a + u * (b - a) + v * (c - a) : d + (1 - u) * (c - d) + (1 - v) * (b - d);
    };
    const mesh = { positions: Float64Array.from(points), indices: Uint16Array.from(corners) };
    const physics = colliding(continuous({ drag: scene % 2 ? 0.5 : 0 }), {
      level: level([{ type: 'mesh', ...mesh, restitution: 0 }]),
      radius: [0, 0.1, 0.5][scene % 3],
    });
    const part = (low, high) => shaped(between(low, high));
    const launch = {
      origin: [part(6, 10), 3, part(6, 10)],
      velocity: [part(-2, 2), 0, part(-2, 2)],
    };
    const flight = fly(physics, launch, { maxTime: 4 });
    let least = Infinity;
    for (let time = 0; time <= 4; time += 0.02) {
      const place = flight.positionAt(time);
      if (Math.max(Math.abs(place.x - 8), Math.abs(place.z - 8)) > 7.4) break;
      least = Math.min(least, place.y - groundAt(place));
    }
    expect([scene, least > -1e-6]).toEqual([scene, true]);
  }
});
