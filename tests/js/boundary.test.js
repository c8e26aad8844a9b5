// What happens to values on their way between JavaScript and the solver.
import { calibrate, continuous, launcher, path, stepped, tracker } from 'leadshot';
import * as engines from 'leadshot/engines';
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
    const physics = engines.arcade({ gravity: [0, 300], damping: 20 });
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

describe('a Physics that is spread with further fields', () => {
  const smooth = continuous();
  const loop = stepped({ dt: 1 / 60 });
  const slowed = engines.arcade({ gravity: [0, 300], damping: 50 });
  const damped = engines.planck({ gravity: [0, -10], damping: 0.5 });
  const { axisDrag } = slowed;
  const use = (physics) => launcher({ physics, speed: 30 });

  test.each([
    ['axisDrag', 'quadraticDrag', { ...slowed, quadraticDrag: 1e-15 }],
    ['axisDrag', 'keep', { ...loop, axisDrag, keep: 0.9 }],
    ['axisDrag', 'step.keep', { ...damped, axisDrag }],
    ['axisDrag', 'order', { ...slowed, order: 'move-drag-gravity' }],
    ['axisDrag', 'step', { ...engines.rapier(), axisDrag }],
    [
      'axisDrag.keep.y',
      'axisDrag.slowdown.y',
      { ...loop, axisDrag: { ...axisDrag, keep: [1, 0.9, 1] } },
    ],
    ['drag', "kind 'stepped'", { ...loop, drag: 0.1 }],
    ['drag', "kind 'stepped'", { ...damped, drag: Number.NaN }],
    ['dt', "kind 'continuous'", { ...smooth, dt: 1 / 60 }],
    ['keep', "kind 'continuous'", { ...smooth, keep: 0.9 }],
    ['step', "kind 'continuous'", { ...smooth, step: damped.step }],
    ['axisDrag', "kind 'continuous'", { ...smooth, axisDrag }],
    ['step', 'keep', { ...damped, keep: 0.9 }],
  ])('is refused when %s meets %s', (first, second, physics) => {
    expect(() => use(physics)).toThrow(TypeError);
    expect(() => use(physics)).toThrow(`physics.${first} and physics.${second} exclude each other`);
  });

  test.each([
    ['a keep that repeats its step', damped, { keep: damped.step.keep }],
    [
      'drag by axis that does nothing',
      continuous({ quadraticDrag: 0.01 }),
      { axisDrag: { keep: [1, 1, 1], slowdown: O } },
    ],
    ['nulls', smooth, { dt: null, step: null, axisDrag: null, speedCap: null }],
  ])('flies as before with %s', (_, physics, fields) => {
    expect(use({ ...physics, ...fields }).aim(O, [20, 0])).toEqual(use(physics).aim(O, [20, 0]));
  });

  test('may have both an engine step and quadratic drag', () => {
    expect(use({ ...damped, quadraticDrag: 0.01 }).range()).toBeLessThan(use(damped).range());
  });

  test('keeps its speed cap when it is continuous', () => {
    const physics = { ...smooth, speedCap: { speed: 10, perAxis: false, setting: 'the cap' } };
    expect(() => use(physics)).toThrow(/^speed must be at most the engine's speed cap of 10/);
    // The least speed is the root of 9.81 × distance: 9.4 and 14.
    const statusAt = (x) => launcher({ physics, speed: 'min' }).aim(O, [x, 0]).status;
    expect([statusAt(9), statusAt(20)]).toEqual(['hit', 'speed-limit']);
  });
});

test('every Physics that the package makes is the same after JSON', () => {
  const gravity = [0, -10];
  const positions = Array.from({ length: 9 }, (_, t) => [3 * t, -5 * t * t]);
  const settings = [
    {},
    { gravity, damping: 0.3 },
    { gravity, damping: 0.3, dt: 0.07, substeps: 3 },
  ];
  const all = [
    continuous({ drag: 0.1, quadraticDrag: 0.01, wind: [1, 0] }),
    stepped({ dt: 1, keep: 0.9, quadraticDrag: 0.01, order: 'move-drag-gravity' }),
    calibrate({ gravity, dt: 1, velocity: [3, 0], positions }),
    minecraft('bow').physics,
    ...Object.entries(engines).flatMap(([name, preset]) =>
      // Excalibur has no drag.
      settings.map((options) =>
        preset(name === 'excalibur' ? { ...options, damping: 0 } : options),
      ),
    ),
    ...[0.5, [0.5, 0.2], [0, 0.5]].flatMap((damping) =>
      [true, false].map((useDamping) => engines.arcade({ gravity, damping, useDamping })),
    ),
  ];
  for (const physics of all) {
    const copy = JSON.parse(JSON.stringify(physics));
    expect(launcher({ physics: copy, speed: 1 }).physics).toEqual(physics);
  }
});
