// Bodies and actors as targets. The engine moves both the target and the shot.
import { createRequire } from 'node:module';
import { fly, launcher, tracker } from 'leadshot';
import { cannon, excalibur, kaplay, matter, p2 } from 'leadshot/engines';
import { ENGINES, loadMatter } from '../support/engines.js';
import { loadExcalibur, loadKaplay } from '../support/page-engines.js';
import { gapAt } from '../support/range.js';
import { distance, toList } from '../support/vectors.js';

const require = createRequire(import.meta.url);
const load = (label) => ENGINES.find((engine) => engine.label === label).load();
const FLIGHT_LINE = 'fly(preset.from(world, body), { origin, velocity }, { maxTime })';

/** A target's acceleration is exact on whole steps. */
const throwerIn = (physics) => launcher({ physics, time: 50 * physics.dt });

function missIn(game, physics, target, placeOf) {
  const shot = throwerIn(physics).aim(game.position(), target);
  game.setVelocity(shot.velocity);
  return gapAt(shot, physics.dt, game.step, () => [game.position(), placeOf()]);
}

function play({ step }, steps) {
  for (let i = 0; i < steps; i++) step();
}

describe.each([
  [
    'cannon-es',
    cannon,
    (world, y) => {
      const { Body, Box, Sphere, Vec3 } = require('cannon-es');
      const enemy = new Body({
        mass: 1,
        shape: new Sphere(0.5),
        position: new Vec3(20, y, 0),
        collisionFilterGroup: 2,
        collisionFilterMask: 2,
      });
      const floor = new Body({
        shape: new Box(new Vec3(50, 1, 50)),
        position: new Vec3(0, -21.5, 0),
        collisionFilterGroup: 2,
      });
      for (const body of [enemy, floor]) world.addBody(body);
      return { enemy, push: (x, rise) => enemy.velocity.set(x, rise, 0) };
    },
  ],
  [
    'p2-es',
    p2,
    (world, y) => {
      const { Body, Circle, Plane } = require('p2-es');
      const [enemy, floor] = [
        new Body({ mass: 1, position: [20, y] }),
        new Body({ position: [0, -20.5] }),
      ];
      enemy.addShape(new Circle({ radius: 0.5, collisionGroup: 2, collisionMask: 2 }));
      floor.addShape(new Plane({ collisionGroup: 2, collisionMask: 2 }));
      for (const body of [enemy, floor]) world.addBody(body);
      return { enemy, push: (x, rise) => enemy.velocity.set([x, rise]) };
    },
  ],
])('%s', (label, preset, addEnemy) => {
  async function start(y, gravity = [0, -9.81]) {
    const game = (await load(label)).create({ gravity });
    const { enemy, push } = addEnemy(game.world, y);
    const missOf = (target) =>
      missIn(game, preset.from(game.world, game.body), target, () => enemy.position);
    return { ...game, enemy, push, missOf };
  }

  test.each([
    ['falls', [0, -9.81], 3],
    ['has just been let go', [0, -9.81], 0],
    ['is damped', [0, 0], 3],
  ])('a body that %s is refused, and its Flight is hit', async (_, gravity, speed) => {
    const { world, enemy: body, push, missOf } = await start(5, gravity);
    push(speed, speed);
    expect(() => missOf(body)).toThrow(FLIGHT_LINE);
    expect(() => missOf({ position: body.position, body })).toThrow(FLIGHT_LINE);
    const launch = { origin: body.position, velocity: body.velocity };
    expect(missOf(fly(preset.from(world, body), launch, { maxTime: 5 }))).toBeLessThan(1e-3);
  });

  test('a body on the ground is a target, until it jumps', async () => {
    const game = await start(-20);
    play(game, 60);
    expect(game.missOf(game.enemy)).toBeLessThan(1e-3);
    game.push(0, 4);
    expect(() => game.missOf(game.enemy)).toThrow(FLIGHT_LINE);
  });

  test('a damped body that slides on the ground is refused', async () => {
    const game = await start(-20);
    play(game, 60);
    game.push(4, 0);
    expect(() => game.missOf(game.enemy)).toThrow(FLIGHT_LINE);
  });

  test('a kinematic body is led', async () => {
    const { enemy, push, missOf } = await start(5);
    enemy.type = enemy.constructor.KINEMATIC;
    push(2, 3);
    expect(missOf(enemy)).toBeLessThan(1e-3);
  });

  test('a falling shooter gives its place and its velocity', async () => {
    const { enemy, push } = await start(5);
    push(2, 3);
    const { origin } = launcher({ speed: 30 }).aim(enemy, [0, 0], {
      shooterVelocity: enemy,
      delay: 1,
    });
    expect(origin).toEqual({ x: 22, y: 8, z: 0 });
  });
});

describe.each(['matter-0.18', 'matter-js'])('%s', (name) => {
  const { Bodies, Body, Composite } = require(name);
  async function start() {
    const game = (await loadMatter(require(name))).create({});
    const collisionFilter = { category: 2, mask: 2, group: 0 };
    const enemy = Bodies.rectangle(500, 0, 20, 20, { collisionFilter });
    const floor = Bodies.rectangle(500, 2000, 900, 40, { collisionFilter, isStatic: true });
    Composite.add(game.world.world, [enemy, floor]);
    const missOf = (target) =>
      missIn(game, matter.from(game.world, game.body), target, () => enemy.position);
    return { ...game, enemy, missOf };
  }

  test('a body that falls is refused, and its Flight is hit', async () => {
    const { world, enemy: body, missOf } = await start();
    Body.setVelocity(body, { x: 2, y: -5 });
    expect(() => missOf(body)).toThrow(FLIGHT_LINE);
    const launch = { origin: body.position, velocity: body.velocity };
    expect(missOf(fly(matter.from(world, body), launch, { maxTime: 300 }))).toBeLessThan(1e-3);
  });

  test('an undamped body at the top of its arc is refused', async () => {
    const { enemy, missOf } = await start();
    enemy.frictionAir = 0;
    Body.setVelocity(enemy, { x: 2, y: 0 });
    expect(() => missOf(enemy)).toThrow(FLIGHT_LINE);
  });

  test('a body at rest on the ground stands still', async () => {
    const game = await start();
    Body.setPosition(game.enemy, { x: 500, y: 1970 });
    play(game, 120);
    Body.setPosition(game.body, { x: 0, y: 1900 });
    expect(game.missOf(game.enemy)).toBeLessThan(1e-3);
  });
});

describe.each(['Rapier 0.21 3D', 'planck', 'Box2D v2', 'Jolt', 'Ammo', 'Havok'])('%s', (label) => {
  test('a body that has only getters is refused as a target and as a shooter', async () => {
    const { body } = (await load(label)).create({ gravity: [0, -10] });
    const bow = launcher({ speed: 30 });
    expect(() => bow.aim([9, 0], body)).toThrow("target must be what the body's getters give");
    expect(() => bow.aim(body, [9, 0])).toThrow("from must be what the body's getters give");
  });
});

test.each(['Rapier 0.21 3D', 'planck'])(
  'an entity with a body of %s is refused once that moves',
  async (label) => {
    const { body, setVelocity } = (await load(label)).create({ gravity: [0, 0] });
    const aim = () => launcher({ speed: 30 }).aim([0, 0], { x: 9, y: 0, body });
    expect(aim().impact).toEqual({ x: 9, y: 0, z: 0 });
    setVelocity({ x: 1, y: 0, z: 0 });
    expect(aim).toThrow('tracker()');
  },
);

describe.each(['excalibur-0.29', 'excalibur'])('%s', (name) => {
  let create;
  let ex;
  beforeAll(async () => {
    ({ create, library: ex } = await loadExcalibur(name));
  });

  function start(gravity = [0, 300]) {
    const game = create({ gravity });
    const scene = game.world.currentScene;
    game.body.body.group = new ex.CollisionGroup('ball', 2, 0);
    const add = (x, y, collisionType, width = 20) => {
      const actor = new ex.Actor({ x, y, width, height: 20, collisionType });
      scene.add(actor);
      return actor;
    };
    const missOf = (actor, target = actor) =>
      missIn(game, excalibur.from(game.world, game.body), target, () => actor.transform.globalPos);
    return { ...game, add, missOf };
  }

  test.each(['Passive', 'Active'])('hits a %s actor with acc', (type) => {
    const { add, missOf } = start();
    const enemy = add(500, -50, type);
    enemy.vel = ex.vec(30, -100);
    enemy.acc = ex.vec(-80, 40);
    expect(missOf(enemy)).toBeLessThan(1e-6);
  });

  test('hits an actor that has been falling, by its body', () => {
    const game = start();
    const enemy = game.add(500, -50, 'Active');
    play(game, 5);
    expect(game.missOf(enemy, enemy.body)).toBeLessThan(1e-6);
  });

  test.each([
    ['gravity', [0, 300], 0],
    ['its acc', [0, 0], 300],
  ])('hits an actor that %s holds on a floor', (_, gravity, acc) => {
    const game = start(gravity);
    const enemy = game.add(500, 150, 'Active');
    game.add(500, 175, 'Fixed', 2000);
    enemy.acc = ex.vec(0, acc);
    enemy.vel = ex.vec(40, 0);
    play(game, 40);
    expect(game.missOf(enemy)).toBeLessThan(1e-6);
  });

  test('hits an actor whose fall has just been stopped in the air', () => {
    const game = start();
    const enemy = game.add(500, -50, 'Active');
    play(game, 20);
    enemy.vel = ex.vec(30, 0);
    expect(game.missOf(enemy)).toBeLessThan(1e-6);
  });

  test('an actor on patrol is refused, and one that blinks as it runs is hit', () => {
    const game = start();
    const [guard, runner] = [game.add(500, -50, 'Passive'), game.add(500, 50, 'Passive')];
    guard.actions.repeatForever((next) => next.moveTo(ex.vec(550, -50), 100).delay(500));
    runner.vel = ex.vec(30, 0);
    runner.actions.blink(100, 100, 50);
    play(game, 3);
    expect(() => game.missOf(guard)).toThrow('tracker()');
    expect(game.missOf(runner)).toBeLessThan(1e-6);
  });

  test('hits a child of a parent that moves, and refuses one of a parent that spins', () => {
    const { add, missOf } = start();
    const parent = add(400, -50, 'Passive');
    const child = new ex.Actor({ x: 30, y: 10, vel: ex.vec(20, 0), acc: ex.vec(0, 15) });
    parent.addChild(child);
    Object.assign(parent, {
      rotation: 0.7,
      scale: ex.vec(2, 1.5),
      vel: ex.vec(10, 40),
      acc: ex.vec(-30, 0),
    });
    expect(missOf(child)).toBeLessThan(1e-6);
    parent.angularVelocity = 1;
    expect(() => missOf(child)).toThrow('tracker()');
  });

  if (name === 'excalibur') {
    test('an actor that speeds up toward a maxVel is refused', () => {
      const { add, missOf } = start();
      const enemy = add(500, -50, 'Active');
      enemy.motion.maxVel.setTo(100, 100);
      expect(() => missOf(enemy)).toThrow(FLIGHT_LINE);
    });
  }
});

describe.each(['kaplay', 'kaplay-4000'])('%s', (name) => {
  async function start(gravity = [0, 300]) {
    const game = (await loadKaplay(name)).create({ gravity });
    const k = game.world;
    /** Aims within a step, where `pos` is the body's true place and not where it is drawn. */
    const missOf = (enemy, targetOf = () => enemy) => {
      const physics = kaplay.from(k, game.body);
      let [place, shot, failure] = [];
      function fixedUpdate() {
        place = enemy.parent.pos ? enemy.parent.pos.add(enemy.pos) : enemy.pos.clone();
        if (shot || failure) return;
        try {
          shot = throwerIn(physics).aim(game.body, targetOf());
          game.setVelocity(shot.velocity);
        } catch (error) {
          failure = error;
        }
      }
      const watcher = k.add([{ fixedUpdate }]);
      game.step();
      if (failure) watcher.destroy();
      if (failure) throw failure;
      return gapAt(shot, physics.dt, game.step, () => [game.position(), place]);
    };
    return { ...game, k, missOf };
  }

  test('hits a body in the air', async () => {
    const { k, missOf } = await start();
    const enemy = k.add([k.pos(500, -50), k.body({ gravityScale: 1.5 })]);
    enemy.vel = k.vec2(30, -200);
    expect(missOf(enemy)).toBeLessThan(1e-6);
  });

  test('hits a body in a world without gravity', async () => {
    const { k, missOf } = await start([0, 0]);
    const enemy = k.add([k.pos(500, -50), k.body()]);
    enemy.vel = k.vec2(30, -200);
    expect(missOf(enemy)).toBeLessThan(1e-6);
  });

  test('hits a body that runs on a floor', async () => {
    const game = await start();
    const { k } = game;
    const box = (width) => k.area({ shape: new k.Rect(k.vec2(0), width, 20), friction: 0 });
    const enemy = k.add([k.pos(500, 125), box(20), k.body()]);
    k.add([k.pos(0, 150), box(2000), k.body({ isStatic: true })]);
    play(game, 30);
    expect(enemy.isGrounded()).toBe(true);
    enemy.vel.x = 40;
    expect(game.missOf(enemy)).toBeLessThan(1e-6);
  });

  test('hits a child of a falling body', async () => {
    const { k, missOf } = await start();
    const child = k.add([k.pos(500, -50), k.body()]).add([k.pos(20, 30)]);
    expect(missOf(child)).toBeLessThan(1e-6);
  });

  test('reads a child where the next frame puts it', async () => {
    const { k, step } = await start();
    // Version 3001 keeps `worldPos` up to date only in a game that has an area.
    k.add([k.pos(), k.area({ shape: new k.Rect(k.vec2(0), 1, 1) })]);
    const parent = k.add([k.pos(0, 0), k.rotate(0), k.scale(1)]);
    const child = parent.add([k.pos(5, 6), k.rotate(10)]).add([k.pos(20, 30)]);
    Object.assign(parent, { pos: k.vec2(400, 50), angle: 30, scale: k.vec2(2, 3) });
    const { impact } = launcher({ time: 1 }).aim([0, 0], child);
    play({ step }, 3);
    expect(distance(toList(impact), toList(child.worldPos()))).toBeLessThan(1e-9);
  });

  test('a body with drag is refused, and its Flight is hit', async () => {
    const { k, missOf } = await start();
    const enemy = k.add([k.pos(500, -50), k.body({ drag: 0.5, damping: 0.5 })]);
    enemy.vel = k.vec2(90, -200);
    expect(() => missOf(enemy)).toThrow(FLIGHT_LINE);
    const physics = kaplay.from(k, enemy);
    const flight = () => fly(physics, { origin: enemy.pos, velocity: enemy.vel }, { maxTime: 5 });
    expect(missOf(enemy, flight)).toBeLessThan(1e-3);
  });

  test('an object under move() is refused, and a tracker leads it', async () => {
    const { k, step } = await start();
    const enemy = k.add([k.pos(500, -50), k.move(k.LEFT, 100)]);
    const bow = launcher({ time: 1 });
    expect(() => bow.aim([0, 0], enemy)).toThrow('track.add(time, position)');
    const track = tracker();
    k.onUpdate(() => track.add(k.time(), enemy.pos));
    play({ step }, 10);
    expect(bow.aim([0, 0], track).impact.x).toBeCloseTo(track.position.x - 100, 6);
  });

  test('a body whose context is out of reach is refused once it moves up or down', async () => {
    const { k } = await start();
    const enemy = k.add([k.pos(500, -50), k.body()]);
    enemy.vel = k.vec2(30, -200);
    const aim = () => launcher({ time: 1 }).aim([0, 0], enemy);
    expect(aim).toThrow(FLIGHT_LINE);
    // As `kaplay()` does, unless it is given `global: false`.
    const { getTreeRoot, getGravity, getGravityDirection } = k;
    const globals = { getTreeRoot, getGravity, getGravityDirection };
    Object.assign(globalThis, globals);
    const { impact } = aim();
    for (const key in globals) delete globalThis[key];
    expect(impact.y).toBeCloseTo(-50 - 200 + 300 / 2, 9);
  });
});
