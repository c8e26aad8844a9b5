// fast-check generators of legal but extreme calls and of rubbish, and the judge of their answers.
import fc from 'fast-check';
import { launcher, path, STATUS } from 'leadshot';
import { isSimulated, ORDERS, physicsOf } from './physics.js';
import { FIRST_SEED } from './rates.js';
import { fly, travelOf } from './simulator.js';
import { add, addScaled, distance, length, sub, toList } from './vectors.js';

const { abs, max, PI, sqrt } = Math;

/** FUZZ_RUNS multiplies the number of cases. */
export function holds(runs, ...property) {
  const { FUZZ_RUNS = 1 } = process.env;
  fc.assert(fc.property(...property), { numRuns: runs * FUZZ_RUNS, seed: FIRST_SEED });
}

export const between = (low, high) =>
  fc.noBias(fc.nat(2 ** 30)).map((n) => low + ((high - low) * n) / 2 ** 30);
export const mostly = (usual, rare, weight = 5) => fc.oneof({ arbitrary: usual, weight }, rare);
export const some = (fields, ...requiredKeys) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });

const extreme = fc.constantFrom(5e-324, 1e-310, 1e-160, 1e-12, 1e-6, 1, 1e6, 1e12);
export const positive = (usual) => mostly(between(usual / 100, usual), extreme);
export const size = (usual) => mostly(positive(usual), fc.constant(0));
export const signed = (usual) =>
  fc.tuple(size(usual), fc.constantFrom(1, -1)).map(([n, s]) => n * s);
export const vector = (usual) => fc.tuple(signed(usual), signed(usual), signed(usual));
const angle = mostly(between(-PI / 2, PI / 2), fc.constantFrom(0, 5e-324, PI / 2, -PI / 2));

const air = {
  gravity: vector(10),
  wind: vector(5),
  quadraticDrag: mostly(fc.constant(0), size(0.02)),
};
const world = fc.oneof(
  some({ ...air, drag: size(1) }, 'gravity'),
  some(
    {
      ...air,
      dt: mostly(between(0.01, 0.2), fc.constantFrom(1e-12, 1e-6, 1e6, 1e12)),
      keep: mostly(between(0.9, 1), fc.constantFrom(5e-324, 1e-12, 1 - 2 ** -53, 1)),
      order: fc.constantFrom(...ORDERS),
    },
    'gravity',
    'dt',
  ),
);

const rule = fc.oneof(
  { arbitrary: fc.record({ speed: positive(100) }), weight: 3 },
  fc.record({ speed: fc.constant('min') }),
  fc.record({ time: positive(5) }),
  fc.record({ apex: positive(40) }),
  fc.record({ pitch: angle }),
  fc.record({ groundSpeed: positive(50) }),
);
const arc = fc.constantFrom('low', 'high');
const settings = mostly(
  some({ arc, barrel: size(2), inherit: signed(1), turnRate: positive(5), up: vector(1) }),
  some({
    maxSpeed: positive(200),
    maxTime: positive(20),
    ceiling: size(50),
    pitchRange: fc.tuple(angle, angle).map((ends) => ends.sort((a, b) => a - b)),
  }),
  2,
);

const mover = { position: vector(50), velocity: vector(10) };
const target = fc.oneof(
  vector(50),
  some({ ...mover, acceleration: vector(3) }, 'position'),
  fc.record({ ...mover, turn: fc.oneof(signed(2), vector(2)) }),
  fc.record({
    path: fc.record({
      points: fc.array(vector(50), { minLength: 1, maxLength: 5 }),
      loop: fc.boolean(),
    }),
    distance: signed(100),
    speed: signed(10),
  }),
);

/** Plain data, in which each value by itself is legal. */
export const scenes = fc.record({
  world,
  config: fc.tuple(rule, settings).map(([first, second]) => ({ ...first, ...second })),
  from: vector(20),
  target,
  options: some({ arc, shooterVelocity: vector(10), delay: size(2), facing: vector(1) }),
});

const forces = some({
  acceleration: vector(3),
  fallGravity: positive(3),
  maxFallSpeed: positive(50),
  thrust: signed(15),
  topSpeed: positive(80),
});
const share = mostly(between(0.9, 1), fc.constantFrom(5e-324, 1e-12, 1));

/** The same, with forces beside gravity, and with the rule and the options that came with them. */
export const forceScenes = fc
  .tuple(
    scenes,
    forces,
    some({ keep: fc.tuple(share, share), impactPitch: angle }),
    some({ radius: size(3), targetFloor: signed(9) }),
  )
  .map(([scene, more, { keep, impactPitch }, options]) => {
    const { speed, time, apex, pitch, groundSpeed, ...limits } = scene.config;
    return {
      ...scene,
      world: { ...scene.world, ...more, ...(keep && scene.world.dt && { keep }) },
      config:
        pitch !== undefined && impactPitch !== undefined
          ? { ...limits, impactPitch }
          : scene.config,
      options: { ...scene.options, ...options },
    };
  });

/** The same worlds, with a target in the way of some launch. Few random targets are in reach. */
export const forceScenesInReach = fc
  .tuple(forceScenes, vector(60), positive(3), vector(10), fc.constantFrom('speed', 'min', 'time'))
  .map(([{ world, from, config, options }, launch, time, velocity, rule]) => {
    const travel = flownBriefly(world, launch, time);
    const rules = { speed: { speed: length(launch) }, min: { speed: 'min' }, time: { time } };
    return (
      travel && {
        world,
        from,
        config: { ...rules[rule], up: config.up },
        target: { position: addScaled(add(from, travel), velocity, -time), velocity },
        options: { arc: options.arc },
      }
    );
  })
  .filter((scene) => scene && length(scene.target.position) <= 1e12);

export const skills = fc.record({ hitChance: between(0, 1), radius: positive(2), seed: signed(9) });

export const rubbish = fc.oneof(
  fc.constantFrom(NaN, Infinity, -Infinity, 1.0000001e12, -1e300, -1, 0, '', '1', null, undefined),
  fc.constantFrom(true, 1n, Symbol('?'), [], [1], [1, 2, 3, 4], ['1', '2'], new Array(3), {}),
  fc.constantFrom({ x: 1 }, { length: 3 }, new Date(0), Object.create(null), Object(1), () => {}),
  fc.constantFrom(new BigInt64Array(3), new DataView(new ArrayBuffer(3)), new Float32Array(1)),
  fc.anything({ maxDepth: 1, withTypedArray: true, withBigInt: true, withNullPrototype: true }),
);

/** A deep copy of plain data, in which `change` has seen each object and array. */
export function rebuilt(value, change) {
  if (typeof value !== 'object') return value;
  const copy = Array.isArray(value) ? [] : {};
  for (const [name, part] of Object.entries(value)) copy[name] = rebuilt(part, change);
  return change(copy);
}

/** Each [owner, name] in plain data. */
const placesIn = (owner) =>
  Object.entries(owner).flatMap(([name, value]) => [
    [owner, name],
    ...(typeof value === 'object' ? placesIn(value) : []),
  ]);

/** A copy of plain data with `value` in one place. A `world` stays an object, for the tests read it. */
export function spoiled(original, choice, value) {
  const copy = rebuilt(original, (part) => part);
  const places = placesIn(copy).filter(([, name]) => name !== 'world');
  const [owner, name] = places[choice % places.length];
  owner[name] = value;
  return copy;
}

export const bowOf = ({ world, config }) => launcher({ ...config, physics: physicsOf(world) });

export function targetOf({ target }) {
  if (!target?.path?.points) return target;
  return { ...target, path: path(target.path.points, { loop: target.path.loop }) };
}

/** The result of a call, or undefined if it was refused in the way that the contract says. */
export function unlessRefused(call) {
  try {
    return call();
  } catch (error) {
    const named = /^\S.* (must |has no option |takes exactly one |needs |exclude each other)/;
    if (/^(Type|Range)Error$/.test(error.name) && named.test(error.message)) return undefined;
    throw error;
  }
}

export function expectSound(shot) {
  const { hit, status, speed, delay, time, miss, ...vectors } = shot;
  const numbers = [speed, delay, time, miss, ...Object.values(vectors).flatMap(toList)];
  const sound =
    numbers.every(Number.isFinite) &&
    STATUS.slice(0, -1).includes(status) &&
    hit === (status === 'hit') &&
    Math.min(speed, delay, time, miss) >= 0 &&
    abs(length(toList(shot.direction)) - 1) < 1e-9;
  if (!sound) throw new Error(`Not a sound Shot: ${JSON.stringify(shot)}`);
}

const MOST_STEPS = 5000;

/** How far a launch goes, or undefined if the simulator needs too many steps to tell. */
function flownBriefly(world, velocity, time) {
  const tooLong = Symbol();
  let steps = 0;
  try {
    return fly(world, [0, 0], velocity, time, () => {
      if (++steps > MOST_STEPS) throw tooLong;
    });
  } catch (error) {
    if (error !== tooLong) throw error;
  }
}

/** The speed that is lost to rounding when a step adds a fall, and maxFallSpeed takes it off again. */
function roundingInClamp(world) {
  const { gravity, acceleration = [0, 0, 0], fallGravity = 1, thrust = 0, dt = 0 } = world;
  const gain = (length(gravity) * max(1, fallGravity) + length(acceleration) + abs(thrust)) * dt;
  return world.maxFallSpeed ? 1e-15 * gain : 0;
}

/**
 * Flies a claimed hit on a target that stands, runs or accelerates, and throws if it misses. Returns
 * whether that proved the hit: a flight can have too many steps, or round by more than a hit promises.
 */
export function expectRealHit({ world, from, target, options }, shot) {
  if (!shot.hit || target.path || target.turn !== undefined) return false;
  const zero = [0, 0, 0];
  const { gravity, wind = zero, drag = 0, quadraticDrag = 0, dt } = world;
  const { position = target, velocity = zero, acceleration = zero } = target;
  const { time, delay } = shot;
  const fastest = length(toList(shot.velocity)) + length(wind) + length(gravity) * time;
  const turnInWind =
    ((drag + quadraticDrag * fastest) * length(wind)) / (world.topSpeed ?? Infinity);
  const rate = drag + quadraticDrag * fastest + sqrt(quadraticDrag * length(gravity)) + turnInWind;
  if (time > 0 && time < 1e-300) return false;
  if (time * (dt ? 1 / dt : 300 * rate) > MOST_STEPS) return false;
  const travel = flownBriefly(world, shot.velocity, time);
  if (!travel) return false;

  const at = (t) => add(position, travelOf(world, velocity, acceleration, t));
  const pivot = addScaled(from, options.shooterVelocity ?? zero, delay);
  const reach = max(1, distance(at(delay), pivot), distance(position, from), shot.speed * time);
  const end = delay + time;
  // The simulator's own rounding, over at most 5,000 steps of terms this large.
  const terms = [
    fastest * time,
    length(velocity) * end,
    length(acceleration) * end * (end + (dt ?? 0)),
  ];
  const rounding = 1e-13 * max(...terms) + 1e-15 * (length(position) + length(pivot));
  const promised = reach * (isSimulated(world) ? 1e-6 : 1e-9);
  if (roundingInClamp(world) * time > promised) return false;
  // At so slow a fall, rounding decides in each step whether fallGravity acts.
  if (dt && world.fallGravity && world.maxFallSpeed < 1e-14 * fastest) return false;
  const landing = add(toList(shot.origin), travel);
  const miss = length(sub(landing, at(end)));
  if (miss <= promised + rounding) return rounding < promised;
  throw new Error(`A false hit, which misses by ${miss}: ${JSON.stringify(shot)}`);
}
