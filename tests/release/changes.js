// Each call whose answer is no longer that of the last release, with why, and a judge of the new one.
// A judge gets the call's `name`, the two answers as `today` and `last`, and `expectLastUnder(release)`,
// which makes the call again on a release of its own making.
import * as leadshot from 'leadshot';
import * as engines from 'leadshot/engines';
import { summitOf } from '../js/support/measures.js';
import { addScaled } from '../js/support/vectors.js';
import { shotIn } from './answers.js';
import { sceneOf } from './scenes.js';

const RULES = ['speed', 'min', 'time', 'apex', 'pitch', 'groundSpeed'];
const each = (words, nameOf) => words.flatMap(nameOf);

/** Its launchers take off a target's velocity what stepping adds: half a step's acceleration. */
function launcherOfSmoothTargets(options) {
  const bow = leadshot.launcher(options);
  const { dt, order } = bow.physics;
  const lead = order.indexOf('gravity') < order.indexOf('move') ? dt / 2 : -dt / 2;
  const smooth = ({ velocity, acceleration, ...rest }) => ({
    ...rest,
    acceleration,
    velocity: Array.isArray(velocity)
      ? addScaled(velocity, acceleration, -lead)
      : Float64Array.from(velocity, (part, i) => part - lead * acceleration[i]),
  });
  return {
    aim: (from, target, more) => bow.aim(from, smooth(target), more),
    aimAll: (from, target, more) => bow.aimAll(from, smooth(target), more),
    aimMany: (batch, out) => bow.aimMany(smooth(batch), out),
  };
}

const isRefused =
  (kind) =>
  ({ today }) =>
    expect(today).toBe(`throws ${kind}`);

const THROWN = ['snowball', 'egg', 'ender_pearl', 'splash_potion', 'lingering_potion'];
const ITEMS = ['skeleton_arrow', ...THROWN, 'experience_bottle'];

export const CORRECTIONS = [
  {
    reason: 'a game with steps also steps a target that accelerates',
    calls: {
      aim: each(['steps', 'airSteps', 'arcade'], (world) =>
        RULES.map((rule) => `${world} ${rule} accelerating`),
      ),
      options: [
        ...['speed', 'time', 'apex', 'pitch'].map((rule) => `steps ${rule} maxSpeed`),
        ...['speed turret', 'speed blocked', 'apex high', 'pitch barrel'].map(
          (name) => `steps ${name}`,
        ),
        ...['speed barrel', 'min maxSpeed', 'min ceiling', 'pitch skill'].map(
          (name) => `arcade ${name}`,
        ),
        ...['arc', 'barrel', 'inherit', 'skill'].map((word) => `arcade time ${word}`),
      ],
      aimAll: RULES.map((rule) => `airSteps ${rule} accelerating high`),
      methods: ['steps', 'airSteps', 'arcade'].map((world) => `out ${world} speed`),
      aimMany: RULES.map((rule) => `steps ${rule} runners`),
    },
    judge: ({ expectLastUnder }) =>
      expectLastUnder({ engines, leadshot: { ...leadshot, launcher: launcherOfSmoothTargets } }),
  },
  {
    reason: 'a best try went through the ceiling',
    calls: {
      options: ['steps pitch', 'air pitch', 'arcade time', 'arcade groundSpeed'].map(
        (name) => `${name} ceiling`,
      ),
    },
    judge({ name, today, last }) {
      const { world, config } = sceneOf(name);
      const topOf = ({ velocity, time }) => summitOf(world, velocity, time).height;
      expect(shotIn(today).status).toBe(shotIn(last).status);
      expect(topOf(shotIn(last))).toBeGreaterThan(config.ceiling);
      expect(topOf(shotIn(today))).toBeCloseTo(config.ceiling, 3);
    },
  },
  {
    reason: 'a target that flees faster than the shot is nearest at once',
    calls: { edges: ['outrun'] },
    judge({ today, last }) {
      expect(shotIn(today).status).toBe('out-of-range');
      // The target starts at (20, 1).
      expect(shotIn(today).miss).toBeCloseTo(Math.hypot(20, 1), 4);
      expect(shotIn(today).miss).toBeLessThan(shotIn(last).miss);
    },
  },
  {
    reason: 'a ball stopped with its last hop, where the game slides it on',
    calls: { flights: ['slide'] },
    judge: ({ today }) => expect(today).toBe('time 10'),
  },
  {
    reason: 'another search places the nearest pass, where the miss is flat in the launch',
    calls: { flights: ['simulated radius'] },
    judge({ today }) {
      const { status, velocity, time } = shotIn(today);
      // From (20.5, 0) to the parabola that bounds all flights at a speed of 14.
      const toEnvelope = (x) => Math.hypot(x - 20.5, 196 / 19.62 - (9.81 * x * x) / 392);
      const least = Math.min(...Array.from({ length: 20_000 }, (_, i) => toEnvelope(20 + i / 4e4)));
      const miss = Math.hypot(velocity[0] * time - 20.5, velocity[1] * time - 4.905 * time ** 2);
      expect([status, miss]).toEqual(['hit', expect.closeTo(least, 6)]);
    },
  },
  {
    reason: 'a firing arc has a status of its own',
    calls: { edges: ['statuses'] },
    judge: ({ today, last }) => expect(today).toBe(`${last} yaw-limit`),
  },
  {
    reason: 'an apex ignored an `up` that nothing pulls against',
    calls: { edges: ['up along gravity'] },
    judge: isRefused('RangeError'),
  },
  {
    reason: 'a field that no flight applied was ignored',
    calls: { physics: ["spread with a game's fields", 'wind with no drag'] },
    judge: isRefused('TypeError'),
  },
  {
    reason: 'a body in KAPLAY 4000 was read without its damping',
    calls: { physics: ['from KAPLAY 4000'] },
    // tests/engines flies that body.
    judge({ today, last }) {
      const [now, then] = [today, last].map((answer) =>
        shotIn(answer.slice(answer.indexOf('hit'))),
      );
      expect(now.velocity[0]).toBeGreaterThan(then.velocity[0]);
    },
  },
  {
    reason: 'under water, the first tick has the drag of the air',
    calls: { minecraft: ITEMS.map((item) => `${item} water`) },
    judge: ({ today, last }) => expect(shotIn(today).time).toBeLessThan(shotIn(last).time),
  },
  {
    reason: "Minecraft 1.8 spawns a player's shot to the side, and a skeleton's a block ahead",
    calls: {
      minecraft: [
        ...['bow', ...ITEMS].map((item) => `${item} 1.8`),
        ...each(['bow', 'snowball'], (item) => [`${item} 1.8 running`, `${item} 1.8 jumping`]),
      ],
    },
    judge({ name, today, last }) {
      const [now, then] = [today, last].map(shotIn);
      const reachOf = ({ velocity: [x, , z], time }) => Math.hypot(x, z) * time;
      const headingOf = ({ velocity: [x, , z] }) => Math.atan2(z, x);
      const moved = name.startsWith('skeleton')
        ? [reachOf(then) - reachOf(now), 1]
        : [(headingOf(then) - headingOf(now)) * reachOf(now), 0.16];
      expect(moved[0] / moved[1]).toBeCloseTo(1, 0.7);
    },
  },
];
