// Sprites of a running Phaser game as targets. The game moves both the target and the shot.
import { fly, launcher, tracker } from 'leadshot';
import { arcade, matter } from 'leadshot/engines';
import * as lite from 'leadshot/lite';
import { startPhaser } from '../support/hosts.js';
import { gapAt } from '../support/range.js';

const PHASERS = ['phaser-3.55', 'phaser-3.60', 'phaser-3.80', 'phaser-3.90', 'phaser'];
/** In pixels. Phaser's matrices are float32. */
const TOLERANCE = 1e-3;

function inWorld(sprite) {
  if (!sprite.parentContainer) return sprite;
  const { tx, ty } = sprite.getWorldTransformMatrix();
  return [tx, ty];
}

describe.each(PHASERS)('Arcade in %s', (name) => {
  function start(config) {
    const game = startPhaser(name, {
      default: 'arcade',
      arcade: { gravity: { y: 300 }, ...config },
    });
    const { scene, frame } = game;
    const { physics } = scene;
    const enemy = physics.add.sprite(500, 200);
    const play = (frames) => {
      for (let i = 0; i < frames; i++) frame();
    };
    const throwAt = (target, library = { launcher, arcade }) => {
      const ball = physics.add.sprite(50, 300);
      const bow = library.launcher({
        physics: library.arcade.from(physics.world, ball.body),
        speed: 700,
      });
      const shot = bow.aim(ball, target);
      ball.setVelocity(shot.velocity.x, shot.velocity.y);
      return { ball, shot, dt: bow.physics.dt };
    };
    const missOf = ({ ball, shot, dt }) =>
      gapAt(
        shot,
        dt,
        () => frame(undefined, 1000 * dt + 1e-9),
        () => [ball, inWorld(enemy)],
      );
    const standOn = (floor) => {
      floor.body.setSize(4000, 32);
      physics.add.collider(enemy, floor);
      play(90);
      expect(enemy.body.blocked.down).toBe(true);
    };
    const stand = () => standOn(physics.add.staticSprite(500, 260));
    const ride = (x, y) => {
      const platform = physics.add.sprite(500, 240).setImmovable(true).setVelocity(x, y);
      platform.body.setAllowGravity(false);
      standOn(platform);
    };
    return { scene, frame, enemy, play, throwAt, missOf, stand, ride };
  }

  const SPRITES = {
    'in the air': ({ enemy }) => enemy.setVelocity(40, -200),
    'with a gravity of its own': ({ enemy }) => enemy.setGravity(30, -100),
    'that floats': ({ enemy }) => enemy.setVelocity(40, -50).body.setAllowGravity(false),
    'that accelerates': ({ enemy }) => enemy.setAcceleration(-120, -400),
    'that reaches its maxVelocity': ({ enemy }) =>
      enemy.setAccelerationX(300).setMaxVelocity(90, 80),
    'that reaches its maxSpeed': ({ enemy }) => enemy.setAccelerationX(300).body.setMaxSpeed(100),
    'that drag stops': ({ enemy }) => enemy.setVelocity(60, -200).setDrag(150, 40),
    'with damping': ({ enemy }) => enemy.setVelocity(160, -200).setDamping(true).setDrag(0.3),
    'whose body does not move': ({ enemy }) =>
      Object.assign(enemy.setVelocity(50, 0).body, { moves: false }),
    'that bounces off the bounds': ({ enemy }) =>
      enemy.setPosition(700, 500).setVelocity(300, 200).setCollideWorldBounds(true).setBounce(0.6),
    'that runs on a floor': ({ enemy, stand }) => {
      stand();
      enemy.setVelocityX(80);
    },
    'that rests on a floor, with bounce': ({ enemy, stand, play }) => {
      enemy.setBounce(0.2);
      stand();
      play(30);
    },
    'that has just jumped, and lands again': ({ enemy, stand }) => {
      stand();
      enemy.setVelocity(80, -60);
    },
    'on a platform that slides': ({ ride }) => ride(40, 0),
    'that speeds up on a platform that slides': ({ enemy, ride }) => {
      ride(40, 0);
      enemy.setAccelerationX(200);
    },
    'that has just been lifted off its floor': ({ enemy, stand }) => {
      stand();
      enemy.setY(-200);
    },
    'whose tween has ended': ({ scene, enemy, play }) => {
      scene.tweens.add({ targets: enemy, x: 520, duration: 1, persist: true });
      play(10);
    },
    'on a lift': ({ ride }) => ride(0, -30),
    'that overlaps a coin in the air': ({ scene, enemy, play }) => {
      scene.physics.add.overlap(enemy, scene.physics.add.staticSprite(500, 230));
      play(4);
      expect(enemy.body.touching.down).toBe(true);
    },
    'in a container that is turned and scaled': ({ scene, enemy }) => {
      scene.add
        .container(300, 50, [enemy.setPosition(100, 20)])
        .setRotation(0.4)
        .setScale(1.5);
      enemy.setVelocity(40, -100);
    },
    'in a container that falls': ({ scene, enemy }) => {
      enemy.setPosition(30, 20).disableBody();
      scene.physics.add.existing(scene.add.container(400, 100, [enemy])).body.setVelocity(50, -90);
    },
    'whose alpha is tweened': ({ scene, enemy, play }) => {
      scene.tweens.add({ targets: enemy, alpha: 0, duration: 5000 });
      play(3);
    },
  };

  test.each(Object.keys(SPRITES))('hits a sprite %s', (label) => {
    const game = start();
    SPRITES[label](game);
    expect(game.missOf(game.throwAt(game.enemy))).toBeLessThan(TOLERANCE);
  });

  test.each([
    ['a body, in its middle', {}, ({ enemy, throwAt }) => throwAt(enemy.body)],
    [
      'a body whose sprite has just been moved',
      {},
      ({ enemy, throwAt }) => throwAt(enemy.setX(300).body),
    ],
    ['under a timeScale', { timeScale: 2 }, ({ enemy, throwAt }) => throwAt(enemy)],
    ['at 120 Hz', { fps: 120 }, ({ enemy, throwAt }) => throwAt(enemy)],
    ['with leadshot/lite', {}, ({ enemy, throwAt }) => throwAt(enemy, lite)],
    [
      "from the scene's update, where the sprite lags its body",
      {},
      ({ enemy, throwAt, frame }) => {
        let thrown;
        frame(() => {
          thrown = throwAt(enemy);
        });
        return thrown;
      },
    ],
  ])('hits %s', (_, config, fire) => {
    const game = start(config);
    game.enemy.setVelocity(90, -200).setDrag(30, 0);
    game.play(4);
    expect(game.missOf(fire(game))).toBeLessThan(TOLERANCE);
  });

  test('an aim leaves the body as it was, and closest() reads the sprite alike', () => {
    const { scene, enemy, throwAt } = start();
    enemy.setVelocity(300, 200).setDrag(50).setCollideWorldBounds(true);
    const state = () => JSON.stringify({ ...enemy.body, world: null, gameObject: null });
    const before = state();
    const { ball, shot } = throwAt(enemy);
    expect(state()).toBe(before);
    const flight = fly(arcade.from(scene.physics.world, ball.body), shot, { maxTime: 3 });
    expect(flight.closest(enemy).distance).toBeLessThan(TOLERANCE);
  });

  test('a sprite in a container shoots from its place in the world, at the speed of its carrier', () => {
    const { scene } = start();
    const gun = scene.add.sprite(10, 0);
    const tank = scene.physics.add.existing(scene.add.container(100, 50, [gun]).setAngle(90));
    tank.body.setVelocity(30, 0);
    const { origin } = launcher({ speed: 500 }).aim(gun, [400, 0], {
      shooterVelocity: gun,
      delay: 2,
    });
    expect([origin.x, origin.y]).toEqual([expect.closeTo(160, 3), expect.closeTo(60, 3)]);
  });

  const TWEENS = {
    'in a chain': (tweens, targets) =>
      (tweens.chain ?? tweens.timeline).call(tweens, {
        targets,
        tweens: [{ x: 800, duration: 2000 }],
      }),
    'that waits to loop': (tweens, targets) =>
      tweens.add({ targets, x: 800, duration: 1, loop: -1, loopDelay: 5000 }),
    'of its velocity': (tweens, { body }) =>
      tweens.add({ targets: body.velocity, x: 300, duration: 2000 }),
  };

  test.each(Object.keys(TWEENS))('a sprite under a tween %s is refused', (label) => {
    const { scene, enemy, play, throwAt } = start();
    TWEENS[label](scene.tweens, enemy);
    play(10);
    expect(() => throwAt(enemy)).toThrow('tracker()');
  });

  test('a sprite that a tween moves is refused, and a tracker leads it', () => {
    const game = start();
    const { scene, enemy, frame } = game;
    enemy.disableBody();
    scene.tweens.add({ targets: enemy, x: 900, duration: 4000 });
    const track = tracker();
    for (let i = 0; i < 10; i++) {
      frame();
      track.add(i / 60, enemy);
    }
    expect(() => game.throwAt(enemy)).toThrow('track.add(time, position)');
    expect(game.missOf(game.throwAt(track))).toBeLessThan(TOLERANCE);
  });
});

describe.each(PHASERS)('Matter in %s', (name) => {
  const variesItsStep = name < 'phaser-3.85' && name !== 'phaser';
  function start(config) {
    const { scene, frame } = startPhaser(name, { default: 'matter', matter: config });
    const { world } = scene.matter;
    const add = (x, y) => scene.matter.add.sprite(x, y, '__DEFAULT', undefined, { isSensor: true });
    const [ball, enemy] = [add(50, 300), add(500, 200)];
    // A runner that is merely fixed takes one step a frame, however long that is.
    const step = () => {
      const { timestamp } = world.engine.timing;
      while (world.engine.timing.timestamp === timestamp)
        frame(undefined, variesItsStep ? 25 : 1000 / 60);
    };
    const missOf = (target) => {
      const physics = matter.from(world, ball.body);
      const shot = launcher({ physics, speed: 20 }).aim(ball, target);
      ball.setVelocity(shot.velocity.x, shot.velocity.y);
      return gapAt(shot, physics.dt, step, () => [ball, enemy]);
    };
    return { world, ball, enemy, missOf, step };
  }
  const FIXED = { runner: { isFixed: true } };

  if (variesItsStep) {
    test('the usual runner is refused, and the line in the error makes it exact at 40 fps', () => {
      const { world, ball, enemy, missOf } = start({});
      expect(() => matter.from(world, ball.body)).toThrow('runner.isFixed = true');
      expect(() => matter.from(world.engine, ball.body, { dt: 1000 / 60 })).toThrow('isFixed');
      expect(() => matter.from(world.engine, world.create(0, 0, 1, 1))).toThrow(
        'this.matter.world',
      );
      world.runner.isFixed = true;
      expect(missOf(enemy.setStatic(true))).toBeLessThan(1e-6);
    });
  }

  test('ignoreGravity counts only where the engine heeds it', () => {
    const { ball, enemy, missOf } = start(FIXED);
    ball.setIgnoreGravity(true);
    expect(missOf(enemy.setStatic(true))).toBeLessThan(1e-6);
  });

  test('a sprite with frictionAir is refused, and its Flight is hit', () => {
    const { world, enemy, missOf } = start({ ...FIXED, gravity: { x: 0, y: 0 } });
    const { body } = enemy.setFrictionAir(0.03).setVelocity(3, 2);
    expect(() => missOf(enemy)).toThrow('fly(preset.from(world, body)');
    const launch = { origin: body.position, velocity: body.velocity };
    expect(missOf(fly(matter.from(world, body), launch, { maxTime: 300 }))).toBeLessThan(TOLERANCE);
  });

  test('a sprite that has just been let go is refused, and one on a floor is hit', () => {
    const { world, ball, enemy, missOf, step } = start(FIXED);
    expect(() => missOf(enemy)).toThrow('fly(preset.from(world, body)');
    enemy.setSensor(false);
    world.create(500, 230, 200, 20, { isStatic: true });
    for (let i = 0; i < 120; i++) step();
    ball.setPosition(50, 300).setCollidesWith(0);
    expect(missOf(enemy)).toBeLessThan(TOLERANCE);
  });

  test('a sprite that nothing pulls or slows is led', () => {
    const { enemy, missOf } = start({ ...FIXED, gravity: { x: 0, y: 0 } });
    expect(missOf(enemy.setFrictionAir(0).setVelocity(3, 2))).toBeLessThan(1e-6);
  });
});
