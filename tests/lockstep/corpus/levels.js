// Levels with a shape of each kind, and shots in them.

const many = (length, make) => Array.from({ length }, (_, i) => make(i));

export function levels({ between, chance }) {
  const maybe = (most) => (chance(0.5) ? between(most / 4, most) : 0);
  const place = () => [between(2, 12), between(0, 5), between(-2, 2)];
  return many(60, () => ({
    restitution: between(0.2, 0.7),
    friction: maybe(0.4),
    center: place(),
    rotation: many(4, () => between(-1, 1)),
    ball: place(),
    drift: [between(-1, 1), 0, between(-1, 1)],
    points: many(3, (i) => [14 + i * between(0, 1), 4 * i - 1, 0]),
    cells: many(48, (i) => Number(i < 24 || chance(0.2))),
    positions: many(12, place),
    dt: maybe(0.04),
    quadraticDrag: maybe(0.02),
    radius: maybe(0.3),
    velocity: [between(3, 12), between(0, 8), between(-1, 1)],
    target: place(),
  }));
}
