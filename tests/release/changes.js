// Each call whose answer is no longer that of the first release, with why, and a judge of the new one.
// A judge gets the two answers as `today` and `first`, the call's `name`, and the whole `recording`.
import * as leadshot from 'leadshot';
import * as engines from 'leadshot/engines';
import { summitOf } from '../js/support/planting.js';
import { landingOf } from '../js/support/scene.js';
import { fly } from '../js/support/simulator.js';
import { distance, length, sub, toList } from '../js/support/vectors.js';
import { gapBetween, shotIn } from './answers.js';
import { sceneOf, staged } from './scenes.js';

/** Today's shot in a scene, whose `miss` the simulator has confirmed. */
function flown(name) {
  const scene = sceneOf(name);
  const { bow, target } = staged({ leadshot, engines }, scene);
  const shot = bow.aim(scene.from, target, scene.options);
  const end = fly(scene.world, shot.origin, shot.velocity, shot.time);
  expect(distance(end, shot.impact)).toBeCloseTo(shot.miss, 5);
  expect(shot.miss < 1e-5).toBe(shot.hit);
  return { ...scene, shot, end };
}

const numbersIn = (answer) => answer.split(' ').map(Number);

function keepsItsRule({ name, first }) {
  const { world, config, shot, end } = flown(name);
  const { x, z } = shot.velocity;
  expect(shot.status).toBe(shotIn(first).status);
  expect(shot.speed).toBeLessThanOrEqual((config.maxSpeed ?? Infinity) * (1 + 1e-12));
  if (config.apex) expect(summitOf(world, shot.velocity, 9).height).toBeCloseTo(config.apex, 4);
  else if (config.groundSpeed) expect(Math.hypot(x, z)).toBeCloseTo(config.groundSpeed, 6);
  else expect(end[1]).toBeCloseTo(shot.impact.y, 4);
}

const isRefused =
  (kind) =>
  ({ today }) =>
    expect(today).toBe(`throws ${kind}`);

/** The first release was wrong. */
export const CORRECTIONS = [
  {
    reason: 'with no slowest shot, a best try was an endless crawl, and now passes nearest',
    calls: {
      aim: ['space pitch still', 'space pitch turning', 'space pitch path'],
      edges: ['outrun'],
    },
    judge({ today, first }) {
      expect(shotIn(today).status).toBe('out-of-range');
      expect(shotIn(today).miss).toBeLessThan(shotIn(first).miss);
    },
  },
  {
    reason: "a best try past a limit gave up the rule's own quantity",
    calls: {
      options: [
        ...['wind', 'arcade'].map((world) => `${world} time maxSpeed`),
        ...['wind', 'steps', 'air', 'arcade'].map((world) => `${world} groundSpeed maxSpeed`),
        'arcade apex maxSpeed',
        'air apex maxTime',
        'arcade apex maxTime',
      ],
    },
    judge: keepsItsRule,
  },
  {
    reason: 'under drag, the least speed cut to maxSpeed was too flat to go farthest',
    calls: { options: ['wind min maxSpeed', 'steps min maxSpeed'] },
    judge({ name, first }) {
      const { world, shot } = flown(name);
      const reachOf = ({ velocity }) =>
        distance(landingOf(world, shot.origin, velocity, shot.impact.y, 9).point, shot.origin);
      expect(shot.speed).toBeCloseTo(length(shotIn(first).velocity), 6);
      expect(reachOf(shot)).toBeGreaterThan(reachOf(shotIn(first)));
    },
  },
  {
    reason: 'without gravity, the least speed crawled on to the far horizon',
    calls: { aim: ['space min still', 'space min path', 'space min function'] },
    judge({ name, first }) {
      const { shot } = flown(name);
      expect([shot.hit, shot.time < shotIn(first).time / 4]).toEqual([true, true]);
    },
  },
  {
    reason: "under Arcade's drag, the search gave up",
    calls: { aim: ['arcade speed path'] },
    judge({ name, first }) {
      expect([shotIn(first).status, flown(name).shot.status]).toEqual([
        'unresolved',
        'out-of-range',
      ]);
    },
  },
  {
    reason: "under Arcade's drag, a slower launch hits than the one that was called the least",
    calls: { aim: ['arcade min turning'] },
    judge({ name, first }) {
      const { shot } = flown(name);
      expect([shot.hit, shot.speed < length(shotIn(first).velocity)]).toEqual([true, true]);
    },
  },
  {
    reason: 'a given `up` was ignored under gravity, so pitches and heights were off',
    calls: { edges: ['up across gravity'] },
    judge({ today }) {
      const up = [0.2 / Math.hypot(0.2, 1), 1 / Math.hypot(0.2, 1), 0];
      expect(summitOf({}, shotIn(today).velocity, 9, up).height).toBeCloseTo(9, 6);
    },
  },
  {
    reason: 'a target with its own x and y was not led by its velocity',
    calls: { edges: ['sprite'] },
    judge({ today, recording }) {
      expect(gapBetween(today, recording.answers.edges.entity)).toBeLessThan(1e-8);
    },
  },
  {
    reason: 'a field that no flight applied was ignored, so a hit missed',
    calls: {
      edges: [
        'drag beside steps',
        "air beside Arcade's drag",
        'sprite with a number for its velocity',
      ],
    },
    judge: isRefused('TypeError'),
  },
  {
    reason: 'a promise from the ray test blocked every shot',
    calls: { edges: ['async blocked'] },
    judge: isRefused('TypeError'),
  },
  {
    reason: "any quadratic drag, however slight, put a plain step in place of the engine's",
    calls: { physics: ['spread with a trace of air'] },
    judge({ today, recording }) {
      expect(gapBetween(today, recording.answers.physics.rapier)).toBeLessThan(1e-7);
    },
  },
  {
    reason: "an Arcade body's acceleration counted as gravity, and so tilted up",
    calls: { physics: ['from Arcade with acceleration'] },
    judge({ today, first }) {
      expect(gapBetween(today, first.replace(/^30 /, '0 '))).toBeLessThan(1e-8);
    },
  },
  {
    reason: 'llama spit spawns 0.95 ahead of the eye',
    calls: {
      minecraft: ['newest', '1.8', '1.16', '1.21', 'angles'].map((word) => `llama_spit ${word}`),
    },
    judge({ today, first }) {
      const reachOf = ({ velocity, time }) => {
        const [x, , z] = fly(
          { dt: 1, keep: 0.99, order: 'move-drag-gravity' },
          [0, 0],
          velocity,
          time,
        );
        return Math.hypot(x, z);
      };
      // The target walks on for the 0.6 ticks that are saved.
      expect(reachOf(shotIn(first)) - reachOf(shotIn(today))).toBeCloseTo(0.95, 1);
    },
  },
  {
    reason: "from Minecraft 1.9 to 1.20.6, a shot inherits none of the shooter's walk",
    calls: {
      minecraft: ['bow', 'snowball'].flatMap((item) => [
        `${item} 1.16 running`,
        `${item} 1.16 jumping`,
      ]),
    },
    judge({ name, today }) {
      const inherited = [0, name.endsWith('jumping') ? 0.3 : 0, 0];
      const own = sub(toList(shotIn(today).velocity), inherited);
      expect(length(own)).toBeCloseTo(name.startsWith('bow') ? 3 : 1.5, 6);
    },
  },
];

/** Both releases are right to within what the search settles. */
export const NEAR_TIES = [
  {
    reason: 'the least speed is the same to 0.01%, along a limit or among close hits',
    calls: {
      options: [
        'wind min turret',
        'wind min blocked',
        'steps min blocked',
        ...['high', 'inherit', 'turret', 'blocked'].map((word) => `arcade min ${word}`),
      ],
    },
    judge({ name, first }) {
      const { shot } = flown(name);
      expect(shot.hit).toBe(true);
      const ratio = length(toList(shot.velocity)) / length(shotIn(first).velocity);
      expect(Math.abs(ratio - 1)).toBeLessThan(1e-4);
    },
  },
  {
    reason: 'a best try follows the least-speed shot, whose time is only roughly settled',
    calls: {
      aim: ['slant apex path'],
      options: ['air speed turret', 'air groundSpeed skill', 'arcade groundSpeed ceiling'],
    },
    judge: ({ today, first }) => expect(gapBetween(today, first)).toBeLessThan(3e-3),
  },
  {
    reason: "Arcade's drag makes reach a staircase, and `range` keeps a margin so that it is hit",
    calls: {
      range: ['speed', 'time maxSpeed', 'apex maxSpeed', 'min maxSpeed'].map(
        (rule) => `arcade ${rule}`,
      ),
    },
    judge({ today, first }) {
      const shares = numbersIn(today).map((range, i) => range / numbersIn(first)[i]);
      expect(shares.filter((share) => !(share > 1 - 3e-4 && share < 1 + 1e-6))).toEqual([]);
    },
  },
];
