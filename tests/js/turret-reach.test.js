// A turret's own turn can be the wait that brings a target within reach.
import { expectTrueHit, landingOf, sceneWith, VACUUM } from './support/scene.js';
import { fly } from './support/simulator.js';
import { addScaled, angleBetween, radians, scale } from './support/vectors.js';

const { cos, sin } = Math;
const facing = [1, 0, 0];

test('a turret hits a runner that comes within reach while it turns', () => {
  const target = { position: [67, 0, 7], velocity: [-9, 0, -1] };
  const scene = sceneWith({ config: { speed: 16, turnRate: 0.5 }, target, options: { facing } });
  // The earlier root of |v| = 16 and angle = 0.5 × delay, with v from the vacuum's formula.
  expect(expectTrueHit(scene)).toMatchObject({
    delay: expect.closeTo(2.182, 3),
    time: expect.closeTo(2.8905, 3),
  });
});

test.each([
  ['in a vacuum', VACUUM],
  ['in damped steps', { ...VACUUM, dt: 1 / 60, keep: 0.998 }],
  ['under quadratic drag', { ...VACUUM, quadraticDrag: 0.01 }],
])('%s, it does so at every pitch near the edge of reach', (_, world) => {
  for (let pitch = radians(40); pitch < radians(70); pitch += radians(2)) {
    const direction = [cos(pitch) * cos(0.3), sin(pitch), cos(pitch) * sin(0.3)];
    const delay = angleBetween(facing, direction) / 0.4;
    const { time } = landingOf(world, [0, 0], scale(direction, 16), 0, 4);
    const point = fly(world, [0, 0], scale(direction, 16), time);
    const velocity = [-9, 0, -2];
    const target = { position: addScaled(point, velocity, -delay - time), velocity };
    expect(sceneWith({ world, config: { speed: 16 }, target }).aim().status).toBe('out-of-range');

    const config = { speed: 16, turnRate: 0.4 };
    const shot = expectTrueHit(sceneWith({ world, config, target, options: { facing } }));
    expect(shot.delay + shot.time).toBeLessThan(delay + time + 1e-3);
  }
});
