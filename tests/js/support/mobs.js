// Mobs on endless flat ground, by the game's tick loops. Nothing here imports leadshot.
import { add, addScaled, scale, sub } from './vectors.js';

const { abs, fround, max, round, trunc } = Math;
const AIR = fround(0.91);
const GROUND_FRICTION = fround(fround(0.6) * AIR);
const LEAST_MOTION = 0.003;

/** `keep` is that of a flight or a swim. `slowed` says when a fall is cut to 0.6. */
const RULES = {
  zombie: { height: 1.95 },
  cow: { height: 1.4 },
  chicken: { height: 0.7, slowed: 'after' },
  blaze: { height: 1.8, slowed: 'before' },
  parrot: { height: 0.9, slowed: 'after', hasWings: true },
  bee: { height: 0.6, hasWings: true },
  vex: { height: 0.8 },
  phantom: { height: 0.5, keep: AIR },
  ghast: { height: 4, keep: AIR },
  happy_ghast: { height: 4, keep: AIR },
  allay: { height: 0.6, keep: AIR },
  guardian: { height: 0.85, keep: 0.9 },
  cod: { height: 0.3, keep: 0.9, sink: 0.005 },
  squid: { height: 0.8, keep: 1 },
};

/** What mineflayer holds after a packet with this velocity. */
export const READINGS = {
  'before 1.21.9': (velocity) => velocity.map((part) => trunc(8000 * part) / 8000),
  'from 1.21.9': (velocity) => scale(READINGS['without the division'](velocity), 1 / 8000),
  'without the division': (velocity) => velocity.map((part) => round(16383 * part) / 16383),
};

/**
 * It has already gone on steadily for a while. A walker has the attribute `speed` and a level unit
 * `heading`. One with `thrust` has no gravity, and gains that in each tick.
 */
export function mob(
  name,
  start,
  { floor = start[1], speed = 0, heading = [0, 0, 1], thrust } = {},
) {
  const { height, keep, sink = 0, slowed, hasWings } = RULES[name];
  let onGround = false;
  const slow = (when) => {
    if (slowed === when && !onGround && self.velocity[1] < 0) self.velocity[1] *= 0.6;
  };
  const self = {
    name,
    height,
    hasNoGravityFlag: thrust !== undefined && keep === undefined,
    position: start,
    /** The stored one. */
    velocity: [0, 0, 0],
    get onGround() {
      return onGround;
    },
    jump() {
      self.velocity[1] = fround(0.42);
    },
    /** As an arrow does. It then stands where it lands. */
    knock(away) {
      self.velocity = addScaled(scale(self.velocity, 0.5), add(away, [0, 1, 0]), 0.4);
      speed = 0;
    },
    dropFloor(by) {
      floor -= by;
    },
    tick() {
      slow('before');
      if (!thrust && abs(self.velocity[1]) < LEAST_MOTION) self.velocity[1] = 0;
      const friction = keep ?? (onGround ? GROUND_FRICTION : AIR);
      const push = thrust ?? scale(heading, 0.98 * speed * (onGround ? speed : 0.02));
      const [x, y, z] = add(self.velocity, add(push, [0, sink, 0]));
      const next = add(self.position, [x, y, z]);
      onGround = next[1] < floor;
      self.position = [next[0], max(floor, next[1]), next[2]];
      const rise = (onGround ? 0 : y) - (thrust ? 0 : 0.08);
      const riseKeep = keep ?? (hasWings ? friction : fround(0.98));
      self.velocity = [x * friction, rise * riseKeep - sink, z * friction];
      slow('after');
    },
    /** Goes on, and returns where its middle is at each time from now up to `ticks`. */
    future(ticks) {
      const places = [self.position];
      while (places.length <= ticks + 1) {
        self.tick();
        places.push(self.position);
      }
      return (time) => {
        const [a, b] = places.slice(trunc(time));
        return add(addScaled(a, sub(b, a), time % 1), [0, height / 2, 0]);
      };
    },
    /** As mineflayer has it: `onGround` never changes, and the metadata has the flag of no gravity. */
    asSeen(reading) {
      const metadata = [];
      if (self.hasNoGravityFlag) metadata[5] = true;
      const velocity = READINGS[reading](self.velocity);
      return {
        name,
        type: 'mob',
        position: self.position,
        velocity,
        height,
        onGround: true,
        metadata,
      };
    },
  };
  if (keep === 1) [self.velocity, thrust] = [thrust, [0, 0, 0]];
  for (let tick = 0; tick < 600; tick++) {
    self.tick();
    self.position = start;
  }
  return self;
}
