// Games whose steps read controls, and shots that are planted in them.
import { custom, launcher } from 'leadshot';
import { dice } from './random.js';
import { fly, pointsOf } from './simulator.js';
import { addScaled, distance, scale, toList } from './vectors.js';

const { cos, floor, hypot, round, sin } = Math;
const DT = 1 / 60;
const ORIGIN = [0, 0, 0];

function move({ position, velocity }) {
  position.x += velocity.x * DT;
  position.y += velocity.y * DT;
  position.z += velocity.z * DT;
}

/** Drag, and the Magnus force of a side spin and a topspin. */
function stepOfBall(body) {
  const {
    velocity: v,
    controls: { spin, topspin = 0 },
  } = body;
  const drag = 0.012 * hypot(v.x, v.y, v.z);
  const [ax, az] = [spin * v.z - drag * v.x, -spin * v.x - drag * v.z];
  v.y += (-9.81 - drag * v.y - topspin * hypot(v.x, v.z)) * DT;
  v.x += ax * DT;
  v.z += az * DT;
  move(body);
  return body.position.y > -0.11;
}

/** Gravity waits while the button is held, for whole steps. The stick steers in the air. */
function stepOfJumper(body) {
  const { hold, steer = 0 } = body.controls;
  if (round(body.time / DT) >= floor(hold)) body.velocity.y += 1500 * DT;
  body.velocity.x += steer * DT;
  move(body);
}

/** A bomb falls freely until its parachute opens. */
function stepOfParachute(body) {
  const { velocity: v } = body;
  const keep = body.time >= body.controls.opens ? 0.97 : 1;
  v.x *= keep;
  v.y = (v.y - 9.81 * DT) * keep;
  move(body);
}

const towards = (yaw, pitch) => [cos(pitch) * cos(yaw), sin(pitch), cos(pitch) * sin(yaw)];
const BALL = { gravity: [0, -9.81, 0], step: stepOfBall };
const JUMPER = { gravity: [0, 1500, 0], step: stepOfJumper };

/** Each draws a physics, a rule and a launch that keeps it. */
export const CONTROLLED_GAMES = {
  'held jump'(roll) {
    const launch = [roll.between(150, 350), -roll.between(300, 500), 0];
    const game = { ...JUMPER, controls: { hold: [0, 20] } };
    return { game, config: { velocity: launch }, launch, time: roll.between(0.4, 1.1), radius: 3 };
  },
  'held and steered jump'(roll) {
    const drawn = CONTROLLED_GAMES['held jump'](roll);
    return { ...drawn, game: { ...JUMPER, controls: { hold: [0, 20], steer: [-400, 400] } } };
  },
  'kick with one angle'(roll) {
    const [pitch, speed] = [roll.between(0.2, 0.5), roll.between(15, 30)];
    const game = { ...BALL, controls: { spin: [-0.4, 0.4] } };
    const launch = scale(towards(roll.between(-3, 3), pitch), speed);
    return {
      game,
      config: { pitch, maxSpeed: 32 },
      launch,
      time: roll.between(0.4, 1.5),
      radius: 0.2,
    };
  },
  'serve with two spins'(roll) {
    const launch = scale(
      towards(roll.between(-3, 3), roll.between(0.3, 0.6)),
      roll.between(20, 30),
    );
    const game = { ...BALL, controls: { spin: [-0.4, 0.4], topspin: [-0.1, 0.3] } };
    return {
      game,
      config: { velocity: launch },
      launch,
      time: roll.between(0.5, 1.8),
      radius: 0.2,
    };
  },
  parachute(roll) {
    const game = { gravity: [0, -9.81, 0], step: stepOfParachute, controls: { opens: [0, 3] } };
    const launch = [roll.between(20, 50), 0, 0];
    const options = { shooterVelocity: launch, maxDelay: 10 };
    return {
      game,
      config: { velocity: [0, 0] },
      options,
      launch,
      delay: roll.between(0, 10),
      time: roll.between(1, 3.5),
      radius: 0.5,
    };
  },
};

/** The simulator's world, for these values of the controls. */
const worldOf = ({ step }, controls) => ({
  dt: DT,
  step: (body) => step(Object.assign(body, { controls })),
});

/** `counter.flights` counts the flights that start. */
function countedLauncher(game, config, maxFlights) {
  const counter = { flights: 0 };
  const step = (body) => {
    if (body.time === 0) counter.flights++;
    return game.step(body);
  };
  return {
    counter,
    bow: launcher({
      ...config,
      maxTime: 4,
      physics: custom({ ...game, dt: DT, step, maxFlights }),
    }),
  };
}

export function plantControlled(name, seed) {
  const roll = dice(seed);
  for (;;) {
    const { game, config, options, launch, delay = 0, time, radius } = CONTROLLED_GAMES[name](roll);
    const values = Object.entries(game.controls).map(([key, range]) => [
      key,
      roll.between(...range),
    ]);
    const points = pointsOf(
      worldOf(game, Object.fromEntries(values)),
      scale(launch, delay),
      launch,
      time,
    );
    if (points.length < time / DT + 1) continue;
    // Off the centre, so that the radius is needed.
    const target = addScaled(
      points.at(-1),
      game.step === stepOfBall ? roll.vector(1) : [1, 0, 0],
      radius * roll.between(0, 0.7),
    );
    return {
      seed,
      game,
      config,
      target,
      options: { ...options, radius },
      ...countedLauncher(game, config),
    };
  }
}

/** Why a claimed hit is not one. */
export function faultOfControlled({ game, config, target, options, isWalled }, shot) {
  for (const [name, [min, max]] of Object.entries(game.controls)) {
    if (!(shot.controls[name] >= min && shot.controls[name] <= max))
      return `has a ${name} of ${shot.controls[name]}`;
  }
  const carried = options.shooterVelocity ?? ORIGIN;
  if (
    config.velocity &&
    distance(addScaled(toList(config.velocity), carried, 1), shot.velocity) > 1e-9
  )
    return 'changes the launch';
  const [world, origin] = [worldOf(game, shot.controls), scale(carried, shot.delay)];
  if (isWalled?.(pointsOf(world, origin, shot.velocity, shot.time))) return 'hits the wall';
  const miss = distance(fly(world, origin, shot.velocity, shot.time), target);
  return miss <= options.radius + 1e-4 ? undefined : `misses by ${miss}`;
}

const KICK = { ...BALL, controls: { spin: [-0.5, 0.5] } };
const KICK_PITCHES = [0, 0.45];
const KICK_YAWS = [-0.6, 0.6];
const WALL_AT = 9.15;

/** A wall that is too high to clear stands in front of the corner, and only a curl gets round it. */
export function plantFreeKick(seed, maxFlights) {
  const roll = dice(seed);
  for (;;) {
    const [speed, side] = [roll.between(22, 30), roll.pick([-1, 1])];
    const launch = scale(towards(side * roll.between(0.1, 0.3), roll.between(0.15, 0.4)), speed);
    const points = pointsOf(
      worldOf(KICK, { spin: side * roll.between(0.25, 0.5) }),
      ORIGIN,
      launch,
      3,
    );
    const goalLine = roll.between(18, 28);
    const target = points.find(([x]) => x >= goalLine);
    if (!(target?.[1] > 0.2 && target[1] < 2.2)) continue;
    const passed = points.find(([x]) => x >= WALL_AT)[2];
    const straight = (target[2] * WALL_AT) / target[0];
    // The wall covers the straight shot, and all the curl the other way.
    const edge = straight + (passed - straight) * roll.between(0.5, 0.9);
    const blocked = (a, b) => {
      const [[ax, , az], [bx, , bz]] = [toList(a), toList(b)];
      return (
        ax < WALL_AT &&
        bx >= WALL_AT &&
        side * (az + ((bz - az) * (WALL_AT - ax)) / (bx - ax) - edge) < 0
      );
    };
    const isWalled = (flown) => flown.some((point, i) => i > 0 && blocked(flown[i - 1], point));
    const config = { speed, pitchRange: KICK_PITCHES };
    const options = { radius: 0.3, blocked, blockedTolerance: 1e-4 };
    return {
      seed,
      game: KICK,
      config,
      target,
      options,
      isWalled,
      ...countedLauncher(KICK, config, maxFlights),
    };
  }
}

/** Whether a grid of at least so many kicks, over the yaws toward the goal, finds a hit. */
export function gridScores({ config, target, options, isWalled }, flights) {
  const side = Math.ceil(Math.cbrt(flights));
  const along = ([low, high], i) => low + ((high - low) * (i + 0.5)) / side;
  for (let i = 0; i < side ** 3; i++) {
    const direction = towards(
      along(KICK_YAWS, i % side),
      along(KICK_PITCHES, floor(i / side) % side),
    );
    const world = worldOf(KICK, { spin: along(KICK.controls.spin, floor(i / side ** 2)) });
    const points = pointsOf(world, ORIGIN, scale(direction, config.speed), 2);
    const index = points.findIndex(([x]) => x >= target[0]);
    if (index < 0 || isWalled(points)) continue;
    const [a, b] = [points[index - 1], points[index]];
    const onLine = a.map(
      (part, axis) => part + ((b[axis] - part) * (target[0] - a[0])) / (b[0] - a[0]),
    );
    if (distance(onLine, target) <= options.radius) return true;
  }
  return false;
}
