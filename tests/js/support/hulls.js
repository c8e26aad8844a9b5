// Turrets on hulls, as a game turns them: step by step, and never through the gap.
import {
  across,
  add,
  addScaled,
  angleBetween,
  cross,
  dot,
  length,
  scale,
  toList,
  unit,
} from './vectors.js';

const { abs, atan2, cos, hypot, max, min, round, sign, sin, PI } = Math;
const STEPS = 240;

function rotated(v, turn, time) {
  const angle = length(turn) * time;
  if (angle === 0) return v;
  const axis = unit(turn);
  const swung = addScaled(scale(across(v, axis), cos(angle)), cross(axis, v), sin(angle));
  return addScaled(swung, axis, dot(v, axis));
}

/** The `mount` of an aim, with unit axes at right angles, so much later. */
export function hullAfter(mount, time) {
  const turn = typeof mount.turn === 'number' ? [0, 0, mount.turn] : toList(mount.turn ?? [0, 0]);
  const up = unit(toList(mount.up));
  const forward = unit(across(toList(mount.forward), up));
  return { forward: rotated(forward, turn, time), up: rotated(up, turn, time), turn };
}

export function directionOn({ forward, up }, { yaw, pitch }) {
  const heading = addScaled(scale(forward, cos(yaw)), cross(up, forward), sin(yaw));
  return addScaled(scale(heading, cos(pitch)), up, sin(pitch));
}

/** The yaw is within half a turn of `near`. */
export function anglesOn({ forward, up }, direction, near = 0) {
  const [ahead, left, rise] = [forward, cross(up, forward), up].map((axis) =>
    dot(toList(direction), axis),
  );
  const yaw = atan2(left, ahead);
  return {
    yaw: yaw - 2 * PI * round((yaw - near) / (2 * PI)),
    pitch: atan2(rise, hypot(ahead, left)),
  };
}

const toward = (from, to, most) => from + sign(to - from) * min(abs(to - from), most);

/** One step of the turret toward `goal`. One motor takes the short way where it may. */
function turned(hull, now, goal, turnRate, dt, isShortWay) {
  if (turnRate.yaw) {
    return {
      yaw: toward(now.yaw, goal.yaw, turnRate.yaw * dt),
      pitch: toward(now.pitch, goal.pitch, turnRate.pitch * dt),
    };
  }
  const [a, b] = [now, goal].map((angles) => directionOn(hull, angles));
  if (isShortWay) {
    if (angleBetween(a, b) <= turnRate * dt) return goal;
    // Straight behind, any way round is as short.
    const axis = length(cross(a, b)) > 1e-9 ? cross(a, b) : hull.up;
    return anglesOn(hull, rotated(a, unit(axis), turnRate * dt), now.yaw);
  }
  const share = min(1, (turnRate * dt) / hypot(goal.yaw - now.yaw, goal.pitch - now.pitch));
  return {
    yaw: now.yaw + (goal.yaw - now.yaw) * share,
    pitch: now.pitch + (goal.pitch - now.pitch) * share,
  };
}

/** The angle that is left to the shot's aim, when the turret has turned for `wait`. */
export function leftAfter({ turnRate, yawRange }, { mount, facing }, shot, wait) {
  const middle = yawRange ? (yawRange[0] + yawRange[1]) / 2 : 0;
  const hull = hullAfter(mount, shot.delay);
  let now = anglesOn(hullAfter(mount, 0), facing, middle);
  const goal = anglesOn(
    hull,
    shot.direction,
    yawRange ? middle + 1e-9 * sign(now.yaw - middle) : now.yaw,
  );
  const isShortWay = abs(goal.yaw - now.yaw) <= PI + 1e-12;
  for (let step = 0; step < STEPS; step++)
    now = turned(hull, now, goal, turnRate, wait / STEPS, isShortWay);
  return angleBetween(directionOn(hull, now), toList(shot.direction));
}

/** Why the turret cannot make this shot. */
export function* breachesOnHull({ config, options }, shot, precision) {
  const { yawRange, pitchRange: [lowest, highest] = [-2, 2], turnRate } = config;
  const middle = yawRange ? (yawRange[0] + yawRange[1]) / 2 : 0;
  const { yaw, pitch } = anglesOn(hullAfter(options.mount, shot.delay), shot.direction, middle);
  if (pitch < lowest - precision || pitch > highest + precision) yield `has a pitch of ${pitch}`;
  if (yawRange && cos(pitch) > 1e-8 && abs(yaw - middle) > yawRange[1] - middle + precision)
    yield `has a yaw of ${yaw}`;
  const wait = shot.delay - (options.delay ?? 0);
  if (!(turnRate && options.facing)) {
    if (wait !== 0) yield `waits for ${wait}`;
    return;
  }
  const left = leftAfter(config, options, shot, wait);
  if (!(left <= 10 * precision)) yield `has ${left} radians left to turn`;
}

/** A hull, at the launch, that a 2D or a 3D game could have. */
function hullFor(roll, vector) {
  const isFlat = vector !== roll.vector;
  const isFromAbove = isFlat && roll.chance(0.6);
  const up = isFromAbove ? [0, 0, 1] : unit(add([0, 1, 0], vector(roll.pick([0, 0.4, 0.4, 3]))));
  const spin = roll.pick([0, roll.between(-0.6, 0.6)]);
  const turn = isFlat ? [0, 0, spin] : scale(roll.pick([up, vector(1)]), spin);
  return { hull: { forward: unit(across(vector(1), up)), up, turn }, isFlat, isFromAbove };
}

/**
 * A turret on a hull, which takes `turnTime` to face `direction` within its limits. `config` goes to the
 * launcher, and `options` to the aim.
 */
export function mountFor(roll, vector, direction, delay) {
  const { hull, isFlat, isFromAbove } = hullFor(roll, vector);
  const goal = anglesOn(hull, direction);
  const slack = () => (roll.chance(0.5) ? roll.between(0.002, 0.03) : roll.between(0.1, 0.6));
  const sweep = isFlat && !isFromAbove ? roll.pick([0, 0, PI]) : roll.between(0, 4.8);
  const start = {
    yaw: goal.yaw + sweep * (goal.yaw > 0 ? -1 : 1),
    pitch: isFromAbove ? 0 : roll.between(-0.3, 1.2),
  };
  const config = {};
  const hasArc = roll.chance(0.7);
  if (hasArc)
    config.yawRange = [min(start.yaw, goal.yaw) - slack(), max(start.yaw, goal.yaw) + slack()];
  if (roll.chance(0.4)) {
    const pitches = [start.pitch, goal.pitch];
    config.pitchRange = [
      max(-PI / 2, min(...pitches) - slack()),
      min(PI / 2, max(...pitches) + slack()),
    ];
  }
  const rate = () => 0.8 * 10 ** roll.between(0, 1);
  const yaw = hasArc ? sweep : min(sweep, 2 * PI - sweep);
  const pitch = abs(goal.pitch - start.pitch);
  let turnTime = 0;
  const motors = roll.pick([0, 1, 2, 2]);
  if (motors === 2) {
    config.turnRate = { yaw: rate(), pitch: rate() / 2 };
    turnTime = max(yaw / config.turnRate.yaw, pitch / config.turnRate.pitch);
  } else if (motors === 1) {
    config.turnRate = rate();
    turnTime =
      (yaw > PI ? hypot(yaw, pitch) : angleBetween(directionOn(hull, start), direction)) /
      config.turnRate;
  }
  const mount = hullAfter(hull, -delay - turnTime);
  const facing = directionOn(mount, start);
  // A 2D game has no z at all.
  if (isFlat) facing[2] = 0;
  return { config, options: { mount, facing }, turnTime };
}
