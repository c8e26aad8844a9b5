// Arcade's clamps, time scale and acceleration, in the real engine.
import { fly, launcher } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { loadArcade } from '../support/engines.js';
import { dice } from '../support/random.js';
import { missOf, record } from '../support/range.js';
import { seeds } from '../support/rates.js';
import { distance, sub, toList } from '../support/vectors.js';

const dt = 1 / 60;
const still = (position) => ({ position, velocity: [0, 0] });

async function gameWith(change, { useDamping = false, phaser, ...settings } = {}) {
  const { create } = await loadArcade(useDamping, phaser);
  const build = () => {
    const game = create({ gravity: [0, 1000], ...settings });
    change(game.body, game.world);
    return game;
  };
  const { world, body } = build();
  return { build, physics: arcade.from(world, body) };
}

describe.each(['phaser', 'phaser-3.90', 'phaser-3.55'])('%s', (phaser) => {
  const jumper = () => gameWith((body) => body.setMaxVelocity(200, 800), { phaser });

  test('each axis has its own clamp', async () => {
    const { build, physics } = await jumper();
    const shot = launcher({ physics, apex: 100 }).aim([0, 0], [150, 0]);
    expect([shot.status, shot.velocity.x.toFixed(1), shot.velocity.y.toFixed(1)]).toEqual([
      'hit',
      '167.7',
      '-455.6',
    ]);
    expect(missOf(build(), dt, shot, still([150, 0]))).toBeLessThan(1e-6);
  });

  test('a jump into a terminal fall is solved, and one that needs more than the clamp is not', async () => {
    const { build, physics } = await jumper();
    const legs = launcher({ physics, apex: 100 });
    const shot = legs.aim([0, 0], [300, 1500]);
    expect([shot.hit, fly(physics, shot, { maxTime: shot.time }).velocity.y]).toEqual([true, 800]);
    expect(missOf(build(), dt, shot, still([300, 1500]))).toBeLessThan(1e-6 * 1500);
    expect([178, 180, 250].map((x) => legs.aim([0, 0], [x, 0]).hit)).toEqual([true, false, false]);
    expect(legs.range()).toBeCloseTo(178.9, 0);
  });

  test('maxSpeed is flown, or is a cap where the engine tests it a step late', async () => {
    const { build, physics } = await gameWith((body) => body.setMaxSpeed(600), {
      phaser,
      useDamping: true,
      damping: 0.9,
    });
    const bow = launcher({ physics, speed: 400 });
    const [near, deep] = [
      [100, 0],
      [200, 1500],
    ].map((point) => [point, bow.aim([0, 0], point)]);
    expect([near[1].status, deep[1].status]).toEqual([
      'hit',
      phaser === 'phaser-3.55' ? 'speed-limit' : 'hit',
    ]);
    for (const [point, shot] of [near, deep].filter(([, { hit }]) => hit))
      expect(missOf(build(), dt, shot, still(point))).toBeLessThan(2e-3);
  });
});

/** A launch may be past one clamp. All that are past both meet a target only by chance, at one instant. */
async function plant(seed) {
  const { between, chance, pick } = dice(seed);
  const useDamping = chance(0.5);
  const part = () => pick([0, useDamping ? between(0.3, 0.95) : between(10, 200)]);
  const damping = chance(0.5) ? [part(), part()] : Array(2).fill(part());
  const most = [between(150, 600), between(300, 900)];
  const timeScale = pick([1, 1, 1, 2, 0.5]);
  const push = chance(0.2) ? between(-100, 100) : 0;
  const game = await gameWith(
    (body, world) => {
      body.setMaxVelocity(...most).setAccelerationX(push);
      world.timeScale = timeScale;
    },
    { useDamping, damping, gravity: [0, pick([300, 1000])] },
  );
  const velocity = { x: between(-1.3, 1.3) * most[0], y: between(-1.2, 0.2) * most[1] };
  if (Math.abs(velocity.x) > most[0] && -velocity.y > most[1]) velocity.y /= 2;
  const steps = Math.round(between(20, 200));
  const points = record(game.build(), velocity, steps);
  const [run, time] = [
    chance(0.5) ? [between(-30, 30), between(-30, 30), 0] : [0, 0, 0],
    steps * dt * timeScale,
  ];
  const target = {
    position: sub(
      points.at(-1),
      run.map((speed) => speed * time),
    ),
    velocity: run,
  };
  const heights = points.map(([, y]) => -y);
  const apex = Math.max(...heights);
  const rules = {
    speed: { speed: Math.hypot(velocity.x, velocity.y) },
    min: { speed: 'min' },
    time: { time },
    apex: apex > Math.max(1, heights.at(-1)) && velocity.y > -most[1] && { apex },
    pitch: { pitch: Math.atan2(-velocity.y, Math.abs(velocity.x)) },
    // Once drag has stopped it, it too gets there only by chance.
    groundSpeed: points.at(-1)[0] !== points.at(-2)[0] && { groundSpeed: Math.abs(velocity.x) },
  };
  return { ...game, target, rules, step: dt * timeScale, velocity, points, time };
}

const scenes = await Promise.all(seeds(300).map(plant));

test('flights match step for step', () => {
  for (const { physics, velocity, points, time } of scenes)
    expect(
      distance(
        fly(physics, { origin: [0, 0], velocity }, { maxTime: time }).position,
        points.at(-1),
      ),
    ).toBeLessThan(1e-6);
});

test.each(['speed', 'min', 'time', 'apex', 'pitch', 'groundSpeed'])(
  'under %s, 99% of planted shots are hit, and no hit is false',
  (name) => {
    const planted = scenes.filter(({ rules }) => rules[name]);
    let hits = 0;
    for (const { physics, build, target, rules, step } of planted) {
      const shot = launcher({ physics, ...rules[name] }).aim([0, 0], target);
      if (!shot.hit) continue;
      hits++;
      expect(missOf(build(), step, shot, target)).toBeLessThan(
        1e-6 * Math.max(distance(target.position, [0, 0]), 1000 * shot.time),
      );
    }
    expect(hits).toBeGreaterThanOrEqual(0.99 * planted.length);
  },
);

test.each([2, 0.5])('under a timeScale of %f, times are real', async (timeScale) => {
  const { build, physics } = await gameWith((_, world) => Object.assign(world, { timeScale }));
  const shot = launcher({ physics, time: 2 }).aim([0, 0], {
    position: [500, 0],
    velocity: [-40, 10],
  });
  const { world, body } = build();
  body.setVelocity(shot.velocity.x, shot.velocity.y);
  // One more millisecond, lest rounding lose the last step.
  for (const frame of [...Array(100).fill(20), 1]) {
    world.update(0, frame);
    world.postUpdate();
  }
  expect(distance(body.position, [420, 20])).toBeLessThan(1e-6);
});

test('a sideways acceleration leaves up as it is', async () => {
  const { build, physics } = await gameWith((body) => body.setAcceleration(300, 200));
  const shot = launcher({ physics, apex: 100 }).aim([0, 0], [300, 0]);
  expect(Math.min(...record(build(), shot.velocity, 60).map(([, y]) => y))).toBeCloseTo(-100, 6);
  expect(missOf(build(), dt, shot, still([300, 0]))).toBeLessThan(1e-6);
  const { x, y } = launcher({ physics, pitch: Math.PI / 4 }).aim([0, 0], [300, 0]).velocity;
  expect(y / x).toBeCloseTo(-1, 9);
});

test('a clamp that cannot be flown is a cap', async () => {
  const { physics } = await gameWith((body) => body.setMaxVelocity(500, 800));
  const both = await gameWith((body) => body.setMaxVelocity(500, 800).setMaxSpeed(600));
  for (const capped of [{ ...physics, quadraticDrag: 1e-4 }, both.physics]) {
    const bow = launcher({ physics: capped, speed: 400 });
    expect(
      [
        [100, 0],
        [200, 1500],
      ].map((point) => bow.aim([0, 0], point).status),
    ).toEqual(['hit', 'speed-limit']);
  }
});

test('an apex that the clamp forbids is never a hit', async () => {
  const { physics } = await gameWith((body) => body.setMaxVelocity(200, 400));
  expect(launcher({ physics, apex: 100 }).aim([0, 0], [100, 0]).status).toBe('speed-limit');
});

test('the options say the same as a body, and survive JSON', async () => {
  const { physics } = await gameWith((body) => body.setMaxVelocity(200, 800).setAccelerationX(5), {
    damping: 30,
  });
  expect(
    arcade({ gravity: [0, 1000], damping: 30, maxVelocity: [200, 800], acceleration: [5, 0] }),
  ).toEqual(physics);
  expect(launcher({ physics: JSON.parse(JSON.stringify(physics)), time: 1 }).physics).toEqual(
    physics,
  );
});

describe('a clamp that a shot never reaches loses no hit', () => {
  const free = arcade({ gravity: [0, 800] });
  const clamped = arcade({ gravity: [0, 800], maxVelocity: [600, 900] });
  const points = [-300, -120, 90, 200, 300].flatMap((x) => [-60, 0, 80].map((y) => [x, y]));

  test.each([
    [{ speed: 550, barrel: 20 }],
    [{ speed: 550, barrel: 20, arc: 'high' }],
    [{ speed: 550, turnRate: 2 }],
    [{ speed: 'min', barrel: 20, turnRate: 2 }],
    [{ pitch: 0.9, barrel: 20 }],
    [{ apex: 100, barrel: 20 }],
    [{ impactPitch: -0.8 }],
  ])('under %j', (rule) => {
    let hits = 0;
    for (const point of points) {
      const [wanted, got] = [free, clamped].map((physics) =>
        launcher({ physics, ...rule }).aim([0, 0], point, { facing: [0, -1] }),
      );
      if (!wanted.hit) continue;
      expect([point, got.status]).toEqual([point, 'hit']);
      expect(got.time / wanted.time).toBeCloseTo(1, 1);
      hits++;
    }
    expect(hits).toBeGreaterThan(0);
  });
});

test.each([{}, { radius: 10 }])(
  'beside maxVelocity, no hit passes maxSpeed: %j',
  async (options) => {
    const { build, physics } = await gameWith(
      (body) => body.setMaxVelocity(450, 900).setMaxSpeed(700),
      { gravity: [0, 800] },
    );
    const bow = launcher({ physics, speed: 'min', barrel: 20 });
    const statuses = new Set();
    for (const point of [100, 300, 600].flatMap((x) => [0, 200, 600].map((y) => [x, y]))) {
      const shot = bow.aim([0, 0], point, options);
      statuses.add(shot.status);
      if (shot.hit)
        expect(
          missOf(build(), dt, shot, still(sub([...point, 0], toList(shot.origin)))),
        ).toBeLessThan(options.radius ?? 1e-3);
    }
    expect([...statuses]).toEqual(['hit', 'speed-limit']);
  },
);
