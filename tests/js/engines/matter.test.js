// Each Matter that is in use: its own versions, and Phaser's forks.
import { createRequire } from 'node:module';
import { launcher } from 'leadshot';
import { matter } from 'leadshot/engines';
import { loadMatter } from '../support/engines.js';
import { missOf } from '../support/range.js';
import { toList } from '../support/vectors.js';

const require = createRequire(import.meta.url);
const runner = { position: [600, -40], velocity: [-1, 0.5] };

function expectHit(game, physics) {
  const shot = launcher({ physics, speed: 25 }).aim([0, 0], runner);
  expect(shot.hit).toBe(true);
  expect(missOf(game, physics.dt, shot, runner)).toBeLessThan(1e-6);
}

describe.each(['matter-0.17', 'matter-0.18', 'matter-0.19', 'matter-js'])('%s', (name) => {
  const Matter = require(name);

  test.each([
    [60, 1, 1],
    [120, 1, 1],
    [60, 0.5, 1],
    [120, 1.5, 0.8],
  ])('at %i Hz, with time scales of %f and %f', async (rate, timeScale, ownScale) => {
    const game = (await loadMatter(Matter)).create({ dt: 1000 / rate });
    game.world.timing.timeScale = timeScale;
    game.body.timeScale = ownScale;
    game.step();
    Matter.Body.setPosition(game.body, { x: 0, y: 0 });
    const physics = matter.from(game.world, game.body);
    const byHand = { dt: 1000 / rate, timeScale: timeScale * ownScale, version: Matter.version };
    expect(matter(byHand).step.drop).toBeCloseTo(physics.step.drop, 12);
    expect(matter.from(game.world, game.body, { dt: 1000 / rate }).dt).toBeCloseTo(physics.dt, 12);
    expectHit(game, physics);
  });

  test.each([
    [0.5, 0.5, { dt: 1000 / 60 }],
    [0, 1, { dt: 1000 / 60 }],
    [0, 1, {}],
  ])('just after timeScale is set to %f, for a flight at %f, with %j', async (now, then, given) => {
    const game = (await loadMatter(Matter)).create({});
    game.step();
    Matter.Body.setPosition(game.body, { x: 0, y: 0 });
    game.world.timing.timeScale = now;
    const physics = matter.from(game.world, game.body, given);
    game.world.timing.timeScale = then;
    expectHit(game, physics);
  });

  test.each([0.5, 2])(
    'just after timeScale is set to %f, the first from() asks for dt',
    async (now) => {
      const { world, body } = (await loadMatter(Matter)).create({});
      world.timing.timeScale = now;
      expect(() => matter.from(world, body)).toThrow('give dt');
    },
  );

  test('a from() before each change of timeScale keeps the step known', async () => {
    const game = (await loadMatter(Matter)).create({ dt: 1000 / 120 });
    matter.from(game.world, game.body);
    for (const timeScale of [0.5, 0.25, 1]) {
      game.world.timing.timeScale = timeScale;
      Matter.Body.setPosition(game.body, { x: 0, y: 0 });
      matter.from(game.world, game.body);
      expectHit(game, matter.from(game.world, game.body));
    }
  });

  test.each([{ gravityScale: { x: 1, y: 0.5 } }, { ignoreGravity: true }])(
    'ignores %j',
    async (fields) => {
      const game = (await loadMatter(Matter)).create({});
      expectHit(game, matter.from(game.world, Object.assign(game.body, fields)));
    },
  );
});

describe.each(['phaser-3.55', 'phaser-3.60', 'phaser-3.80', 'phaser-3.90', 'phaser'])(
  'in %s',
  (phaser) => {
    const lib = (file) =>
      require(`../../../node_modules/${phaser}/src/physics/matter-js/${file}.js`);
    // Phaser 3.55 fills in its modules there.
    const { Body } = lib('CustomMain');
    const World = lib('World');
    function create(config, fields) {
      const world = new World(
        { sys: { scale: { width: 800, height: 600 } } },
        { autoUpdate: false, ...config },
      );
      const body = Object.assign(world.create(0, 0, 10, 10, {}), fields);
      return {
        world,
        body,
        step: () => world.step(1000 / (config.runner?.fps ?? 60)),
        position: () => toList(body.position),
        setVelocity: (velocity) => Body.setVelocity(body, velocity),
      };
    }

    test.each([
      [{}, {}],
      [{ gravity: { x: 0.1, y: 0.7 } }, { gravityScale: { x: 2, y: 0.5 } }],
      [{}, { ignoreGravity: true }],
      [{ timing: { timestamp: 0, timeScale: 0.5 } }, {}],
    ])('a world of %j and a body of %j', (config, fields) => {
      const game = create(config, fields);
      expectHit(game, matter.from(game.world, game.body));
      expect(game.world.getAllBodies()).toEqual([game.body]);
    });

    test("its bare engine is known by the body's sprite", () => {
      const game = create({}, { gravityScale: { x: 1, y: 0.5 } });
      game.body.gameObject = { world: game.world };
      expectHit(game, matter.from(game.world.engine, game.body));
    });
  },
);
