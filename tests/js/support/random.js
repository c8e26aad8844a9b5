const { cos, imul, sin, sqrt, PI } = Math;

/** Seeded dice, on a 32-bit counter and an integer hash. */
export function dice(seed) {
  let state = imul(seed, 0x2545f491);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 4294967296;
  };
  const between = (low, high) => low + (high - low) * next();
  return {
    between,
    chance: (share) => next() < share,
    pick: (choices) => choices[(next() * choices.length) | 0],
    /** In any direction. */
    vector(size) {
      const y = between(-1, 1);
      const angle = between(0, 2 * PI);
      const flat = size * sqrt(1 - y * y);
      return [flat * cos(angle), size * y, flat * sin(angle)];
    },
  };
}

/** Like `roll.vector`, for a 2D game. */
export const flatVectors =
  (roll) =>
  (size, angle = roll.between(0, 2 * PI)) => [size * cos(angle), size * sin(angle), 0];
