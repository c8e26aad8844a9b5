// A frictionless ball in a box, in real engines, beside the preview of its flight.
import { createRequire } from 'node:module';
import { colliding, fly } from 'leadshot';
import { arcade, planck, rapier } from 'leadshot/engines';
import { loadRapier } from './engines.js';
import { dice } from './random.js';
import { distance, scale, toList } from './vectors.js';

const require = createRequire(import.meta.url);
const dt = 1 / 60;
const RESTITUTION = 0.8;
/** In metres. The box is centred on zero. */
const [HALF_WIDTH, HALF_HEIGHT, RADIUS] = [6, 4, 0.25];
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const named = ([x, y]) => ({ x, y });
const wallPoint = ([x, y], beyond = 0) => [-x * (HALF_WIDTH + beyond), -y * (HALF_HEIGHT + beyond)];

function inPlanck(gravity, velocity) {
  const { Box, Circle, World } = require('planck');
  const world = new World({ gravity: named(gravity) });
  const material = { friction: 0, restitution: RESTITUTION };
  for (const side of SIDES)
    world.createBody(named(wallPoint(side, 10))).createFixture(new Box(10, 10), material);
  const body = world.createDynamicBody({ linearVelocity: named(velocity) });
  body.createFixture(new Circle(RADIUS), { density: 1, ...material });
  return {
    physics: planck.from(world, body, { dt }),
    step: () => world.step(dt),
    position: () => toList(body.getPosition()),
  };
}

function inRapier(R, gravity, velocity) {
  const world = new R.World(named(gravity));
  const smooth = (shape) => shape.setFriction(0).setRestitution(RESTITUTION);
  for (const side of SIDES)
    world.createCollider(
      smooth(R.ColliderDesc.cuboid(10, 10)).setTranslation(...wallPoint(side, 10)),
    );
  const body = world.createRigidBody(R.RigidBodyDesc.dynamic().setLinvel(velocity[0], velocity[1]));
  world.createCollider(smooth(R.ColliderDesc.ball(RADIUS)), body);
  return {
    physics: rapier.from(world, body),
    step: () => world.step(),
    position: () => toList(body.translation()),
    free: () => world.free(),
  };
}

function inArcade(gravity, velocity, metre) {
  const World = require('../../../node_modules/phaser/src/physics/arcade/World.js');
  const Body = require('../../../node_modules/phaser/src/physics/arcade/Body.js');
  const [width, height, size] = [HALF_WIDTH, HALF_HEIGHT, RADIUS].map((half) => 2 * half * metre);
  const bounds = { x: -width / 2, y: -height / 2, width, height };
  const world = new World({ sys: { scale: bounds } }, { gravity: named(gravity), ...bounds });
  const body = new Body(world);
  world.add(body);
  body.setSize(size, size, false).setCollideWorldBounds(true).setBounce(RESTITUTION);
  body.position.set(-size / 2, -size / 2);
  body.setVelocity(velocity[0], velocity[1]);
  return {
    physics: arcade.from(world, body),
    step: () => world.step(dt),
    position: () => toList(body.center),
  };
}

/** Each with the length of a metre in it. */
export async function loadBoxes() {
  const { library } = await loadRapier('@dimforge/rapier2d-compat');
  return {
    planck: { metre: 1, build: inPlanck },
    Rapier: { metre: 1, build: (...scene) => inRapier(library, ...scene) },
    Arcade: { metre: 50, build: inArcade },
  };
}

/** How far the real ball is from its preview, midway from this bounce to the next. */
export function errorAfter({ metre, build }, bounces, pull, seed) {
  const roll = dice(seed);
  const [speed, angle] = [metre * roll.between(8, 16), roll.between(0, 2 * Math.PI)];
  const velocity = [speed * Math.cos(angle), speed * Math.sin(angle)];
  const game = build([0, -pull * metre], velocity, metre);
  const surfaces = SIDES.map((normal) => ({
    point: scale(toList(wallPoint(normal)), metre),
    normal,
    restitution: RESTITUTION,
  }));
  const box = colliding(game.physics, { surfaces, radius: RADIUS * metre });
  const flight = fly(box, { origin: [0, 0], velocity }, { maxTime: 60 });
  const steps = Math.round(
    (flight.contacts[bounces - 1].time + flight.contacts[bounces].time) / 2 / dt,
  );
  for (let step = 0; step < steps; step++) game.step();
  const error = distance(game.position(), flight.positionAt(steps * dt));
  game.free?.();
  return error;
}
