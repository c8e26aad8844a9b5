// Turrets on hulls, legs, releases and controls.

export function launchers({ between, chance }) {
  const maybe = (most) => (chance(0.5) ? between(most / 4, most) : 0);
  const vector = (size) => [0, 1, 2].map(() => between(-size, size));
  return Array.from({ length: 120 }, () => ({
    dt: maybe(0.04),
    quadraticDrag: chance(0.2) ? 0.005 : 0,
    position: vector(30),
    velocity: vector(5),
    forward: vector(1),
    up: [between(-0.3, 0.3), 1, between(-0.3, 0.3)],
    turn: vector(maybe(0.4)),
    facing: vector(1),
    arc: between(1, 3),
    rate: between(0.5, 3),
    shooterVelocity: vector(10),
  }));
}
