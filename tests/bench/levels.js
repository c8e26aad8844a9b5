// Levels, beside three-mesh-bvh and plain loops. Every hit is flown there too.
//
// SCENES sets the number of planted shots, and ONLY a pattern for the names of the parts to run.
import { colliding, fly, flyMany, launcher, stepped } from 'leadshot';
import { level } from 'leadshot/level';
import { MeshBVH } from 'three-mesh-bvh';
import {
  castOf,
  endOfGrenade,
  forLists,
  GRENADE,
  geometryOf,
  plantGrenade,
  RUBBER,
  WORLD,
} from '../js/support/arena.js';
import { playBots } from '../js/support/bots.js';
import { flyAmong } from '../js/support/bounces.js';
import { jumpLinks, plainJumps } from '../js/support/jumps.js';
import { dice } from '../js/support/random.js';
import { arena } from '../js/support/shapes.js';
import { distance } from '../js/support/vectors.js';
import { formatCost, formatYardstick, microsecondsOf, spreadOf } from './call-time.js';
import { formatTable } from './table.js';
import { timeRows } from './timing.js';

const { SCENES = 200, ONLY = '' } = process.env;
/** The tests have the seeds below this. */
const FIRST_SEED = 1000;
const place = arena(100_000);
const rubber = { ...place.mesh, ...RUBBER };
const cast = castOf(place.mesh, RUBBER);
const free = stepped(WORLD);
const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const ratioOf = (first, second) =>
  formatCost(
    timeRows([second, first].map((run) => ({ name: `${run === first}`, count: 1, run })))[1].ratio,
  );
const spreadFor = (calls) => {
  for (const call of calls) call();
  return spreadOf(calls.map((call) => microsecondsOf(call))).join(', ');
};

function throwsIn({ spot }) {
  const roll = dice(3);
  return repeat(100, () => ({
    origin: spot(roll, 1.5),
    velocity: [roll.between(-10, 10), roll.between(0, 7), roll.between(-10, 10)],
  }));
}

function flyAll(solid, launches) {
  const physics = colliding(free, { ...solid, maxBounces: 3 });
  return () => {
    for (const launch of launches) fly(physics, launch, { maxTime: 10 });
  };
}

const PARTS = {
  build: () => [
    [
      "Making the level, over three-mesh-bvh's build",
      ratioOf(
        () => level([rubber]),
        () => new MeshBVH(geometryOf(place.mesh)),
      ),
    ],
  ],

  fly() {
    const launches = throwsIn(place);
    const own = flyAll({ level: level([rubber]) }, launches);
    return [
      [
        '`fly` with three bounces through `cast` and three-mesh-bvh, over the same in the level',
        ratioOf(flyAll({ cast }, launches), own),
      ],
      ['That flight in the level, in µs', formatCost(microsecondsOf(own) / launches.length)],
    ];
  },

  scale() {
    const large = { ...arena(1_000_000).mesh, ...RUBBER };
    const flights = (mesh, radius) => flyAll({ level: level([mesh]), radius }, throwsIn(place));
    return [
      [
        'Making one of ten times the triangles, over the first',
        ratioOf(
          () => level([large]),
          () => level([rubber]),
        ),
      ],
      [
        'A flight there: a point, and a ball of 10 cm',
        [0, 0.1]
          .map((radius) => ratioOf(flights(large, radius), flights(rubber, radius)))
          .join(', '),
      ],
    ];
  },

  blocked() {
    const [blocked, roll, bow] = [
      level([place.mesh]),
      dice(5),
      launcher({ physics: free, speed: 30 }),
    ];
    const scenes = repeat(5 * SCENES, () => [
      place.spot(roll, 1.5),
      { position: place.spot(roll, 1), velocity: [roll.between(-3, 3), 0, roll.between(-3, 3)] },
    ]);
    const hits = scenes
      .map(([from, target]) => bow.aim(from, target, { blocked }))
      .filter((shot) => shot.hit);
    const through = hits.filter(
      ({ origin, velocity, time }) =>
        flyAmong(WORLD, { cast: cast, maxBounces: 0 }, origin, velocity, time).ended,
    );
    return [
      [
        'An aim with `blocked: level`, in µs: median, p99, worst',
        spreadFor(
          scenes.map(
            ([from, target]) =>
              () =>
                bow.aim(from, target, { blocked }),
          ),
        ),
      ],
      [
        'Those that hit, and that do so through a wall',
        `${hits.length} and ${through.length} of ${scenes.length}`,
      ],
    ];
  },

  grenades() {
    const thrower = launcher({ physics: colliding(free, { level: level([rubber]) }), ...GRENADE });
    const scenes = repeat(SCENES, (i) => plantGrenade(place, cast, FIRST_SEED + i));
    const aims = scenes.map(
      ({ from, target }) =>
        () =>
          thrower.aim(from, target, { radius: 1 }),
    );
    const misses = aims.map((aim, i) => {
      const { hit, velocity } = aim();
      return hit
        ? distance(endOfGrenade(cast, scenes[i].from, velocity) ?? [9e9, 0], scenes[i].target)
        : NaN;
    });
    return [
      ['A fused grenade round cover, within 1 m, in µs: median, p99, worst', spreadFor(aims)],
      [
        'Those that are found, and that are false',
        `${misses.filter((miss) => miss >= 0).length} and ${misses.filter((miss) => miss > 1.001).length} of ${scenes.length}`,
      ],
    ];
  },

  bots() {
    const play = (frames) => playBots(place, forLists(cast), frames, FIRST_SEED);
    play(120);
    const { times, fired, harmless, friendly, searches } = play(1200);
    return [
      ['20 bots with rockets, in ms a frame: median, p99, worst', spreadOf(times).join(', ')],
      [
        'Their searches, the rockets fired, those that did no harm, and those that hurt a team-mate',
        `${searches}, ${fired}, ${harmless}, ${friendly}`,
      ],
    ];
  },

  mask() {
    const [nx, ny, roll] = [1024, 512, dice(7)];
    const cells = Uint8Array.from(
      { length: nx * ny },
      (_, i) =>
        Math.floor(i / nx) > 250 + 90 * Math.sin((i % nx) / 70) + 25 * Math.sin((i % nx) / 17),
    );
    const dig = () => {
      const [x, y] = [roll.between(40, nx - 40), roll.between(150, ny - 40)].map(Math.round);
      for (let row = -30; row <= 30; row++) {
        const half = Math.round(Math.sqrt(900 - row * row));
        cells.fill(0, x - half + nx * (y + row), x + half + nx * (y + row));
      }
      return microsecondsOf(() => level([{ type: 'grid', cells, size: [nx, ny], cellSize: 1 }]));
    };
    return [
      [
        'A new level from a 1,024 × 512 mask after each of 60 craters, in µs: median, p99, worst',
        spreadOf(repeat(60, dig)).join(', '),
      ],
    ];
  },

  jumps() {
    const links = jumpLinks(FIRST_SEED);
    const physics = colliding(stepped(links.world), {
      level: level([links.grid]),
      extent: links.extent,
    });
    const out = flyMany(physics, links.launches, links.options);
    const ends = new Float64Array(out.position.length);
    return [
      [
        'Jump links by `flyMany`, over a plain loop',
        ratioOf(
          () => flyMany(physics, links.launches, links.options, out),
          () => plainJumps(links, ends),
        ),
      ],
    ];
  },
};

const rows = Object.entries(PARTS).flatMap(([name, run]) =>
  new RegExp(ONLY).test(name) ? run() : [],
);
console.log(formatTable(['In an arena of 100,000 triangles', 'Measured'], rows));
console.log(formatYardstick());
