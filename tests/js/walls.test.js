import RAPIER from '@dimforge/rapier3d-compat';
import { launcher } from 'leadshot';
import { rapier } from 'leadshot/engines';
import { physicsOf } from './support/physics.js';
import { PLAIN, plant } from './support/planting.js';
import { fly } from './support/simulator.js';
import { addScaled, distance, dot, sub, toList } from './support/vectors.js';

const { max, min } = Math;
const ORIGIN = [0, 0];

function distanceToPiece(point, [a, b]) {
  const step = sub(b, a);
  const share = max(0, min(1, dot(sub(point, a), step) / dot(step, step)));
  return distance(point, addScaled(a, step, share || 0));
}

test.each([undefined, 0.002])(
  'the pieces join up and stay within a tolerance of %s',
  (blockedTolerance) => {
    for (let seed = 1; seed <= 150; seed++) {
      const family = seed % 5 === 0 ? 'wide-quadratic' : 'wide';
      const planted = plant(seed, { ...PLAIN, family, rule: 'time', form: 'steady' });
      const pieces = [];
      const blocked = (a, b) => void pieces.push([toList(a), toList(b)]);
      const shot = planted.bow.aim(planted.from, planted.target, {
        ...planted.options,
        blocked,
        blockedTolerance,
      });

      expect(pieces[0][0]).toEqual(toList(shot.origin));
      expect(pieces.slice(1).map(([a]) => a)).toEqual(pieces.slice(0, -1).map(([, b]) => b));
      expect(distance(pieces.at(-1)[1], shot.impact)).toBeLessThan(1e-3);
      let [flown, stray, last] = [0, 0, shot.origin];
      fly(planted.world, shot.origin, shot.velocity, shot.time, (point) => {
        flown += distance(point, last);
        last = point;
        stray = max(stray, min(...pieces.map((piece) => distanceToPiece(point, piece))));
      });
      expect([seed, stray <= (blockedTolerance ?? flown / 1000)]).toEqual([seed, true]);
      if (!blockedTolerance) expect(pieces.length).toBeLessThanOrEqual(48);
    }
  },
);

test('a straight flight is one piece', () => {
  let pieces = 0;
  launcher({ speed: 9, physics: physicsOf({ gravity: [0, 0] }) }).aim(ORIGIN, [50, 5], {
    blocked: () => void pieces++,
  });
  expect(pieces).toBe(1);
});

test('the least speed rises just until it clears a wall', () => {
  const wall = (a, b) =>
    a.x <= 20 && b.x >= 20 && a.y + ((b.y - a.y) * (20 - a.x)) / (b.x - a.x) < 25;
  const { hit, direction } = launcher({ speed: 'min' }).aim(ORIGIN, [40, 0], { blocked: wall });
  // Over level ground, the top is a quarter of the distance times the slope.
  const top = (10 * direction.y) / direction.x;
  expect([hit, top > 25, top < 25.15]).toEqual([true, true, true]);
  const capped = launcher({ speed: 'min', maxSpeed: 22 }).aim(ORIGIN, [40, 0], { blocked: wall });
  expect(capped.status).toBe('blocked');
  expect(launcher({ speed: 'min' }).aim(ORIGIN, [40, 0], { blocked: () => true }).status).toBe(
    'blocked',
  );
});

describe("with Rapier's own ray cast", () => {
  beforeAll(() => RAPIER.init());

  test.each([
    [{ speed: 25 }, 5, 70],
    [{ speed: 25 }, 2, 19],
    [{ speed: 'min' }, 14, 54],
  ])('%j clears a wall %d high, and lands in the engine', (rule, height, pitch) => {
    const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
    const box = (x, y) =>
      world.createCollider(RAPIER.ColliderDesc.cuboid(0.2, y, 5).setTranslation(x, 0, 0));
    const [shooter, , target] = [box(0, 1), box(20, height), box(40, 1)];
    world.step();
    const others = ({ handle }) => handle !== shooter.handle && handle !== target.handle;
    const blocked = (a, b) => {
      const ray = new RAPIER.Ray(a, { x: b.x - a.x, y: b.y - a.y, z: b.z - a.z });
      return world.castRay(ray, 1, true, undefined, undefined, undefined, undefined, others);
    };
    const shot = launcher({ ...rule, physics: rapier({ gravity: world.gravity }) }).aim(
      ORIGIN,
      [40, 0],
      { blocked },
    );
    expect(shot.hit).toBe(true);
    expect(Math.floor((Math.asin(shot.direction.y) * 180) / Math.PI)).toBe(pitch);

    for (const collider of [shooter, target]) world.removeCollider(collider, false);
    const ball = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setCcdEnabled(true));
    world.createCollider(RAPIER.ColliderDesc.ball(1e-3).setMass(1), ball);
    ball.setLinvel(shot.velocity, true);
    const steps = shot.time / world.timestep;
    for (let step = 1; step <= steps; step++) world.step();
    const before = toList(ball.translation());
    world.step();
    const landing = addScaled(before, sub(toList(ball.translation()), before), steps % 1);
    expect(distance(landing, [40, 0])).toBeLessThan(0.01);
    world.free();
  });
});
