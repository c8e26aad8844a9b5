// Cases for what stands beside the launcher: recordings, slides, tracker, Minecraft and the classic methods.

const ITEMS = 18;
const BOBBER = 15;
/** The items before this one all fly under water. */
const LLAMA_SPIT = 10;
const VERSIONS = [
  [1, 8, 9],
  [1, 12, 2],
  [1, 20, 4],
  [1, 21, 1],
  [1, 21, 4],
  [26, 1, 0],
];

const many = (length, make) => Array.from({ length }, (_, i) => make(i));
const vectors =
  ({ between }) =>
  (size) =>
    many(3, () => between(-size, size));

/** Half of them are rounded to single precision, and a third lag by a step. */
export function recordings(random) {
  const { between } = random;
  return many(60, (i) => {
    const [dt, keep] = [between(0.01, 0.05), between(0.97, 1)];
    const gravity = [0, between(-20, -5), 0];
    const velocity = [between(5, 20), between(0, 20), between(-9, 9)];
    let [at, moving] = [vectors(random)(5), velocity];
    const positions = many(30, (step) => {
      if (step > (i % 3 === 0 ? 1 : 0)) {
        moving = moving.map((part, axis) => (part + gravity[axis] * dt) * keep);
        at = at.map((part, axis) => part + moving[axis] * dt);
      }
      return i % 2 ? at.map(Math.fround) : at;
    });
    return { gravity, dt, velocity, count: positions.length, positions };
  });
}

/** Throws whose hops die out, on a slope before a wall. */
export function slides({ between, chance }) {
  const maybe = (most) => (chance(0.5) ? between(most / 4, most) : 0);
  return many(80, () => ({
    dt: maybe(0.04),
    quadraticDrag: maybe(0.02),
    normal: [-maybe(0.2), 1, maybe(0.1)],
    restitution: maybe(0.6),
    friction: maybe(0.1),
    velocity: [between(1, 9), between(-3, 3), between(-1, 1)],
  }));
}

/** With jitter, noise, turns, stops and teleports. */
export function tracks(random) {
  const { between, chance } = random;
  const vector = vectors(random);
  return many(40, (i) => {
    let [time, at, velocity] = [between(0, 100), vector(50), vector(8)];
    const heard = many(40, () => {
      const dt = between(0.03, 0.07);
      if (chance(0.1)) velocity = vector(chance(0.3) ? 0 : 8);
      at = chance(0.03) ? vector(50) : at.map((part, axis) => part + velocity[axis] * dt);
      time += dt;
      const noise = vector(i % 2 ? 0.05 : 0);
      return {
        time: time + between(0, 0.02),
        position: at.map((part, axis) => part + noise[axis]),
      };
    });
    return { samples: Math.floor(between(2, 33)), count: heard.length, heard };
  });
}

/** Each item in each version that has its rules. */
export function encounters(random) {
  const { between, chance } = random;
  const vector = vectors(random);
  const entity = (reach) => ({
    position: [between(-reach, reach), between(64, 68), between(-reach, reach)],
    velocity: vector(0.2),
    onGround: chance(0.6),
  });
  return many(4 * ITEMS, (i) => i % ITEMS).flatMap((item) =>
    VERSIONS.slice(item === BOBBER ? 1 : 0).map((version) => ({
      item,
      version,
      drawTicks: Math.floor(between(8, 25)),
      water: item < LLAMA_SPIT && chance(0.25),
      shooter: entity(2),
      target: entity(15),
      floor: chance(0.3) ? 63 : 0,
    })),
  );
}

export function classics(random) {
  const { between, chance } = random;
  const vector = vectors(random);
  return many(300, () => ({
    pitch: {
      distance: between(1, 90),
      height: between(-20, 20),
      speed: between(1, 3),
      drag: between(0, 0.02),
      gravity: between(0.02, 0.06),
    },
    lead: {
      from: vector(5),
      target: vector(50),
      gravity: [0, between(-12, -6), 0],
      speed: between(15, 50),
      high: chance(0.5),
      velocity: vector(8),
    },
  }));
}
