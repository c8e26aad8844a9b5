// Seeded batches and crowds, and what single aims make of them.
import { launcher, path, STATUS } from 'leadshot';
import { physicsOf } from './physics.js';
import { distance } from './vectors.js';
import { worldIn } from './worlds.js';

/** In a world of this family, with any rule and some limits. */
export function launcherIn(family, roll, rule = undefined) {
  const { world, metre } = worldIn(family, roll, { upright: true });
  const falls = Math.hypot(...world.gravity) > 0;
  const rules = [
    { speed: 22 * metre },
    { speed: 22 * metre },
    { speed: 22 * metre, arc: 'high' },
    { speed: 'min', maxSpeed: 22 * metre },
    { time: 1.5, maxSpeed: 30 * metre },
    { pitch: roll.pick([0, 0.9, -0.2]) },
    { groundSpeed: 15 * metre },
    { impactPitch: -0.9 },
    ...(falls && !world.wind?.some(Boolean) ? [{ apex: 12 * metre }] : []),
  ];
  const maybe = (value) => (roll.chance(0.25) ? value : undefined);
  const options = {
    ...(rule ?? roll.pick(rules)),
    barrel: maybe(2 * metre),
    inherit: maybe(0.5),
    maxTime: maybe(2.5),
    turnRate: maybe(3),
    ceiling: maybe(15 * metre),
  };
  return { bow: launcher({ ...options, physics: physicsOf(world) }), metre, options };
}

/** In three dimensions. Some targets stand twice, so that there are ties. */
export function crowdOf(roll, metre, rows, targetRows) {
  const column = (length, size) =>
    Float64Array.from({ length }, () => metre * roll.between(-size, size));
  const places = (count, size) =>
    column(3 * count, size).map((part, i) => part / (i % 3 === 1 ? 5 : 1));
  const maybe = (share, make) => (roll.chance(share) ? make() : undefined);
  const twice = (values, width) => {
    if (targetRows > 1) values.copyWithin(width * (targetRows - 1), 0, width);
    return values;
  };
  const points = places(8, 50);
  const loop = roll.chance(0.3);
  const targets = roll.chance(0.5)
    ? {
        position: twice(places(targetRows, 50), 3),
        velocity: maybe(0.8, () => twice(places(targetRows, roll.pick([6, 6, 25])), 3)),
        acceleration: maybe(0.2, () => twice(places(targetRows, 3), 3)),
      }
    : {
        path: path(
          Array.from({ length: 8 }, (_, i) => points.subarray(3 * i, 3 * i + 3)),
          { loop, exit: !loop && roll.chance(0.6) },
        ),
        distance: twice(
          column(targetRows, 220).map((part) => part + 200 * metre),
          1,
        ),
        speed: twice(column(targetRows, 9), 1),
      };
  return {
    from: places(rows, 40),
    shooterVelocity: maybe(0.3, () => places(rows, 6)),
    delay: maybe(0.3, () => roll.pick([0.4, column(rows, 1 / metre).map(Math.abs)])),
    facing: maybe(0.3, () => column(3 * rows, 1)),
    ...targets,
  };
}

const vectorIn = (column, row) => column?.subarray(3 * row, 3 * row + 3);
const numberIn = (column, row) => column?.[row] ?? column;

function targetIn({ path: road, distance: along, speed, position, velocity, acceleration }, row) {
  if (road) return { path: road, distance: along[row], speed: numberIn(speed, row) };
  return {
    position: vectorIn(position, row),
    velocity: vectorIn(velocity, row),
    acceleration: vectorIn(acceleration, row),
  };
}

export function aimPair(bow, crowd, shooter, target) {
  return bow.aim(vectorIn(crowd.from, shooter), targetIn(crowd, target), {
    shooterVelocity: vectorIn(crowd.shooterVelocity, shooter),
    facing: vectorIn(crowd.facing, shooter),
    delay: numberIn(crowd.delay, shooter),
  });
}

export function partsOfShot({ velocity, time, status, delay }, { facing }) {
  return [status, velocity.x, velocity.y, velocity.z, time, facing && delay];
}

export function partsOfRow({ velocity, time, status, delay }, row) {
  return [STATUS[status[row]], ...vectorIn(velocity, row), time[row], delay?.[row]];
}

/** What `pick` must give a shooter: the row of its target, and the parts of its shot. */
export function pickByHand(bow, crowd, shooter) {
  const count = crowd.distance?.length ?? crowd.position.length / 3;
  const none = { status: 'out-of-range', velocity: { x: 0, y: 0, z: 0 }, time: 0, delay: 0 };
  let best = { row: -1, shot: none };
  for (let row = 0; row < count; row++) {
    const place = crowd.path?.at(crowd.distance[row]) ?? vectorIn(crowd.position, row);
    const range = numberIn(crowd.range, shooter) ?? Infinity;
    if (distance(place, vectorIn(crowd.from, shooter)) > range) continue;
    const shot = aimPair(bow, crowd, shooter, row);
    const cost = crowd.priority ? -crowd.priority[row] : shot.delay + shot.time;
    if (shot.hit && (best.row < 0 || cost < best.cost)) best = { row, shot, cost };
  }
  return [best.row, ...partsOfShot(best.shot, crowd)];
}
