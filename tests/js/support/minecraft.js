// The game's launch formulas and tick loops, with exact sines. Nothing here imports leadshot.
import { add, addScaled, distance, length, radians, scale, toList, unit } from './vectors.js';

const { cos, fround, max, min, sin, tan } = Math;

const arrow = (speed, water = 0.6) => ({ speed, gravity: 0.05, air: 0.99, water });
const thrown = (speed, gravity, offset) => ({ speed, gravity, air: 0.99, water: 0.8, offset });

export const ITEMS = {
  bow: arrow(3),
  crossbow: { ...arrow(3.15), isSteady: true },
  skeleton_arrow: { ...arrow(1.6), isSteady: true },
  trident: arrow(2.5, 0.99),
  snowball: thrown(1.5, 0.03, 0),
  egg: thrown(1.5, 0.03, 0),
  ender_pearl: thrown(1.5, 0.03, 0),
  splash_potion: thrown(0.5, 0.05, -20),
  lingering_potion: thrown(0.5, 0.05, -20),
  experience_bottle: thrown(0.7, 0.07, -20),
  llama_spit: { speed: 1.5, gravity: 0.06, air: 0.99, isSteady: true, ahead: fround(1.9) / 2 },
  wind_charge: { speed: 1.5, gravity: 0, air: 1, water: 1, belowEye: 0 },
  firework: {
    speed: 1.6,
    gravity: 0,
    air: 1,
    water: 1,
    belowEye: 0.15,
    isSteady: true,
    lastTick: 21,
  },
  fireball: { air: 0.95, water: 0.8, belowEye: 0, hasMotor: true },
  wither_skull: { air: 0.95, water: 0.8, belowEye: 0, hasMotor: true },
  fishing_bobber: { belowEye: 0, ahead: 0.3, isCast: true },
};

/** Oldest first: the last version before each change, the first after it, and the newest. */
export const VERSIONS = [
  '1.8.9',
  '1.9',
  '1.11',
  '1.20.4',
  '1.20.5',
  '1.20.6',
  '1.21',
  '1.21.1',
  '1.21.2',
  '1.21.11',
  '26.2',
];

/** `stages` act on the velocity before and after each move. */
function flyTicks(start, launch, time, { before = (v) => v, after = (v) => v }) {
  let [position, velocity] = [start, launch];
  for (let tick = 0; tick < time; tick++) {
    velocity = before(velocity, tick);
    position = addScaled(position, velocity, min(1, time - tick));
    velocity = after(velocity, tick);
  }
  return position;
}

const fallsFirst = (gravity, keep) => ({
  before: (v) => add(v, [0, -gravity, 0]),
  after: (v) => scale(v, keep),
});

export const flyTnt = (origin, velocity, time) =>
  flyTicks(toList(origin), toList(velocity), time, fallsFirst(0.04, 0.98));

/**
 * What the server adds. Through 1.20.6 that is its own velocity of the player, which walking never
 * sets, and a jump or a fall does. From 1.21 it is the last tick's change of position.
 */
function inheritedBy(shooter, since) {
  const [x, y, z] = toList(shooter.velocity);
  if (since('1.21')) return [x, shooter.onGround ? 0 : y, z];
  return [0, since('1.9') && !shooter.onGround ? (shooter.storedRise ?? y) : 0, 0];
}

/**
 * Where the projectile is `time` ticks after the shooter lets go, looking along vanilla angles. The
 * shooter's `velocity` is the last tick's change of position.
 */
export function throwItem(item, options, shooter, { yaw, pitch }, time) {
  const { version = '26.2', drawTicks = 20, water = false, blue = false } = options;
  const since = (change) => VERSIONS.indexOf(version) >= VERSIONS.indexOf(change);
  const rules = ITEMS[item];
  // From 1.21.2, a projectile learns that it is wet at the end of a tick, and not at the start.
  const isWet = (tick) => water && (tick > 0 || !since('1.21.2'));
  const keep = (tick) => fround(isWet(tick) ? rules.water : blue ? 0.73 : rules.air);
  const [y, p, offset] = [yaw, pitch, rules.offset ?? 0].map(radians);
  const heading = [-sin(y), 0, cos(y)];
  const direction = unit([heading[0] * cos(p), -sin(p + offset), heading[2] * cos(p)]);
  const height = (shooter.eyeHeight ?? 1.62) - fround(rules.belowEye ?? 0.1);
  let start = addScaled(add(toList(shooter.position), [0, height, 0]), heading, rules.ahead ?? 0);
  if (item === 'wind_charge' && since('1.20.5') && !since('1.21'))
    start = addScaled(start, direction, fround(0.8));
  if (!since('1.9') && item === 'skeleton_arrow') start = add(start, heading);
  if (!since('1.9') && (item === 'bow' || rules.offset !== undefined))
    start = addScaled(start, [-cos(y), 0, -sin(y)], fround(0.16));

  if (rules.isCast) {
    const way = add(heading, [0, max(-5, min(5, -tan(p))), 0]);
    return flyTicks(start, scale(way, 0.6 / length(way) + 0.5), time, fallsFirst(0.03, 0.92));
  }
  if (rules.hasMotor) {
    const stage = {
      [since('1.21.2') ? 'before' : 'after']: (v, tick) =>
        scale(addScaled(v, direction, 0.1), keep(tick)),
    };
    return flyTicks(start, scale(direction, since('1.21') ? 0.1 : 0), time, stage);
  }
  const gravity = [0, -(since('1.20.5') ? rules.gravity : fround(rules.gravity)), 0];
  const charge = item === 'bow' ? min(1, ((drawTicks / 20) ** 2 + drawTicks / 10) / 3) : 1;
  const launch = addScaled(
    rules.isSteady ? [0, 0, 0] : inheritedBy(shooter, since),
    direction,
    fround(rules.speed) * charge,
  );
  const movesLast = rules.offset !== undefined && since('1.21.2');
  return flyTicks(
    start,
    launch,
    time,
    movesLast
      ? { before: (v, tick) => scale(add(v, gravity), keep(tick)) }
      : { after: (v, tick) => add(scale(v, keep(tick)), gravity) },
  );
}

/** From a point to the middle of an entity that has run straight for `time` ticks. */
export function distanceToMiddle(point, { position, velocity, height }, time) {
  return distance(
    point,
    addScaled(add(toList(position), [0, height / 2, 0]), toList(velocity), time),
  );
}

/** What mineflayer sends to the server for the arguments of `bot.look`. */
export function asSent({ yaw, pitch }) {
  return { yaw: 180 - (yaw * 180) / Math.PI, pitch: (-pitch * 180) / Math.PI };
}
