// Shots in the arena, judged by three-mesh-bvh and plain loops.
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { flyAmong } from './bounces.js';
import { dice } from './random.js';
import { addScaled, distance, length, sub, toList } from './vectors.js';

const { cos, max, min, sin, sqrt, PI } = Math;
export const WORLD = { dt: 1 / 60 };
export const RUBBER = { restitution: 0.45, friction: 0.2 };
export const GRENADE = { time: 2.5, maxSpeed: 16, ceiling: 2.5 };
export const CAPSULE = { extent: [0, 0.5, 0], radius: 0.4 };

export function geometryOf({ positions, indices }) {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices.slice(), 1));
}

/** A `cast` by three-mesh-bvh. A ray that starts on a triangle does not meet that. */
export function castOf(mesh, material = {}) {
  const [tree, ray, end] = [new MeshBVH(geometryOf(mesh)), new Ray(), new Vector3()];
  return (a, b) => {
    const way = end.copy(b).distanceTo(ray.origin.copy(a));
    ray.direction.subVectors(end, ray.origin).normalize();
    const hit = tree.raycastFirst(ray, DoubleSide, 0, way);
    return hit && { fraction: hit.distance / way, normal: hit.face.normal, ...material };
  };
}

const named = ([x, y, z]) => ({ x, y, z });

/** For the plain loop, which must not land on a surface: it stops a hair short, and faces the normal. */
export function carefully(cast) {
  return (a, b) => {
    const hit = cast(a, b);
    if (!hit) return null;
    const way = sub(toList(b), toList(a));
    const rise = way[0] * hit.normal.x + way[1] * hit.normal.y + way[2] * hit.normal.z;
    const normal = toList(hit.normal).map((part) => (rise > 0 ? -part : part));
    return { ...hit, normal, fraction: max(0, hit.fraction - 1e-11 / Math.abs(rise)) };
  };
}

/** Where a grenade lies at its fuse, or nothing if it breaks a limit. */
export function endOfGrenade(cast, from, velocity) {
  const flight = flyAmong(
    WORLD,
    { cast: carefully(cast), maxBounces: 2000 },
    from,
    toList(velocity),
    GRENADE.time,
  );
  const top = max(...flight.points.map(({ position }) => position[1]));
  const isAllowed =
    top - from[1] <= GRENADE.ceiling + 1e-6 && length(toList(velocity)) <= GRENADE.maxSpeed + 1e-9;
  return isAllowed ? flight.position : undefined;
}

/** A place that a random throw reaches, and that the thrower cannot see. */
export function plantGrenade({ spot }, cast, seed) {
  const roll = dice(seed);
  for (;;) {
    const from = spot(roll, 1.5);
    const [speed, heading] = [roll.between(6, GRENADE.maxSpeed), roll.between(0, 2 * PI)];
    const rise = roll.between(-0.3 * speed, min(speed, sqrt(2 * 9.81 * GRENADE.ceiling)));
    const level = sqrt(speed ** 2 - rise ** 2);
    const target = endOfGrenade(cast, from, [level * cos(heading), rise, level * sin(heading)]);
    if (
      target &&
      distance(from, target) > 5 &&
      cast(named(from), named(addScaled(target, [0, 1, 0], 0.5)))
    )
      return { from, target };
  }
}

/** From a point to a box that is rounded by a radius. */
export function offsetFrom(point, center, { extent = [0, 0, 0], radius = 0 }) {
  const offset = sub(point, center).map(
    (part, i) => part - max(-(extent[i] ?? 0), min(extent[i] ?? 0, part)),
  );
  const away = length(offset);
  return { distance: away - radius, nearest: addScaled(point, offset, radius / away - 1) };
}

export const placeAt = ({ position, velocity = [0, 0, 0] }, time) =>
  addScaled(toList(position), toList(velocity), time);

/**
 * Flies a straight rocket in fine steps. Returns when and where it bursts, and whether that harms the target.
 * @param cast Gets lists.
 */
export function burstOf(
  cast,
  { origin, velocity, delay = 0 },
  target,
  { blast, ...shape },
  maxTime,
) {
  const at = (time) => addScaled(toList(origin), toList(velocity), time);
  const hit = cast(at(0), at(maxTime));
  const end = hit ? hit.fraction * maxTime : maxTime;
  const apart = (time) => offsetFrom(at(time), placeAt(target, delay + time), shape);
  // The distance is convex in time.
  let [low, high] = [0, end];
  while (high - low > 1e-12) {
    const third = (high - low) / 3;
    if (apart(low + third).distance <= apart(high - third).distance) high -= third;
    else low += third;
  }
  if (apart(low).distance <= 1e-4) {
    let outside = 0;
    while (low - outside > 1e-12) {
      const middle = (outside + low) / 2;
      if (apart(middle).distance <= 0) low = middle;
      else outside = middle;
    }
    return { time: low, position: at(low), harms: true };
  }
  const { distance: away, nearest } = apart(end);
  const start = hit && addScaled(at(end), toList(hit.normal), 1e-7);
  return {
    time: end,
    position: at(end),
    harms: Boolean(hit) && away <= blast + 1e-6 && !(cast(start, nearest)?.fraction < 1 - 1e-4),
  };
}

/** That of castOf, for lists. */
export function forLists(cast) {
  const careful = carefully(cast);
  return (a, b) => careful(named(a), named(b));
}
