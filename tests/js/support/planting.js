// The generator of planted shots: fires one in the simulator, and puts a target where it will be.
import { launcher } from 'leadshot';
import { mountFor } from './hulls.js';
import { measure, muzzleHeights, RULES, summitOf } from './measures.js';
import { isSimulated, physicsOf, upOf } from './physics.js';
import { dice } from './random.js';
import { fly, pointsOf } from './simulator.js';
import { FORMS, targetFrom, targetThrough } from './targets.js';
import { across, addScaled, distance, dot, length, scale, sub, unit } from './vectors.js';
import { rayTestOf, wallClearedBy } from './walls.js';
import { FAMILIES, FORCE_FAMILIES, worldIn } from './worlds.js';

const { abs, cos, log, max, min, sin, sqrt, PI } = Math;

/** A turret, from slow to fast, that takes exactly `turnTime` to face `direction`. */
function turretFor(roll, vector, direction) {
  const turnRate = 0.2 * 50 ** roll.between(0, 1);
  const angle = roll.between(0.01, min(3.1, 4 * turnRate));
  const aside = unit(across(vector(1), direction));
  const facing = addScaled(scale(direction, cos(angle)), aside, sin(angle));
  return { turnRate, facing, turnTime: angle / turnRate };
}

/** Some limits that the shot obeys, each with a little slack or a lot. */
function limitsAround(roll, scene, shot) {
  const { world, metre, rule } = scene;
  const slack = () => (roll.chance(0.5) ? roll.between(0.002, 0.03) : roll.between(0.1, 1));
  const limits = {};
  if (roll.chance(0.25) && !scene.options.mount) {
    const pitch = measure('pitch', world, shot);
    limits.pitchRange = [max(-PI / 2, pitch - slack()), min(PI / 2, pitch + slack())];
  }
  if (roll.chance(0.25)) limits.maxSpeed = shot.speed * (1 + slack());
  if (roll.chance(0.25)) limits.maxTime = shot.time * (1 + slack());
  if (roll.chance(0.25)) {
    const { height } = summitOf(world, shot.velocity, shot.time);
    const top = height + max(...muzzleHeights(scene, shot));
    // A launcher refuses an apex above its ceiling.
    const least = max(top, rule === 'apex' ? height : 0);
    limits.ceiling = least + slack() * max(metre, least);
  }
  return limits;
}

/** Legs that can just make the shot, or make it with ease. */
function legsAround(roll, { world }, { direction, speed }) {
  const slack = () => (roll.chance(0.5) ? roll.between(0.002, 0.03) : roll.between(0.1, 1));
  const up = upOf(world);
  const maxGroundSpeed = speed * (length(across(direction, up)) + 1e-3) * (1 + slack());
  const maxUpSpeed = speed * max(0, dot(direction, up)) * (1 + slack());
  return roll.pick([
    { maxGroundSpeed },
    { maxUpSpeed },
    { maxGroundSpeed, maxUpSpeed },
    { maxGroundSpeed, maxUpSpeed },
  ]);
}

/** Whether the flight lasts over a quarter of the shortest horizon that docs/method.md lists. */
function nearsHorizon({ world, rule, form }, { speed, time }, range) {
  const gravity = length(world.gravity);
  if (gravity === 0 && rule !== 'speed') return true;
  if (!isSimulated(world) && !['function', 'turning', 'path'].includes(form)) return false;
  // Without a fixed speed, take the one that makes the horizon shortest.
  const pace = rule === 'speed' ? speed : sqrt(2 * range * gravity);
  return time > 4 * ((2 * range) / pace + (gravity > 0 ? pace / gravity : 0));
}

/** Whether the arc has one clear top, well before the impact. */
function peaksAndFalls({ world, metre }, { velocity, time }) {
  const linear = world.drag ?? -log(world.keep ?? 1) / world.dt;
  const drag = linear + (world.quadraticDrag ?? 0) * 30 * metre;
  const lift = (drag || 0) * max(0, dot(world.wind ?? [0, 0, 0], upOf(world)));
  const friction = world.arcade?.useDamping === false ? max(...world.arcade.damping) : 0;
  if (length(world.gravity) <= 2 * lift + 1.5 * friction) return false;
  const top = summitOf(world, velocity, time);
  return top.height > 0.05 * metre && top.time < time - 0.3;
}

/** Whether a whole range of launches or times hits, so that none of them is the planted one. */
function isAmbiguous({ world, rule, form }, { origin, velocity, speed, time, impact }) {
  const { gravity, arcade, dt } = world;
  if (length(gravity) === 0 && /pitch/i.test(rule) && form === 'still') return true;
  // The first step is straight, so within it a pitch hits at any speed.
  if (/pitch/i.test(rule) && form === 'still' && time <= dt) return true;
  const hasStopped =
    distance(fly(world, origin, velocity, 0.99 * time), impact) < 2e-4 * speed * time;
  if (hasStopped) return true;
  // Once drag has stopped the level part, a ground speed fits every later time.
  const lastMove = sub(impact, fly(world, origin, velocity, 0.99 * time));
  if (rule === 'groundSpeed' && length(across(lastMove, upOf(world))) === 0) return true;
  // Arcade's default drag stops an axis in the first step, whatever small speed it had.
  const stopsAtOnce = (drag, axis) => abs(velocity[axis] + gravity[axis] * dt) < drag * dt;
  return arcade?.useDamping === false && arcade.damping.some(stopsAtOnce);
}

function tryPlanting(roll, { family, rule, form, turrets, limits, walls, mounts, legs }) {
  const { world, metre, vector, speeds = [5, 60], times = [0.1, 6] } = worldIn(family, roll);
  const sometimes = (value) => (roll.chance(0.3) ? value : 0);
  const config = { barrel: sometimes(metre * roll.between(0, 3)), inherit: roll.pick([1, 0.5, 0]) };
  const options = {
    shooterVelocity: vector(sometimes(metre * roll.between(0, 12))),
    delay: sometimes(roll.between(0, 2)),
  };
  const from = vector(metre * roll.between(0, 100));
  const scene = { family, rule, form, world, metre, from, config, options };

  const direction = vector(1);
  const [speed, time] = [metre * roll.between(...speeds), roll.between(...times)];
  let { delay } = options;
  if (mounts) {
    const turret = mountFor(roll, vector, direction, delay);
    Object.assign(config, turret.config);
    Object.assign(options, turret.options);
    delay += turret.turnTime;
  } else if (turrets && roll.chance(0.35)) {
    const { turnRate, facing, turnTime } = turretFor(roll, vector, direction);
    config.turnRate = turnRate;
    options.facing = facing;
    delay += turnTime;
  }
  const pivotAt = (t) => addScaled(from, options.shooterVelocity, t);
  const origin = addScaled(pivotAt(delay), direction, config.barrel);
  const velocity = addScaled(scale(direction, speed), options.shooterVelocity, config.inherit);
  const points = pointsOf(world, origin, velocity, time);
  const impact = points.at(-1);
  const shot = { direction, speed, velocity, origin, delay, time, impact };
  if (isAmbiguous(scene, shot) || (rule === 'apex' && !peaksAndFalls(scene, shot)))
    return undefined;

  const fastest = roll.pick([0.3, 0.3, 1.5]) * speed;
  const { at, motion } = targetThrough(
    roll,
    vector,
    form,
    impact,
    delay + time,
    fastest,
    metre,
    world,
  );
  const range = min(...[0, options.delay, delay].map((t) => distance(at(t), pivotAt(t))));
  if (range < config.barrel + 0.01 * metre) return undefined;

  if (limits) Object.assign(config, limitsAround(roll, scene, shot));
  if (legs) Object.assign(config, legsAround(roll, scene, shot));
  if (world.step || nearsHorizon(scene, shot, range)) config.maxTime ??= 12;
  if (rule === 'min') config.speed = 'min';
  else config[rule] = measure(rule, world, shot);
  // Only a launcher that needs a mount knows that its range does not count from the world's level.
  if (mounts && rule === 'pitch' && !config.yawRange) config.pitchRange = undefined;
  const wall = walls && roll.chance(0.2) ? wallClearedBy(roll, points, upOf(world)) : undefined;
  return { ...scene, wall, motion, shot };
}

/** Adds to a scene in plain data what it takes to aim: `bow`, `target`, `at` and the ray test. */
export function sceneFrom(data) {
  const { world, config, options, form, motion, wall } = data;
  return {
    ...data,
    ...targetFrom(form, motion, world),
    options: wall ? { ...options, blocked: rayTestOf(wall) } : options,
    bow: launcher({ ...config, physics: physicsOf(world) }),
  };
}

/**
 * The scene of a seed, with the planted `shot`. The seed chooses the `family`, `rule` and `form` that
 * are not given. `turrets`, `limits` and `walls` are mixed in unless they are false, and `mounts` and `legs` if they are true.
 */
export function plant(seed, given = {}) {
  const { family = FAMILIES[seed % FAMILIES.length] } = given;
  const { turrets = true, limits = true, walls = true, mounts, legs } = given;
  const roll = dice(seed);
  const rules = [...FORCE_FAMILIES, 'own-step'].includes(family)
    ? [...RULES, 'impactPitch']
    : RULES;
  const drawnRule = roll.pick(
    family === 'straight' ? rules.filter((name) => name !== 'apex') : rules,
  );
  const { rule = drawnRule } = given;
  // A straight flight hits a still target at any speed, so a pitch leaves nothing to plant.
  const drawnForm = roll.pick([
    ...FORMS.slice(family === 'straight' && /pitch/i.test(rule) ? 1 : 0),
    'falling',
  ]);
  const { form = drawnForm } = given;
  for (;;) {
    const data = tryPlanting(roll, { family, rule, form, turrets, limits, walls, mounts, legs });
    if (data) return sceneFrom({ seed, ...data });
  }
}

/** Options of `plant` for a launcher with a rule and little else. */
export const PLAIN = { turrets: false, limits: false, walls: false };

/** One line: the seed, the family, the rule, the target's form and the options in use. */
export function summaryOf({ seed, family, rule, form, metre, config, options, wall }) {
  const {
    barrel,
    turnRate,
    pitchRange,
    maxSpeed,
    ceiling,
    maxTime,
    yawRange,
    maxGroundSpeed,
    maxUpSpeed,
  } = config;
  const used = {
    pixels: metre > 1,
    barrel,
    shooterVelocity: length(options.shooterVelocity),
    delay: options.delay,
    ...{
      turnRate,
      pitchRange,
      maxSpeed,
      ceiling,
      maxTime,
      wall,
      yawRange,
      maxGroundSpeed,
      maxUpSpeed,
    },
    motors: turnRate?.yaw,
    turningHull: options.mount && length(options.mount.turn),
  };
  const names = Object.keys(used).filter((name) => used[name]);
  return `${seed} ${family}, ${rule}, ${form} [${names.join(' ')}]`;
}
