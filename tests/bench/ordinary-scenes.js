// What a game asks in an ordinary frame, as plain data. About a third of the targets are out of reach.
import { RULES } from '../js/support/measures.js';
import { upOf } from '../js/support/physics.js';
import { dice } from '../js/support/random.js';
import { fly } from '../js/support/simulator.js';
import { across, add, addScaled, dot, length, scale, unit } from '../js/support/vectors.js';
import { FORCE_FAMILIES, worldIn } from '../js/support/worlds.js';

const { cos, sin, tan, PI } = Math;
const FORMS = ['still', 'running', 'falling', 'turning', 'looping'];

/** How far, how high and for how long a shot at 40° flies over level ground. */
function lobOf(world, speed, heading) {
  const up = upOf(world);
  if (length(world.gravity) === 0) return { reach: 4 * speed, height: speed, time: 4 };
  const velocity = addScaled(scale(heading, speed * cos(0.7)), up, speed * sin(0.7));
  const lob = { reach: 0, height: 0, time: 0 };
  fly(world, [0, 0], velocity, 12, (point, time) => {
    const height = dot(point, up);
    if (height < 0) return;
    Object.assign(lob, { reach: dot(point, heading), height: Math.max(lob.height, height), time });
  });
  // Into a strong wind a lob can come back.
  return { ...lob, reach: Math.max(lob.reach, lob.height) };
}

function launcherFor(roll, rule, speed, lob, metre) {
  const config = {
    speed: { speed },
    min: { speed: 'min' },
    time: { time: roll.between(0.6, 1) * lob.time },
    apex: { apex: roll.between(0.5, 1) * lob.height },
    pitch: { pitch: roll.between(0.5, 1.1) },
    groundSpeed: { groundSpeed: roll.between(0.6, 0.8) * speed },
    impactPitch: { impactPitch: -0.8 },
  }[rule];
  if (roll.chance(0.3)) config.barrel = metre * roll.between(0.3, 1.5);
  if (roll.chance(0.15)) config.pitchRange = [roll.between(-0.5, 0.1), roll.between(1.1, 1.5)];
  if (roll.chance(0.1)) config.ceiling = roll.between(1, 2) * lob.height;
  if (roll.chance(0.15)) config.maxTime = roll.between(1, 2) * lob.time;
  return config;
}

function targetAt(roll, form, position, { world, metre, vector }, level) {
  if (form === 'still') return position;
  const speed = metre * roll.between(1, 7);
  const velocity = level(speed);
  if (form === 'running') return { position, velocity };
  if (form === 'falling') {
    const jump = addScaled(velocity, upOf(world), metre * roll.between(0, 10));
    return { position, velocity: jump, acceleration: world.gravity };
  }
  if (form === 'turning') {
    const rate = roll.pick([-1, 1]) * roll.between(0.3, 2);
    return { position, velocity, turn: vector === roll.vector ? [0, rate, 0] : [0, 0, rate] };
  }
  const corner = () => add(position, add(level(metre * roll.between(2, 8)), vector(metre)));
  const points = Array.from({ length: roll.pick([4, 8, 20]) }, corner);
  return { path: { points, loop: true }, distance: metre * roll.between(0, 20), speed };
}

/** A scene as in tests/js/support/hostile.js, with perhaps a `wall`, and whether it `hasPrevious`. */
export function ordinaryScene(seed, family) {
  const roll = dice(seed);
  const hasForces = FORCE_FAMILIES.includes(family);
  const rules =
    family === 'straight'
      ? ['speed', 'speed', 'time', 'min']
      : ['speed', ...RULES, ...(hasForces ? ['impactPitch'] : [])];
  const [rule, form] = [roll.pick(rules), roll.pick(FORMS)];
  const setting = worldIn(family, roll, { upright: true });
  const { world, metre, vector } = setting;
  const up = upOf(world);
  const level = (size) => scale(unit(across(vector(1), up)), size);
  const [heading, speed] = [level(1), metre * roll.between(20, 40)];
  const lob = lobOf(world, speed, heading);
  const config = launcherFor(roll, rule, speed, lob, metre);

  // Most rules reach any distance, so only a maxSpeed or a height puts a target out of their reach.
  const isFar = roll.chance(0.27);
  const isTooHigh = isFar && ['apex', 'pitch'].includes(rule) && roll.chance(0.4);
  if (rule !== 'speed' && !isTooHigh && (isFar || roll.chance(0.3))) config.maxSpeed = speed;
  const range = lob.reach * (isFar && !isTooHigh ? roll.between(1.3, 3) : roll.between(0.15, 0.7));
  const height = isTooHigh
    ? 1.5 * (config.apex ?? range * tan(config.pitch))
    : roll.between(-0.1, 0.1) * range;
  const from = vector(metre * roll.between(0, 50));
  const ahead = (share, rise) => addScaled(addScaled(from, heading, share * range), up, rise);
  const target = targetAt(roll, form, ahead(1, height), setting, level);

  const options = { arc: roll.chance(0.3) ? 'high' : 'low' };
  if (roll.chance(0.15)) options.shooterVelocity = level(metre * roll.between(1, 6));
  if (roll.chance(0.15)) options.delay = roll.between(0.05, 0.5);
  if (roll.chance(0.15)) {
    config.turnRate = roll.between(PI / 4, 2 * PI);
    options.facing = addScaled(vector(1), heading, roll.pick([0, 3]));
  }
  if (hasForces && roll.chance(0.2)) options.radius = metre * roll.between(0.3, 3);
  if (hasForces && form === 'falling') options.targetFloor = target.position;
  const scene = { seed, family, rule, form, world, config, from, target, options };
  if (roll.chance(0.15)) {
    const point = ahead(roll.between(0.3, 0.7), roll.between(0, 0.3) * range);
    scene.wall = { point, normal: heading, inward: scale(up, -1) };
  }
  return { ...scene, hasPrevious: roll.chance(0.2) };
}
