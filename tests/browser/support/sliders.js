// Seeded settings from the whole range of each slider and handle.
import { dice } from '../../js/support/random.js';

export const SLIDERS = {
  speed: [8, 45],
  time: [0.5, 4],
  apex: [1, 17],
  pitch: [0, 85],
  'ground-speed': [6, 40],
  drag: [0, 1],
  wind: [-15, 15],
  walk: [-0.3, 0.3],
  'ball-speed': [5, 40],
  'friction-air': [0, 0.03],
};

const DRAWS = {
  archer: (pick, point) => ({
    target: pick(['still', 'walking', 'jumping', 'circling']),
    rule: pick(['speed', 'min', 'time', 'apex', 'pitch', 'ground-speed']),
    from: point([1.5, 42.5], [2.1, 19]),
    position: point([1.5, 42.5], [1.9, 20]),
    velocity: point([-10, 10], [-10, 10]),
    wall: point([1, 43], [0, 20]),
  }),
  minecraft: (pick, point) => ({
    item: pick(['bow', 'snowball', 'splash_potion', 'llama_spit', 'wind_charge']),
    blocks: point([2, 38], [0, 16]),
  }),
  engine: (_, point) => ({ tower: point([260, 780], [0, 340]) }),
};

export const seededSettings = (scene, count) =>
  Array.from({ length: count }, (_, i) => {
    const { pick, between } = dice(i + 1);
    const number = (range) => between(...range).toFixed(3);
    const sliders = Object.entries(SLIDERS).map(([name, range]) => [name, number(range)]);
    return {
      scene,
      arc: pick(['low', 'high']),
      ...Object.fromEntries(sliders),
      ...DRAWS[scene](pick, (x, y) => `${number(x)},${number(y)}`),
    };
  });

export const settingsOf = (query) => Object.fromEntries(new URLSearchParams(query));
