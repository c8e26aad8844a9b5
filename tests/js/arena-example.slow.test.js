// The arena example's game, stepped without its view.
import { Raycaster, Vector3 } from 'three';
import { importExample } from './support/examples.js';

const MODULES = ['game', 'aiming', 'autopilot', 'scenery', 'weapons', 'world'];
const arena = await importExample(
  'arena',
  MODULES.map((name) => `./${name}.ts`),
);
const { BLAST, BODY, DT, FLIGHT_BUDGET, Game, groundAt, makeAutopilot, scenery, SIZE, TOUR } =
  arena;
const STAND = { heading: new Vector3(), throws: false };

/** Plays at 30 frames a second, and keeps each burst and what each frame's searches flew. */
function play(game, seconds, ordersNow) {
  const log = { bursts: [], flights: [], searchFrames: new Map(), places: [] };
  const flown = new Map();
  while (game.now < seconds) {
    const orders = ordersNow();
    for (let i = 0; i < 2; i++) {
      game.step(orders);
      log.bursts.push(...game.bursts.filter(({ time }) => time === game.now));
    }
    game.aim(orders);
    let flights = 0;
    for (const { search } of game.bots.flatMap(({ attack }) => attack ?? [])) {
      const more = search.flights - (flown.get(search) ?? 0);
      flown.set(search, search.flights);
      if (more > 0) log.searchFrames.set(search, (log.searchFrames.get(search) ?? 0) + 1);
      flights += more;
    }
    log.flights.push(flights);
    log.places.push(game.player.feet.clone());
  }
  return {
    ...log,
    byBots: log.bursts.filter(({ projectile }) => projectile.owner !== game.player),
  };
}

function gameAt(x, z) {
  const game = new Game();
  game.player.feet.copy(groundAt(x, z));
  return game;
}

/** By three.js's own test of the drawn meshes. */
function distanceToScenery(from, toward) {
  const caster = new Raycaster(new Vector3().copy(from), toward.clone().sub(from).normalize());
  return caster.intersectObjects(scenery)[0]?.distance ?? Infinity;
}

const isGrenade = ({ projectile }) => projectile.weapon.fused;

describe('on the autopilot’s tour', () => {
  const game = new Game();
  let log;
  beforeAll(() => {
    log = play(game, 42, makeAutopilot(game));
  });

  test('each shot that meets no body bursts where and when the solver said', () => {
    const landed = log.byBots.filter((burst) => isGrenade(burst) || burst.hurt.length === 0);
    expect(landed.length).toBeGreaterThan(80);
    for (const { position, projectile } of landed) {
      expect(position.distanceTo(projectile.solution.burst)).toBeLessThan(0.05);
      expect(Math.abs(projectile.steps * DT - projectile.solution.burstTime)).toBeLessThan(DT);
    }
    expect(game.tally.asSolved).toBe(game.tally.landed);
  });

  test('rockets that are dodged burst on the meshes that are drawn', () => {
    const dodged = log.byBots.filter((burst) => !isGrenade(burst) && burst.hurt.length === 0);
    expect(dodged.length).toBeGreaterThan(5);
    for (const { position, projectile } of dodged) {
      const { origin } = projectile.solution.shot;
      expect(distanceToScenery(origin, position)).toBeCloseTo(position.distanceTo(origin), 3);
    }
  });

  test('all twenty bots fire, and none hurts a bot', () => {
    expect(new Set(log.byBots.map(({ projectile }) => projectile.owner)).size).toBe(20);
    expect(new Set(log.byBots.flatMap(({ hurt }) => hurt))).toEqual(new Set([game.player]));
  });

  test('searches are spread over frames, and no frame passes the budget', () => {
    expect(Math.max(...log.flights)).toBe(FLIGHT_BUDGET);
    expect(Math.max(...log.searchFrames.values())).toBeGreaterThan(5);
  });

  test('the player gets to every stop, and knocks bots out with throws that keep to the preview', () => {
    for (const stop of TOUR) {
      const gaps = log.places.map(({ x, z }) => Math.hypot(x - stop.x, z - stop.z));
      expect(Math.min(...gaps)).toBeLessThan(1);
    }
    const thrown = log.bursts.filter(({ projectile }) => projectile.owner === game.player);
    expect(thrown.length).toBeGreaterThan(8);
    for (const { position, projectile, hurt } of thrown) {
      expect(position.distanceTo(projectile.solution.burst)).toBeLessThan(0.05);
      expect(hurt.some((body) => body !== game.player)).toBe(true);
    }
  });
});

test('a player who stands behind cover is hurt by every shot, and grenades bounce round it', () => {
  const game = gameAt(-18.6, 2);
  const { byBots } = play(game, 8, () => STAND);
  const { feet } = game.player;
  expect(byBots.filter(({ hurt }) => !hurt.includes(game.player))).toEqual([]);

  const rockets = byBots.filter((burst) => !isGrenade(burst));
  expect(rockets.length).toBeGreaterThan(5);
  for (const { projectile } of rockets) {
    expect(projectile.solution.burst.distanceTo(feet)).toBeLessThan(BLAST);
  }
  const roundCover = byBots.filter(isGrenade).filter(({ projectile: { solution } }) => {
    const { origin } = solution.shot;
    const isHidden = distanceToScenery(origin, feet) < feet.distanceTo(origin) - BODY;
    return isHidden && solution.flight.contacts.length > 0;
  });
  expect(roundCover.length).toBeGreaterThan(2);
});

test('bots spare each other while the player stands in the middle of a patrol', () => {
  const game = gameAt(-19, 12);
  const { byBots } = play(game, 12, () => STAND);
  expect(byBots.length).toBeGreaterThan(15);
  expect(new Set(byBots.flatMap(({ hurt }) => hurt))).toEqual(new Set([game.player]));
});

test('a tap throws once, and waits some frames for a hit that is hard to find', () => {
  const found = { atOnce: 0, later: 0, never: 0 };
  for (let i = 0; i < 16; i++) {
    const game = gameAt(-14, 2);
    game.bots.length = 0;
    const angle = (i * Math.PI) / 8;
    const spot = groundAt(-14 + 9 * Math.cos(angle), 2 + 9 * Math.sin(angle));
    game.aim({ ...STAND, spot, throws: true });
    const when = game.projectiles.length > 0 ? 'atOnce' : 'later';
    const { bursts } = play(game, 3, () => STAND);
    expect(bursts).toHaveLength(1);
    found[bursts[0].position.distanceTo(spot) < BODY + 0.01 ? when : 'never']++;
  }
  expect(found.later).toBeGreaterThan(0);
  expect(found.never).toBeLessThanOrEqual(2);
});

test('the player climbs a ramp and slips past a pillar, but is stopped by the deck, cover and the rim', () => {
  function run([x, z], heading, seconds) {
    const game = gameAt(x, z);
    game.bots.length = 0;
    while (game.now < seconds) game.step({ heading: new Vector3(heading[0], 0, heading[1]) });
    return game.player.feet;
  }
  expect(run([-14, 0], [1, 0], 2.5).y).toBeCloseTo(2.4, 3);
  expect(run([-12, 5], [1, 1], 3).x).toBeGreaterThan(-7);
  expect(run([0, 8], [0, -1], 2).z).toBeGreaterThan(4);
  expect(run([-14, 2], [-1, 0], 2).x).toBeGreaterThan(-16.5);
  for (const [x, z] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ]) {
    const corner = run([20 * x, 12 * z], [x, z], 4);
    expect(SIZE.x / 2 - Math.abs(corner.x)).toBeGreaterThan(BODY);
    expect(SIZE.z / 2 - Math.abs(corner.z)).toBeGreaterThan(BODY);
  }
});
