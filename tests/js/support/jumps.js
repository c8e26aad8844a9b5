// The jumps from each ledge of a platformer's tile map, and a plain loop that flies them.
import { dice } from './random.js';

const [NX, NY, TILE] = [120, 40, 16];

export function jumpLinks(seed) {
  const roll = dice(seed);
  const cells = Uint8Array.from(
    { length: NX * NY },
    (_, i) => i % NX === 0 || i % NX === NX - 1 || i < NX || i >= NX * (NY - 1),
  );
  for (let ledge = 0; ledge < 70; ledge++) {
    const first = Math.floor(roll.between(1, NX - 8)) + NX * Math.floor(roll.between(4, NY - 2));
    cells.fill(1, first, first + Math.floor(roll.between(2, 8)));
  }
  const extent = [6, 12];
  const [origin, velocity] = [[], []];
  for (let i = 2 * NX; i < cells.length; i++) {
    if (!cells[i] || cells[i - NX] || cells[i - 2 * NX]) continue;
    for (const run of [-141, -73, 73, 141])
      for (const rise of [263, 421]) {
        origin.push(((i % NX) + 0.5) * TILE, Math.floor(i / NX) * TILE - extent[1]);
        velocity.push(run, -rise);
      }
  }
  return {
    world: { dt: 1 / 60, gravity: [0, 1000] },
    grid: { type: 'grid', cells, size: [NX, NY], cellSize: TILE },
    extent,
    launches: {
      origin: Float64Array.from(origin),
      velocity: Float64Array.from(velocity),
      dimensions: 2,
    },
    options: { maxTime: 3 },
  };
}

/** Fills `ends` with where each first overlaps a tile, at the end of a step. */
export function plainJumps(
  { world, grid: { cells }, extent: [wide, high], launches, options },
  ends,
) {
  const { origin, velocity } = launches;
  const [dt, gravity] = [world.dt, world.gravity[1]];
  for (let i = 0; i < origin.length; i += 2) {
    let x = origin[i];
    let y = origin[i + 1];
    let fall = velocity[i + 1];
    for (let time = 0, isFree = true; isFree && time < options.maxTime; time += dt) {
      fall += gravity * dt;
      x += velocity[i] * dt;
      y += fall * dt;
      for (let row = Math.floor((y - high) / TILE); row * TILE < y + high; row++)
        for (let column = Math.floor((x - wide) / TILE); column * TILE < x + wide; column++)
          if (cells[column + NX * row] > 0) isFree = false;
    }
    ends[i] = x;
    ends[i + 1] = y;
  }
}
