// Random levels, and an arena of any number of triangles.
import { dice } from './random.js';

const { ceil, cos, sin, sqrt } = Math;

/** A floor of hills, `cells` × `cells` squares wide. */
export function hills(cells, width, heightAt) {
  const side = cells + 1;
  const positions = new Float32Array(3 * side * side);
  const indices = new Uint32Array(6 * cells * cells);
  for (let i = 0; i < side * side; i++) {
    const [x, z] = [i % side, Math.floor(i / side)].map((place) => (place / cells - 0.5) * width);
    positions.set([x, heightAt(x, z), z], 3 * i);
  }
  for (let i = 0; i < cells * cells; i++) {
    const a = (i % cells) + side * Math.floor(i / cells);
    indices.set([a, a + side, a + 1, a + 1, a + side, a + side + 1], 6 * i);
  }
  return { type: 'mesh', positions, indices };
}

const CUBE = [
  0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7,
  1, 7, 3,
];

/** Its faces are wound outward. */
export function meshBox(center, size) {
  const positions = Float32Array.from({ length: 24 }, (_, i) => {
    const axis = i % 3;
    return center[axis] + size[axis] * (((Math.floor(i / 3) >> (2 - axis)) & 1) - 0.5);
  });
  return { type: 'mesh', positions, indices: Uint32Array.from(CUBE) };
}

export const arenaHeight = (x, z) =>
  0.6 * sin(0.21 * x) * cos(0.17 * z) + 0.15 * sin(0.9 * x + 0.6 * z);

/** One mesh, 80 m wide: hills, an outer wall, and 60 pieces of cover. */
export function arena(triangles) {
  const roll = dice(11);
  const cover = Array.from({ length: 60 }, () => ({
    center: [roll.between(-36, 36), 0, roll.between(-36, 36)],
    size: [roll.between(0.6, 5), 2 * roll.between(1.2, 4), roll.between(0.6, 5)],
  }));
  const walls = [-40, 40].flatMap((at) => [
    meshBox([at, 3, 0], [1, 10, 81]),
    meshBox([0, 3, at], [81, 10, 1]),
  ]);
  const parts = [
    hills(ceil(sqrt(triangles / 2)), 80, arenaHeight),
    ...walls,
    ...cover.map(({ center, size }) => meshBox(center, size)),
  ];
  const positions = new Float32Array(parts.reduce((sum, part) => sum + part.positions.length, 0));
  const indices = new Uint32Array(parts.reduce((sum, part) => sum + part.indices.length, 0));
  let [numbers, corners] = [0, 0];
  for (const part of parts) {
    positions.set(part.positions, numbers);
    indices.set(
      part.indices.map((index) => index + numbers / 3),
      corners,
    );
    numbers += part.positions.length;
    corners += part.indices.length;
  }
  const isOpen = (x, z) =>
    cover.every(
      ({ center, size }) =>
        Math.abs(x - center[0]) > size[0] / 2 + 0.6 || Math.abs(z - center[2]) > size[2] / 2 + 0.6,
    );
  /** A point this high above open ground. */
  const spot = (own, height) => {
    for (;;) {
      const [x, z] = [own.between(-37, 37), own.between(-37, 37)];
      if (isOpen(x, z)) return [x, arenaHeight(x, z) + height, z];
    }
  };
  return { mesh: { type: 'mesh', positions, indices }, spot };
}

const vector = (roll, size, flat) =>
  [0, 1, 2].slice(0, flat ? 2 : 3).map(() => roll.between(-size, size));

/** Each lies within about 8 of the origin, and clear of it. */
export const SHAPES = {
  box: (roll, flat) => ({
    type: 'box',
    center: aside(roll, flat),
    size: vector(roll, 1, flat).map((part) => 1.2 + part),
  }),
  'rotated box': (roll, flat) => ({
    ...SHAPES.box(roll, flat),
    rotation:
      flat || roll.chance(0.3) ? roll.between(-4, 4) : [...vector(roll, 1), roll.between(-1, 1)],
  }),
  sphere: (roll, flat) => ({
    type: 'sphere',
    center: aside(roll, flat),
    radius: roll.between(0.3, 1.8),
  }),
  polyline(roll) {
    const [x, y] = aside(roll, true);
    const points = Array.from({ length: 4 }, () => [
      x + roll.between(-1.5, 1.5),
      y + roll.between(-1.5, 1.5),
    ]);
    return { type: 'polyline', points, loop: roll.chance(0.5) };
  },
  grid(roll, flat) {
    const size = flat ? [11, 9] : [5, 3, 6];
    const cellSize = flat ? 0.25 : 0.4;
    const share = roll.pick([0.3, 0.7, 1]);
    const cells = Uint8Array.from({ length: size.reduce((a, b) => a * b) }, () =>
      roll.chance(share),
    );
    const origin = aside(roll, flat).map((part, i) => part - (size[i] * cellSize) / 2);
    return { type: 'grid', cells, size, cellSize, origin };
  },
  mesh(roll) {
    const [turn, [x, y, z]] = [roll.between(0, 6), aside(roll)];
    const positions = Float64Array.from({ length: 54 }, () => roll.between(-1.1, 1.1));
    const matrix = [
      cos(turn),
      0,
      -sin(turn),
      0,
      0,
      roll.pick([1, -1]),
      0,
      0,
      sin(turn),
      0,
      cos(turn),
      0,
      x,
      y,
      z,
      1,
    ];
    return { type: 'mesh', positions, matrix };
  },
};

function aside(roll, flat) {
  const [angle, away] = [roll.between(0, 7), roll.between(3.2, 6)];
  return [away * cos(angle), away * sin(angle), roll.between(-1.5, 1.5)].slice(0, flat ? 2 : 3);
}

/** Shapes of these kinds round the origin, in a room of boxes. */
export function randomShapes(roll, kinds, flat) {
  const material = () => ({ restitution: roll.between(0.6, 1), friction: roll.pick([0, 0.1]) });
  const depth = flat ? [] : [40];
  const room = [-9, 9].flatMap((at) => [
    { type: 'box', center: [at, 0], size: [2, 40, ...depth] },
    { type: 'box', center: [0, at], size: [40, 2, ...depth] },
  ]);
  const inside = Array.from({ length: 7 }, () => SHAPES[roll.pick(kinds)](roll, flat));
  return [...inside, ...room].map((shape) => ({ ...shape, ...material() }));
}
