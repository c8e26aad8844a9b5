// What happens to values on their way between JavaScript and the solver.
import { continuous, launcher, path, tracker } from 'leadshot';
import { arcade } from 'leadshot/engines';
import { minecraft } from 'leadshot/minecraft';
import { crowdOf, LAUNCHER_SLOTS, load, loadsDuring } from './support/loads.js';

const O = [0, 0];

describe('launchers in turn', () => {
  /** The share of uses that load, once the crowd has settled in. */
  function reloadShare(size) {
    const crowd = crowdOf(size);
    for (let round = 0; round < 60; round++) crowd.forEach(load);
    return loadsDuring(() => crowd.forEach(load)).length / size;
  }

  test('500 all stay loaded', () => {
    expect(reloadShare(500)).toBe(0);
  });

  test('one more than there are slots costs a few loads, and not one each', () => {
    const share = reloadShare(LAUNCHER_SLOTS + 1);
    expect(share).toBeGreaterThan(0);
    expect(share).toBeLessThan(0.05);
  });

  test('three times as many as there are slots each keep their own speed', () => {
    const crowd = crowdOf(3 * LAUNCHER_SLOTS);
    for (let round = 0; round < 2; round++) {
      expect(crowd.map((bow) => bow.aim(O, [0.05, 0]).speed)).toEqual(crowd.map((_, i) => 1 + i));
    }
  });

  test('an apex launcher with its own up is tried out when it is made', () => {
    expect(loadsDuring(() => launcher({ apex: 1, up: [0, 1] }))).toHaveLength(1);
    expect(loadsDuring(() => launcher({ apex: 1 }))).toHaveLength(0);
  });
});

const isObject = (value) => typeof value === 'object' && value !== null;

/** Wraps each object that is read, if `wraps` says so. */
function deepProxy(wraps, traps = {}) {
  const wrap = (target) =>
    new Proxy(target, {
      ...traps,
      get(owner, key, receiver) {
        const value = Reflect.get(owner, key, receiver);
        return isObject(value) && wraps(value) ? wrap(value) : value;
      },
    });
  return wrap;
}

/** Vue leaves frozen objects and typed arrays as they are. */
const asVueDoes = (value) => Object.isExtensible(value) && !ArrayBuffer.isView(value);
const shallow = (value) => new Proxy(value, {});
const reactive = deepProxy(asVueDoes);
const readonly = deepProxy(asVueDoes, { set: () => true, deleteProperty: () => true });

describe.each([
  ['a shallow Proxy', shallow],
  ['a reactive Proxy', reactive],
  ['a readonly Proxy', readonly],
  ['a Proxy that wraps every object', deepProxy(() => true)],
])('inside %s', (_, wrap) => {
  const corners = [[30, 0], { x: 30, y: 40 }];

  test('a launcher answers as it does outside', () => {
    const bow = launcher({ physics: continuous({ drag: 0.1 }), speed: 30 });
    const shot = bow.aim(O, [40, 0]);
    const batch = { dimensions: 2, from: new Float64Array(2), position: Float64Array.of(40, 0) };
    const answers = (own) => [
      own.aim(O, [40, 0]),
      own.aimAll(O, [40, 0]),
      own.aimMany(batch),
      own.positionAt(shot, 1),
      own.trace(shot),
      own.range(),
    ];
    expect(answers(wrap(bow))).toEqual(answers(bow));
    expect(answers(wrap({ bow }).bow)).toEqual(answers(bow));
  });

  test('a Minecraft launcher answers as it does outside', () => {
    const potion = minecraft('splash_potion');
    const answers = (own) => {
      const shot = own.aimAt({ position: O }, { position: [3, 0, 1], height: 2 });
      return [shot, own.vanilla(shot), own.mineflayer(shot)];
    };
    expect(answers(wrap(potion))).toEqual(answers(potion));
  });

  test('a tracker follows its target, and forgets it', () => {
    const track = wrap(tracker());
    for (let t = 0; t < 4; t++) track.add(t, [10 + 2 * t, 0]);
    expect(track.position.x).toBe(16);
    expect(track.velocity.x).toBeCloseTo(2, 12);
    expect(track.at(5).position.x).toBeCloseTo(20, 12);
    track.reset();
    expect(track.position.x).toBe(0);
  });

  test('a path is measured and followed', () => {
    const road = path(wrap(corners));
    const bow = launcher({ time: 2 });
    expect([wrap(road).length, wrap(road).at(10)]).toEqual([40, { x: 30, y: 10, z: 0 }]);
    expect(bow.aim(O, wrap({ path: wrap(road), distance: 1, speed: 2 })).impact.y).toBeCloseTo(
      5,
      12,
    );
    const batch = { from: new Float64Array(3), distance: Float64Array.of(1), speed: 2 };
    expect(bow.aimMany({ ...batch, path: wrap(road) })).toEqual(
      bow.aimMany({ ...batch, path: road }),
    );
  });

  test('a physics, options, arrays and a previous Shot are read', () => {
    const physics = arcade({ gravity: [0, 300], damping: 20 });
    const options = { physics, speed: 500, pitchRange: [0, 1.5] };
    const bow = launcher(options);
    const previous = bow.aim(O, [300, 0], { arc: 'high' });
    const copy = JSON.parse(JSON.stringify(options));
    const shot = launcher(wrap(copy)).aim(wrap(O), wrap([301, 0]), wrap({ previous }));
    expect(shot).toEqual(bow.aim(O, [301, 0], { previous }));
    expect(shot.velocity.y).toBeLessThan(-shot.velocity.x);
  });
});

test.each([shallow, reactive])('a frozen Physics and an out work inside a Proxy (%#)', (wrap) => {
  const physics = continuous({ drag: 0.1 });
  const bow = launcher({ physics: wrap(physics), speed: 30 });
  const shot = {};
  const out = wrap(shot);
  for (const x of [20, 40]) {
    expect(bow.aim(O, [x, 0], { out })).toBe(out);
    expect(shot).toEqual(launcher({ physics, speed: 30 }).aim(O, [x, 0]));
  }
});

test('a ray test may answer with a record of the hit, or with a list of them', () => {
  for (const record of [{ toi: 0.5, next: null }, [{}], new Set([1])]) {
    expect(launcher({ speed: 30 }).aim(O, [9, 0], { blocked: () => record }).status).toBe(
      'blocked',
    );
  }
});
