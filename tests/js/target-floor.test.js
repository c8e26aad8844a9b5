import { continuous, launcher } from 'leadshot';
import { minecraft } from 'leadshot/minecraft';
import { dice } from './support/random.js';
import { expectTrueHit, sceneWith, VACUUM } from './support/scene.js';
import { travelOf } from './support/simulator.js';
import { degrees } from './support/vectors.js';

const { asin, max } = Math;
const FALL = [0, -9.81, 0];
const bow = launcher({ speed: 20 });

test('a jumper who lands in time is hit as a still target is', () => {
  const jumper = { position: [30, 0], velocity: [0, 4], acceleration: FALL };
  const shot = bow.aim([0, 0], jumper, { targetFloor: 0 });
  expect(degrees(asin(shot.direction.y))).toBeCloseTo(23.69, 2);
  expect(bow.aim([0, 0], jumper).impact.y).toBeLessThan(-1);
});

test.each([
  ['a vacuum', VACUUM],
  ['quadratic drag', { ...VACUUM, quadraticDrag: 0.002 }],
  ['thrust', { ...VACUUM, dt: 1 / 60, thrust: 3 }],
])('in %s, running jumpers are hit in the air and after they land', (_, world) => {
  const heights = Array.from({ length: 200 }, (_, seed) => {
    const { between, pick } = dice(seed);
    const [x, y, run, rise] = [between(8, 40), between(-2, 3), between(-5, 5), between(-2, 8)];
    const at = (t) => [x, max(-2, y + travelOf(world, [0, rise, 0], FALL, t)[1]), run * t];
    const target = { position: [x, y, 0], velocity: [0, rise, run], acceleration: FALL };
    const config = pick([{ speed: 30 }, { time: 1 }, { groundSpeed: 25 }, { speed: 'min' }]);
    const options = { targetFloor: -2, delay: pick([0, 0.4]) };
    return expectTrueHit(sceneWith({ world, config, target, at, options })).impact.y;
  });
  expect(heights.filter((y) => y > -1.9).length).toBeGreaterThan(20);
  expect(heights.filter((y) => y < -1.999).length).toBeGreaterThan(20);
});

test('the floor is a height along up, also where y points down', () => {
  const world = { gravity: [0, 900, 0] };
  const target = { position: [300, 350], velocity: [20, -100], acceleration: world.gravity };
  const shot = sceneWith({ world, config: { time: 2 }, target }).aim({ targetFloor: -400 });
  expect([shot.impact.x, shot.impact.y]).toEqual([340, 400]);
});

describe('where y points down', () => {
  const bow = launcher({ physics: continuous({ gravity: [0, 900] }), time: 2 });
  const faller = { position: [300, 300], acceleration: [0, 900] };

  test('a point on the floor needs no sign', () => {
    for (const targetFloor of [[0, 500], { x: 77, y: 500 }])
      expect(bow.aim([0, 0], faller, { targetFloor }).impact.y).toBe(500);
  });

  test.each([faller, [300, 500], (t) => [300, 300 + t]])(
    'a height of the wrong sign is refused',
    (target) => {
      for (const method of ['aim', 'aimAll']) {
        const aim = () => bow[method]([0, 0], target, { targetFloor: 500 });
        expect(aim).toThrow(RangeError);
        expect(aim).toThrow('options.targetFloor has the wrong sign');
      }
      expect(bow.aim([0, 0], target, { targetFloor: -500 }).hit).toBe(true);
    },
  );

  test('a floor above the top of the screen has a positive height', () => {
    const high = { ...faller, position: [300, -600] };
    expect(bow.aim([0, 0], high, { targetFloor: 500 }).impact.y).toBe(-500);
  });
});

test('a function target does not go under it either', () => {
  expect(bow.aim([0, 0], (t) => [30, -5 * t], { targetFloor: -1 }).impact.y).toBeCloseTo(-1, 12);
});

test('it must be a number, in aimAt too', () => {
  expect(() => bow.aim([0, 0], [1, 0], { targetFloor: '0' })).toThrow(
    'options.targetFloor must be a number',
  );
  const [shooter, target] = [0, 9].map((x) => ({ position: { x, y: 0, z: 0 }, height: 1.8 }));
  expect(() => minecraft('bow').aimAt(shooter, target, { targetFloor: '0' })).toThrow(
    'targetFloor',
  );
});

test('a floor that is far below costs no precision', () => {
  const target = { position: [30, 0.3], velocity: [1, 2], acceleration: [0, -3] };
  const bow = launcher({ speed: 60 });
  const { time } = bow.aim([0, 0], target);
  expect(bow.aim([0, 0], target, { targetFloor: -1e12 }).time).toBeCloseTo(time, 10);
});
