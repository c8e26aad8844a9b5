// Previews, nearest passes and bank shots in rooms of planes, and what the planted ones show.
//
// SCENES sets the number of planted shots in each row.
import { colliding, fly, launcher } from 'leadshot';
import { physicsOf } from '../js/support/physics.js';
import { dice } from '../js/support/random.js';
import { faultOfBank, plantBank, randomRoom, roomWorld } from '../js/support/rooms.js';
import { formatYardstick, spreadOf, timeCall } from './call-time.js';
import { runners } from './groups.js';
import { formatTable } from './table.js';
import { ORIGIN } from './workloads.js';

const { SCENES = 100 } = process.env;
const TIMED = Math.min(300, SCENES);
const named = ([x, y, z]) => ({ x, y, z });

/** Throws in 3D rooms that bounce three times, each with a runner to pass. */
function previews(count) {
  const roll = dice(13);
  const found = [];
  while (found.length < count) {
    const physics = colliding(physicsOf(roomWorld(roll, {})), { surfaces: randomRoom(roll) });
    const launch = { origin: ORIGIN, velocity: named(roll.vector(roll.between(10, 22))) };
    const options = { maxTime: roll.between(1, 4) };
    const flight = fly(physics, launch, options);
    const target = {
      position: named(roll.vector(roll.between(1, 10))),
      velocity: named(roll.vector(2)),
    };
    if (flight.contacts.length === 3) found.push({ physics, launch, options, flight, target });
  }
  return found;
}

/** The ms of each call. They are run in turn first, so that the JIT has seen them all. */
function timeEach(calls, warmups) {
  for (let round = 0; round < warmups; round++) for (const call of calls) call();
  return calls.map(timeCall);
}

/** In ms. */
const MICROSECOND = 0.001;
const inUnits = (times, of) => spreadOf(times.map((ms) => ms / of));
const [bow, out, points] = [launcher({ speed: 45 }), { out: {} }, { out: new Float32Array(99) }];
const aims = timeEach(
  runners(TIMED).map((target) => () => bow.aim(ORIGIN, target, out)),
  300,
);
const plainAim = aims.toSorted((a, b) => a - b)[TIMED / 2];
const throws = previews(TIMED);
const timeThrows = (call) =>
  timeEach(
    throws.map((scene) => () => call(scene)),
    100,
  );
const flown = ({ physics, launch, options }) => fly(physics, launch, options);

console.log(formatYardstick());
console.log(
  formatTable(
    ['three bounces', 'unit', 'median', 'p99', 'worst'],
    [
      ['fly', 'µs', ...inUnits(timeThrows(flown), MICROSECOND)],
      [
        'fly and trace',
        'µs',
        ...inUnits(
          timeThrows((scene) => flown(scene).trace(points)),
          MICROSECOND,
        ),
      ],
      [
        'closest',
        'plain aims',
        ...inUnits(
          timeThrows(({ flight, target }) => flight.closest(target)),
          plainAim,
        ),
      ],
    ],
  ),
);

function bankRow([name, options]) {
  const scenes = Array.from({ length: SCENES }, (_, i) => plantBank(i + 1, options));
  const hits = scenes.map((scene) => [scene, scene.aim()]).filter(([, shot]) => shot.hit);
  const isWorse = ([{ rule, speed, time }, shot]) =>
    rule === 'time' || rule === 'min' ? shot.speed > 1.01 * speed : shot.time > 1.01 * time;
  const share = (count) => `${((100 * count) / SCENES).toFixed(1)}%`;
  return [
    name,
    share(hits.length),
    hits.filter(([scene, shot]) => faultOfBank(scene, shot)).length,
    share(hits.filter(isWorse).length),
    ...inUnits(
      timeEach(
        scenes.slice(0, TIMED).map(
          ({ aim }) =>
            () =>
              aim(),
        ),
        0,
      ),
      MICROSECOND,
    ),
  ];
}

/** A target behind a plane of the room. */
function missRow([name, options]) {
  const calls = Array.from({ length: TIMED / 6 }, (_, i) => {
    const { bow, aimOptions } = plantBank(i + 1, options);
    return () => bow.aim(ORIGIN, [20, 1], aimOptions);
  });
  return [
    name,
    '',
    calls.filter((call) => call().hit).length,
    '',
    ...inUnits(timeEach(calls, 0), MICROSECOND),
  ];
}

const BANKS = {
  '2D': {},
  '3D': { flat: false },
  '2D fuse': { rule: 'time' },
  '3D fuse': { rule: 'time', flat: false },
  "2D, speed: 'min'": { rule: 'min' },
  '2D, apex': { rule: 'apex' },
  '2D, pitch': { rule: 'pitch' },
  '2D, groundSpeed': { rule: 'groundSpeed' },
  '2D, impactPitch': { rule: 'impactPitch' },
  '2D, quadratic drag': { quadratic: true },
  '3D, quadratic drag': { quadratic: true, flat: false },
};
console.log(
  formatTable(
    ['bank shots', 'found', 'false', 'later or faster', 'µs: median', 'p99', 'worst'],
    [
      ...Object.entries(BANKS).map(bankRow),
      ...Object.entries({ '2D, no hit': {}, '3D, no hit': { flat: false } }).map(missRow),
    ],
  ),
);
