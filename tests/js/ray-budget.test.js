// A game's ray test is costly, so one aim may make only so many.
import { continuous, launcher, path } from 'leadshot';

const MOST = 5000;
const ORIGIN = [0, 0, 0];
const facing = [-1, 0, 0];

const LAUNCHERS = [
  { speed: 30 },
  { speed: 30, turnRate: 2 },
  { speed: 'min' },
  { speed: 'min', maxSpeed: 30, turnRate: 2 },
  { pitch: 1 },
  { groundSpeed: 10, turnRate: 1 },
  // Drag stops this shot about 33 away, and the targets pass there for ever.
  { groundSpeed: 26.4, physics: continuous({ drag: 0.8 }) },
  { speed: 'min', physics: continuous({ quadraticDrag: 0.005 }) },
];
const loop = path(
  [
    [25, 0, 0],
    [35, 0, 0],
    [35, 0, 3],
  ],
  { loop: true },
);
const TARGETS = [
  { position: [30, 0, 4], velocity: [0.2, 0, 0.1] },
  { position: [34, 0, 0], velocity: [0, 0, 30], turn: [0, -6, 0] },
  { path: loop, distance: 0, speed: 40 },
];
const OPTIONS = [
  {},
  { arc: 'high' },
  { blockedTolerance: 1e-12 },
  { blockedTolerance: 1e-12, skill: { hitChance: 0, radius: 0.5, seed: 1 } },
  { skill: { hitChance: 0.5, radius: 0.5, seed: 2 } },
];

/** The status of an aim. It throws at the first ray test over the budget. */
function statusWithin(bow, target, options, isBlocked) {
  let count = 0;
  const blocked = (a, b) => {
    if (++count > MOST) throw new Error(`Too many ray tests: ${JSON.stringify([target, options])}`);
    return isBlocked(a, b);
  };
  return bow.aim(ORIGIN, target, { ...options, facing, blocked }).status;
}

describe.each(LAUNCHERS)('launcher %#, with at most 5,000 ray tests an aim', (config) => {
  const bow = launcher(config);
  const aims = TARGETS.flatMap((target) => {
    const previous = bow.aim(ORIGIN, target, { facing });
    return [...OPTIONS, { previous }].map((options) => [target, options]);
  });

  test.each([
    ['at the muzzle', () => true],
    ['near the shooter', (_, b) => b.x > 5],
    ['just before the target', (_, b) => b.x > 23.5],
  ])('gives up at an endless wall %s', (_, isBlocked) => {
    const statuses = aims.map(([target, options]) => statusWithin(bow, target, options, isBlocked));
    expect(statuses.filter((status) => ['hit', 'scattered'].includes(status))).toEqual([]);
    expect(statuses[0]).toBe('blocked');
  });

  test('fires in the open, however fine the pieces', () => {
    const statuses = aims
      .filter(([, options]) => options.arc !== 'high')
      .map(([target, options]) => statusWithin(bow, target, options, () => false));
    expect(statuses.filter((status) => !['hit', 'scattered'].includes(status))).toEqual([]);
  });
});
