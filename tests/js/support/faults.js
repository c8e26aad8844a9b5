// The judge of the solver's answers to a scene, such as one from planting.js.
import { hasForces } from './forces.js';
import { breachesOnHull } from './hulls.js';
import { measure, muzzleHeights, summitOf } from './measures.js';
import { isSimulated, upOf } from './physics.js';
import { summaryOf } from './planting.js';
import { fly, pointsOf } from './simulator.js';
import { addScaled, angleBetween, distance, dot, length, scale, toList, unit } from './vectors.js';
import { goesThrough } from './walls.js';

const { abs, max, min, sqrt } = Math;

export const FAULT_KINDS = ['false', 'lost', 'wrong arc', 'disagree'];

const FULL_LIST = 16;
/** Longer flights take the simulator too long. */
const LONGEST_FLOWN = 100;

const landingOf = ({ delay, time }) => delay + time;
const label = (shot) =>
  shot.hit === false ? shot.status : `${shot.delay.toPrecision(7)} + ${shot.time.toPrecision(7)}`;

/** Arcade's default drag has dead zones and fallGravity has jumps, so one arc is a cluster of hits. */
const isRugged = ({ arcade, fallGravity, dt }) =>
  arcade?.useDamping === false || (fallGravity && dt);

/** A clamp makes many launches into one flight, so the planted launch need not be the one found. */
export function isClamped({
  world: { gravity, topSpeed, maxFallSpeed },
  rule,
  shot: { velocity },
}) {
  const fall = length(gravity) > 0 ? dot(velocity, unit(gravity)) : -velocity[1];
  return rule !== 'speed' && (length(velocity) > topSpeed || fall > maxFallSpeed);
}

const shareAllowedIn = (world) => (isSimulated(world) ? 1e-3 : 1e-6);

/** How far two times may differ, and still be those of one hit. */
function timeTolerance({ world, config }, shot) {
  const duration = config.turnRate ? landingOf(shot) : shot.time;
  return max(shareAllowedIn(world) * duration, isRugged(world) ? 2 * world.dt : 0);
}

const isSameHit = (scene, a, b) =>
  a.hit && max(abs(a.time - b.time), abs(a.delay - b.delay)) <= timeTolerance(scene, b);

/** Whether `aim` and `aimAll` reach the first hit by the same arithmetic. */
const sharesBits = ({ world, config }) =>
  !config.turnRate && !(hasForces(world) || world.step || (isSimulated(world) && config.maxSpeed));

/** Whether the segment of the hit is within one step's turn of the pitch. */
function keepsPitchInSteps(world, pitch, shot) {
  const middle = (Math.floor(shot.time / world.dt) + 0.5) * world.dt;
  const [before, last] = [middle - world.dt, middle].map((time) =>
    measure('impactPitch', world, { ...shot, time }),
  );
  return abs(last - pitch) <= abs(last - before);
}

function* breachesOfRule({ world, rule, config }, shot, precision) {
  if (rule === 'min') return;
  let value;
  if (rule === 'apex') {
    const pastTheTop = world.step
      ? shot.time + 2 * world.dt
      : max(
          world.thrust ? 1.1 * shot.time : 0,
          3 * sqrt((2 * config.apex) / length(world.gravity)) + 2 * (world.dt ?? 0),
        );
    const top = summitOf(world, shot.velocity, pastTheTop);
    if (shot.time < top.time - (world.dt ?? 1e-3)) yield 'hits on the way up';
    value = top.height;
  } else value = measure(rule, world, shot);
  const error = abs(value - config[rule]);
  let allowed = precision * max(1, config[rule]);
  if (rule === 'impactPitch') {
    // The judge's own direction of arrival is a difference of two positions.
    allowed = 1e-4;
    if (world.dt && error > allowed && keepsPitchInSteps(world, config.impactPitch, shot)) return;
  }
  if (!(error <= allowed)) yield `breaks its rule by ${error}`;
}

function* breachesOfLimits({ world, config, options }, shot, precision) {
  const { pitchRange: [lowest, highest] = [-2, 2], maxSpeed, maxTime } = config;
  const pitch = measure('pitch', world, shot);
  if (!options.mount && (pitch < lowest - precision || pitch > highest + precision))
    yield `has a pitch of ${pitch}`;
  const [level, rise] = [
    measure('groundSpeed', world, shot),
    shot.speed * dot(toList(shot.direction), upOf(world)),
  ];
  if (level > config.maxGroundSpeed + 1e-9 * shot.speed)
    yield `is over maxGroundSpeed, at ${level}`;
  if (rise > config.maxUpSpeed + 1e-9 * shot.speed) yield `is over maxUpSpeed, at ${rise}`;
  if (shot.speed > maxSpeed * (1 + precision)) yield `is over maxSpeed, at ${shot.speed}`;
  if (shot.time > maxTime * (1 + precision)) yield 'is over maxTime';
}

function* breachesOfTurn({ rule, config: { turnRate }, options }, shot, precision) {
  const waited = shot.delay - options.delay;
  const error = turnRate
    ? waited * turnRate - angleBetween(options.facing, toList(shot.direction))
    : waited;
  const tolerance = rule === 'min' && turnRate ? 1e-3 : 10 * precision;
  if (!(abs(error) <= tolerance)) yield `is ${error} radians past its turn`;
}

/** The miss of a shot that the simulator flies, as a share of what a hit promises. */
export function missShare({ world, config, from, at, options }, shot) {
  const pivot = addScaled(from, options.shooterVelocity, shot.delay);
  const direction = unit(toList(shot.direction));
  const origin = addScaled(pivot, direction, config.barrel ?? 0);
  const velocity = addScaled(
    scale(direction, shot.speed),
    options.shooterVelocity,
    config.inherit ?? 1,
  );
  const target = at(shot.delay + shot.time);
  const size = max(1, distance(at(shot.delay), pivot), shot.speed * shot.time);
  const worst = max(
    distance(fly(world, shot.origin, shot.velocity, shot.time), target),
    distance(origin, shot.origin),
    distance(velocity, shot.velocity),
    distance(target, shot.impact),
  );
  return worst / (size * (isSimulated(world) ? 1e-6 : 1e-9));
}

function* breachesInFlight(scene, shot, precision) {
  const { world, config, wall } = scene;
  const { origin, velocity, speed, time } = shot;
  const share = missShare(scene, shot);
  if (!(share <= 1)) yield `misses by ${share} times the tolerance`;
  if (config.ceiling !== undefined) {
    const top = summitOf(world, velocity, time).height + min(...muzzleHeights(scene, shot));
    const excess = top - config.ceiling;
    if (excess > precision * max(1, speed * time)) yield `is ${excess} over the ceiling`;
  }
  if (wall && goesThrough(wall, pointsOf(world, origin, velocity, time))) yield 'hits the wall';
}

/** Why a claimed hit is not a valid one. It is empty for a true hit. */
export function breachesOf(scene, shot) {
  const precision = isSimulated(scene.world) ? 1e-5 : 1e-7;
  const checks = [
    breachesOfRule,
    breachesOfLimits,
    scene.options.mount ? breachesOnHull : breachesOfTurn,
  ];
  if (shot.time <= LONGEST_FLOWN) checks.push(breachesInFlight);
  return checks.flatMap((check) => [...check(scene, shot, precision)]);
}

/** What the solver says. `kept` is the aim with `previous`, which is one of the hits. */
export function answersTo({ seed, bow, from, target, options }) {
  const aim = (more) => bow.aim(from, target, { ...options, ...more });
  const all = bow.aimAll(from, target, options);
  // Seeds in one family are evenly spaced, so the seed's remainder would favour some hits.
  const previous = all[Math.floor(((seed * Math.SQRT2) % 1) * all.length)];
  const kept = previous && aim({ previous });
  return { all, low: aim({ arc: 'low' }), high: aim({ arc: 'high' }), previous, kept };
}

function* falseHits(scene, { all, low, high, kept }) {
  const hits = [...all, low, high, kept].filter((shot) => shot?.hit);
  for (const shot of new Map(hits.map((hit) => [JSON.stringify(hit), hit])).values()) {
    for (const breach of breachesOf(scene, shot)) yield `${label(shot)} ${breach}`;
  }
}

function* lostHits(scene, { all, low }) {
  const { world, rule, config, shot } = scene;
  if (rule !== 'min') {
    const isListed = all.some((hit) => isClamped(scene) || isSameHit(scene, hit, shot));
    const isPastTheList = all.length === FULL_LIST && landingOf(all.at(-1)) < landingOf(shot);
    if (!isListed && !isPastTheList) yield `${label(shot)} is not in [${all.map(label)}]`;
  } else if (!low.hit) yield low.status;
  // A turret's least speed is the least at its own delay, which may not be the planted one.
  else if (!config.turnRate && !(low.speed <= (1 + shareAllowedIn(world)) * shot.speed)) {
    yield `speed ${low.speed}, though ${shot.speed} hits`;
  }
}

function* wrongArcs(scene, { low, high }) {
  const { rule, shot } = scene;
  if (rule === 'min' || isClamped(scene)) return;
  const tolerance = timeTolerance(scene, shot);
  if (low.hit && landingOf(low) > landingOf(shot) + tolerance) {
    yield `low is ${label(low)}, though ${label(shot)} hits`;
  }
  if (high.hit && high.time < shot.time - tolerance) {
    yield `high is ${label(high)}, though ${label(shot)} hits`;
  }
}

function* disagreements(scene, { all, low, high, previous, kept }) {
  if (all.length === 0) {
    if (low.hit || high.hit) yield 'aim hits, but aimAll is empty';
    return;
  }
  if (!isSameHit(scene, low, all[0])) yield `low is ${label(low)}, not ${label(all[0])}`;
  if (sharesBits(scene) && JSON.stringify(low) !== JSON.stringify(all[0])) {
    yield 'low does not have the bits of the first hit';
  }
  if (all.some((hit, i) => i > 0 && !(landingOf(hit) > landingOf(all[i - 1])))) {
    yield `[${all.map(label)}] is out of order`;
  }
  const longest = all.reduce((a, b) => (b.time > a.time ? b : a));
  const isLongest = abs(high.time - longest.time) <= timeTolerance(scene, longest);
  if (!high.hit || (all.length < FULL_LIST && !isLongest)) {
    yield `high is ${label(high)}, not ${label(longest)}`;
  }
  if (!isSameHit(scene, kept, previous)) yield `previous ${label(previous)} gives ${label(kept)}`;
}

/** Each fault is `{ kind, detail }`, and a scene has at most one of each kind. */
export function faultsIn(scene, answers = answersTo(scene)) {
  return [falseHits, lostHits, wrongArcs, disagreements].flatMap((find, i) => {
    const [detail] = find(scene, answers);
    return detail ? [{ kind: FAULT_KINDS[i], detail }] : [];
  });
}

/** One line for each scene that has a fault: the `falseHits` apart from the `others`. */
export function faultsAmong(scenes) {
  const lines = { falseHits: [], others: [] };
  for (const scene of scenes) {
    const [fault] = faultsIn(scene);
    if (!fault) continue;
    const { kind, detail } = fault;
    lines[kind === 'false' ? 'falseHits' : 'others'].push(`${summaryOf(scene)} ${kind}: ${detail}`);
  }
  return lines;
}
