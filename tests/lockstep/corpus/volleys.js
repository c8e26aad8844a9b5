// Launchers, and the shots that are aimed with them.

const ENGINES = 14;
const RULES = 6;
const FORMS = 4;
/** An acceleration, straight thrust, a heavy fall, thrust, keep by axis, an own step, and surfaces. */
const FORCES = 7;
/** Continuous, stepped and each engine. */
const KINDS = 2 + ENGINES;
const ARCADE = KINDS - 1;
const EXCALIBUR = KINDS - 2;
/** The extras that leadshot/lite has. */
const LITE_EXTRAS = [0, 1, 3, 4, 6, 7];
/** A whole block of the batch kernels, and a part of another. */
const SHOTS = 37;

/** A launcher, a path and the shots that are aimed with them. */
function volley({ between, chance }, { kind, rule, form, simulated, forces = 0, lite = false }) {
  const vector = (size) => [0, 1, 2].map(() => between(-size, size));
  const maybe = (share, low, high) => (chance(share) ? between(low, high) : 0);
  const dragged = kind === ARCADE ? simulated : kind !== EXCALIBUR && chance(0.6);
  const physics = {
    kind,
    gravity: [maybe(0.3, -2, 2), between(-12, -6), 0],
    wind: vector(maybe(0.3, 0, 4)),
    drag: dragged ? between(0.01, 0.3) : 0,
    quadraticDrag: simulated && !forces ? between(0.001, 0.01) : 0,
    dt: between(0.01, 0.03),
    order: Math.floor(between(0, 6)),
    forces,
  };
  const values = [between(20, 60), 0, between(1, 4), between(10, 50), between(0.4, 1.3)];
  const launcher = {
    rule,
    value: values[rule] ?? (rule === RULES ? between(-1.3, -0.6) : between(10, 40)),
    high: chance(0.3),
    barrel: maybe(0.3, 0, 2),
    inherit: between(0, 1),
    maxTime: between(10, 20),
    ceiling: maybe(0.2, 50, 60),
    maxSpeed: maybe(0.2, 60, 70),
    maxPitch: maybe(0.2, 1.3, 1.5),
    turnRate: lite ? 0 : between(1, 4),
  };
  const shots = Array.from({ length: simulated ? 2 : lite ? 6 : SHOTS }, () => ({
    from: vector(5),
    position: vector(50),
    velocity: vector(8),
    /** An acceleration or a turn. */
    change: vector(maybe(form === 0 ? 0.3 : 1, 0, 1)),
    distance: between(0, 200),
    speed: between(-10, 10),
    shooterVelocity: vector(maybe(0.3, 0, 5)),
    /** 1 to 7: delay, facing, a wall, the previous shot, skill, a radius, a floor. */
    extra: lite
      ? LITE_EXTRAS[Math.floor(between(0, 6))]
      : Math.floor(forces ? between(0, 8) : maybe(0.25, 1, 8)),
  }));
  const points = Array.from({ length: 5 }, () => vector(50));
  const loop = chance(0.5);
  const exit = !loop && chance(0.5);
  return { lite, physics, launcher, form, points, loop, exit, count: shots.length, shots };
}

/** Each physics with each rule and each form of target. */
export function volleys(random) {
  const all = [];
  for (let kind = 0; kind < KINDS; kind++) {
    for (let rule = 0; rule < RULES; rule++) {
      for (let form = 0; form < FORMS; form++) {
        const add = (simulated) => all.push(volley(random, { kind, rule, form, simulated }));
        // A fixed speed has the SIMD kernels, and so gets more.
        for (let round = 0; round < (rule === 0 && form % 2 === 0 ? 4 : 1); round++) add(false);
        if (kind < 2 || kind === ARCADE) add(true);
      }
    }
  }
  for (let forces = 1; forces <= FORCES; forces++) {
    // One more rule, impactPitch. A straight flight has no apex.
    for (let rule = 0; rule <= RULES; rule++) {
      const kind = forces === 5 || forces === 6 ? 1 : rule % 2;
      if (forces === 2 && rule === 3) continue;
      all.push(
        volley(random, { kind, rule, form: (forces + rule) % FORMS, simulated: true, forces }),
      );
    }
  }
  return all;
}

/** What leadshot/lite can aim: closed forms, with an acceleration too, and straight thrust. */
export function liteVolleys(random) {
  const physics = Array.from({ length: KINDS }, (_, kind) => ({ kind }));
  for (const forces of [1, 2]) physics.push({ kind: 0, forces }, { kind: 1, forces });
  return physics.flatMap((one, i) =>
    Array.from({ length: RULES + 1 }, (_, rule) => ({ ...one, rule, form: (i + rule) % FORMS }))
      .filter(({ forces, rule }) => !(forces === 2 && rule === 3))
      .map((shape) => volley(random, { ...shape, lite: true })),
  );
}
