// An artillery game: hills as a height map, a steady wind, and a blast. Time is in frames.
import { colliding, launcher, stepped } from 'leadshot';
import { flyAmong } from './bounces.js';
import { dice } from './random.js';
import { distance } from './vectors.js';

const { ceil, cos, floor, max, min, sin, PI } = Math;
const WIDTH = 1000;
const COLUMN = 10;
const MAX_TIME = 300;
const MAX_SPEED = 13;
export const BLAST = 25;
export const SWEPT = 500;

function hillsOf(roll) {
  const waves = [1, 2, 3, 7].map((count) => [
    count,
    roll.between(0, 260 / (count + 1)),
    roll.between(0, 2 * PI),
  ]);
  const heights = Array.from({ length: WIDTH / COLUMN + 1 }, (_, i) =>
    waves.reduce(
      (sum, [count, size, phase]) =>
        sum + size * sin((2 * PI * count * i * COLUMN) / WIDTH + phase),
      0,
    ),
  );
  return (x) => {
    const place = max(0, min(heights.length - 1, x / COLUMN));
    const left = min(heights.length - 2, floor(place));
    return heights[left] + (heights[left + 1] - heights[left]) * (place - left);
  };
}

/** The ground is straight between columns, so the way is tested at each edge that it crosses. */
function castOver(heightAt) {
  return (a, b) => {
    const above = (share) => a.y + (b.y - a.y) * share - heightAt(a.x + (b.x - a.x) * share);
    const shares = [1];
    for (let edge = ceil(min(a.x, b.x) / COLUMN) * COLUMN; edge < max(a.x, b.x); edge += COLUMN)
      shares.push((edge - a.x) / (b.x - a.x));
    let last = 0;
    for (const share of shares.sort((p, q) => p - q)) {
      if (above(share) < 0) {
        const fraction = last + (share - last) * max(0, above(last) / (above(last) - above(share)));
        const x = a.x + ((b.x - a.x) * (last + share)) / 2;
        return {
          fraction: min(1, fraction),
          normal: [heightAt(x - 0.01) - heightAt(x + 0.01), 0.02],
        };
      }
      last = share;
    }
    return null;
  };
}

/** The launches that a game would try: angles at a fixed speed, or else angles times speeds. */
function sweepOf(speed) {
  const speeds = speed === 'min' ? 20 : 1;
  return Array.from({ length: SWEPT }, (_, i) => {
    const angle = (PI * (floor(i / speeds) + 0.5) * speeds) / SWEPT;
    const size = speed === 'min' ? (MAX_SPEED * (6 + (i % speeds))) / (5 + speeds) : speed;
    return [size * cos(angle), size * sin(angle)];
  });
}

/** Aims at a tank, and lets the judge fly that shot and the sweep. A shell goes off where it ends. */
export function duel(seed, speed) {
  const roll = dice(seed);
  const heightAt = hillsOf(roll);
  const cast = castOver(heightAt);
  const world = { dt: 1, gravity: [0, -0.15], acceleration: [roll.between(-0.04, 0.04), 0] };
  const [from, tank] = [
    [roll.between(30, 400), 8],
    [roll.between(500, 970), 0],
  ].map(([x, lift]) => [x, heightAt(x) + lift]);

  let flights = 0;
  const counted = (a, b) => {
    if (a.x === from[0] && a.y === from[1]) flights++;
    return cast(a, b);
  };
  const physics = colliding(stepped(world), { cast: counted });
  const shot = launcher({ physics, speed, maxSpeed: MAX_SPEED, maxTime: MAX_TIME }).aim(
    from,
    tank,
    { radius: BLAST },
  );
  const missAt = (velocity, time) =>
    distance(flyAmong(world, { cast }, from, velocity, time).position, tank);
  return {
    shot,
    flights,
    miss: missAt(shot.velocity, shot.time),
    blastMiss: missAt(shot.velocity, MAX_TIME),
    sweepHits: () => sweepOf(speed).some((velocity) => missAt(velocity, MAX_TIME) <= BLAST),
  };
}
