// The judge of flights among surfaces: plain loops, written from the definitions in docs/flights.md.
import { afterGravity } from './forces.js';
import { dragAsArcade } from './simulator.js';
import { across, add, addScaled, dot, length, scale, sub, toList, unit } from './vectors.js';

const { max, min, sqrt } = Math;
/** In smooth flight, a rebound this slow is the last of endlessly many. */
const LAST_REBOUND = 1e-4;
const named = ([x, y, z]) => ({ x, y, z });

export function bounced(velocity, { normal, restitution, friction = 0 }) {
  const inward = dot(velocity, normal);
  const sliding = scale(addScaled(velocity, normal, -inward), 1 - friction);
  return addScaled(sliding, normal, -restitution * inward);
}

/** The first plane that a straight way meets, in the form that `cast` answers in. */
export function castPlanes(surfaces, radius = 0) {
  const planes = surfaces.map((plane, surface) => ({
    ...plane,
    surface,
    point: toList(plane.point),
    normal: unit(toList(plane.normal)),
  }));
  return (a, b) => {
    let first = null;
    for (const plane of planes) {
      const [from, to] = [a, b].map((p) => dot(sub(toList(p), plane.point), plane.normal) - radius);
      // A move along a slope closes on it by no more than rounding.
      if (from < -1e-9 || to > 0 || to >= from - (from < 1e-9 ? 1e-13 : 0)) continue;
      const fraction = max(0, from / (from - to));
      if (!first || fraction < first.fraction) first = { ...plane, fraction };
    }
    return first;
  };
}

/** The same for balls, which are `{ centre, radius, restitution?, friction? }`. */
export function castBalls(balls) {
  return (start, end) => {
    const [a, way] = [toList(start), sub(toList(end), toList(start))];
    let first = null;
    for (const { centre, radius, ...material } of balls) {
      const from = sub(a, centre);
      const [along, squared] = [dot(from, way), dot(way, way)];
      const room = along * along - squared * (dot(from, from) - radius * radius);
      const fraction = max(0, (-along - sqrt(room)) / squared);
      if (along < 0 && fraction <= 1 && (!first || fraction < first.fraction))
        first = { ...material, fraction, normal: unit(addScaled(from, way, fraction)) };
    }
    return first;
  };
}

/**
 * Flies a launch in a `world` of simulator.js, among `{ surfaces, radius, cast }`. It knows nothing
 * of rest, and `maxBounces` counts every contact. Returns the contacts, the position and velocity at the end, and all points with their times.
 */
export function flyAmong(
  given,
  { surfaces = [], radius, cast, maxBounces = 64 },
  origin,
  velocity,
  time,
) {
  const world = {
    ...given,
    gravity: toList(given.gravity ?? [0, -9.81]),
    wind: toList(given.wind ?? [0, 0]),
  };
  const casts = [castPlanes(surfaces, radius), (a, b) => cast?.(named(a), named(b))];
  const flight = {
    time: 0,
    position: toList(origin),
    velocity: toList(velocity),
    contacts: [],
    points: [{ time: 0, position: toList(origin) }],
    ended: false,
    firstHit(end) {
      const [plane, other] = casts.map((test) => test(this.position, end));
      return other && !(plane?.fraction < other.fraction) ? { ...other, surface: -1 } : plane;
    },
    moveTo(position, span) {
      Object.assign(this, { position, time: this.time + span });
      this.points.push({ time: this.time, position });
    },
    meet({ surface, restitution, friction, ...hit }) {
      const normal = unit(toList(hit.normal));
      const { time, position, velocity } = this;
      this.contacts.push({ time, position, normal, velocity, surface });
      this.ended = restitution === undefined || this.contacts.length > maxBounces;
      if (!this.ended) this.velocity = bounced(velocity, { normal, restitution, friction });
    },
  };
  (world.dt ? flyInSteps : flySmoothly)(world, flight, time);
  return flight;
}

function moveStraight(flight, span) {
  for (let left = span; left > 0 && !flight.ended; ) {
    const hit = flight.firstHit(addScaled(flight.position, flight.velocity, left));
    const taken = left * (hit?.fraction ?? 1);
    flight.moveTo(addScaled(flight.position, flight.velocity, taken), taken);
    left -= taken;
    if (hit) flight.meet(hit);
  }
}

function flyInSteps(world, flight, time) {
  const { dt, wind, keep = 1, quadraticDrag = 0, order = 'gravity-drag-move' } = world;
  const keeps = Array.isArray(keep) ? [keep[0], keep[1], keep[2] ?? keep[0]] : [keep, keep, keep];
  for (let step = 0; step * dt < time * (1 - 1e-12); step++) {
    const span = min(dt, time - step * dt);
    for (const stage of order.split('-')) {
      if (stage === 'move') {
        moveStraight(flight, span);
        if (flight.ended || span < dt * (1 - 1e-9)) return;
      } else if (stage === 'gravity') {
        flight.velocity = afterGravity(world, flight.velocity, dt);
      } else if (world.arcade) {
        flight.velocity = dragAsArcade(flight.velocity, world.arcade, dt);
      } else {
        const air = sub(flight.velocity, wind);
        const kept = air.map((part, axis) => part * keeps[axis]);
        flight.velocity = addScaled(wind, kept, max(0, 1 - quadraticDrag * length(air) * dt));
      }
    }
  }
}

/** Runge-Kutta, whose step is cut down until a contact lies in a tiny one. */
function flySmoothly(world, flight, time) {
  const { wind, drag = 0, quadraticDrag = 0, thrust = 0 } = world;
  const pull = add(world.gravity, toList(world.acceleration ?? [0, 0]));
  /** The normal of the plane on which it slides. */
  let ground;
  const accelerationAt = (velocity) => {
    const air = sub(velocity, wind);
    const slowed = addScaled(pull, air, -drag - quadraticDrag * length(air));
    const free = thrust ? addScaled(slowed, unit(velocity), thrust) : slowed;
    return ground ? across(free, ground) : free;
  };
  for (let longest = time / 400; flight.time < time && !flight.ended; ) {
    const { position, velocity } = flight;
    const h = min(longest, time - flight.time);
    const a1 = accelerationAt(velocity);
    const a2 = accelerationAt(addScaled(velocity, a1, h / 2));
    const a3 = accelerationAt(addScaled(velocity, a2, h / 2));
    const a4 = accelerationAt(addScaled(velocity, a3, h));
    const end = addScaled(addScaled(position, velocity, h), add(a1, add(a2, a3)), (h * h) / 6);
    const hit = flight.firstHit(end);
    // The tangent finds a graze that the chord passes under.
    if ((hit || flight.firstHit(addScaled(position, velocity, h))) && h > 1e-7 * time) {
      longest = h / 4;
      continue;
    }
    const share = hit?.fraction ?? 1;
    flight.velocity = addScaled(velocity, add(add(a1, a4), scale(add(a2, a3), 2)), (share * h) / 6);
    flight.moveTo(addScaled(position, sub(end, position), share), share * h);
    if (hit) {
      flight.meet(hit);
      const { normal } = flight.contacts.at(-1);
      const slides = !hit.friction && !flight.ended && dot(flight.velocity, normal) < LAST_REBOUND;
      ground = slides && dot(pull, normal) < 0 ? normal : undefined;
      if (ground) flight.velocity = across(flight.velocity, ground);
    }
    longest = min(time / 400, 2 * longest);
  }
}
