import fc from 'fast-check';
import { launcher, STATUS } from 'leadshot';
import {
  bowOf,
  expectRealHit,
  expectSound,
  holds,
  rebuilt,
  rubbish,
  scenes,
  skills,
  spoiled,
  targetOf,
  unlessRefused,
} from '../support/hostile.js';
import { addScaled, toList } from '../support/vectors.js';

const aim = (scene, more) =>
  unlessRefused(() => bowOf(scene).aim(scene.from, targetOf(scene), { ...scene.options, ...more }));

describe('with zeros, denormals and 1e12 among the numbers', () => {
  test('aim gives a finite Shot or a named error, and no false hit', () => {
    let flown = 0;
    holds(600, scenes, (scene) => {
      const shot = aim(scene);
      if (!shot) return;
      expectSound(shot);
      if (expectRealHit(scene, shot)) flown++;
    });
    expect(flown).toBeGreaterThan(50);
  });

  test('aimAll gives at most 16 real hits, earliest first', () => {
    holds(200, scenes, (scene) => {
      const all = () => bowOf(scene).aimAll(scene.from, targetOf(scene), scene.options);
      const shots = unlessRefused(all) ?? [];
      expect(shots.length).toBeLessThanOrEqual(16);
      for (const [i, shot] of shots.entries()) {
        expectSound(shot);
        expectRealHit(scene, shot);
        const before = shots[i - 1] ?? shot;
        expect(shot.delay + shot.time).toBeGreaterThanOrEqual(before.delay + before.time);
      }
    });
  });

  test('skill and a previous shot leave the Shot finite', () => {
    holds(100, scenes, skills, (scene, skill) => {
      const previous = aim(scene, { skill });
      if (previous) for (const shot of [previous, aim(scene, { previous })]) expectSound(shot);
    });
  });

  test('callbacks are asked a bounded number of times, and only about finite values', () => {
    holds(100, scenes, fc.boolean(), (scene, wall) => {
      const { position = scene.from, velocity = [0, 0, 0] } = scene.target;
      let calls = 0;
      const count = (...numbers) => {
        if (!numbers.every(Number.isFinite)) throw new Error(`Asked about ${numbers}`);
        if (++calls > 2_000_000) throw new Error('Asked without end');
      };
      const target = (t) => count(t) ?? addScaled(position, velocity, Math.min(t, 0.5));
      const blocked = (a, b) => count(...toList(a), ...toList(b)) ?? wall;
      const shot = aim({ ...scene, target }, { blocked });
      if (shot) expectSound(shot);
    });
  });

  test('positionAt, trace and range give numbers or a named error', () => {
    holds(100, scenes, (scene) => {
      const shot = aim(scene);
      if (!shot) return;
      const bow = bowOf(scene);
      const end = unlessRefused(() => toList(bow.positionAt(shot, shot.time))) ?? [];
      const line = unlessRefused(() => bow.trace(shot, { segments: 4 })) ?? [];
      expect([...end, ...line].filter((n) => !Number.isFinite(n))).toEqual([]);
      expect(bow.range(scene.from[1])).toBeGreaterThanOrEqual(0);
    });
  });
});

test('rubbish in any one place gives a finite Shot or a named error', () => {
  let refused = 0;
  holds(2000, scenes, fc.noBias(fc.nat()), rubbish, (original, choice, value) => {
    const scene = spoiled(original, choice, value);
    const shot = unlessRefused(() => bowOf(scene).aim(scene.from, targetOf(scene), scene.options));
    if (shot) expectSound(shot);
    else refused++;
  });
  expect(refused).toBeGreaterThan(1000);
});

test('frozen inputs give the same Shot', () => {
  holds(100, scenes, (scene) => {
    expect(aim(rebuilt(scene, Object.freeze))).toEqual(aim(scene));
  });
});

test('a getter cannot pass the check with one number and reach the solver with another', () => {
  const fickle = (owner) => {
    for (const [name, value] of Object.entries(owner)) {
      const answers = [value];
      if (typeof value !== 'number') continue;
      Object.defineProperty(owner, name, { get: () => answers.pop() ?? NaN });
    }
    return owner;
  };
  holds(100, scenes, (scene) => {
    const { world, ...rest } = rebuilt(scene, fickle);
    expect(aim({ ...rest, world: scene.world })).toEqual(aim(scene));
  });
});

test('short, overlapping or spoiled columns give finite rows or a named error', () => {
  const number = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.double());
  const numbers = fc.array(number, { minLength: 64, maxLength: 64 });
  const span = (usual) =>
    fc.tuple(
      fc.noBias(fc.nat(56)),
      fc.oneof({ arbitrary: fc.constant(usual), weight: 9 }, fc.nat(8)),
    );
  const spans = fc.tuple(span(3), span(6), span(6), span(6), span(2));
  const bow = launcher({ speed: 40 });
  let solved = 0;
  holds(3000, numbers, spans, (values, places) => {
    const memory = Float64Array.from(values);
    const [from, position, velocity, launches, time] = places.map(([start, count]) =>
      memory.subarray(start, start + count),
    );
    const inputs = () => [...from, ...position, ...velocity];
    const before = inputs();
    const out = { velocity: launches, time, status: new Uint8Array(2) };
    const result = unlessRefused(() => bow.aimMany({ from, position, velocity }, out));
    expect(inputs()).toEqual(before);
    for (let i = 0; result && i < position.length / 3; i++, solved++) {
      const row = (column) => column.subarray(3 * i, 3 * i + 3);
      const target = { position: row(position), velocity: row(velocity) };
      const shot = unlessRefused(() => bow.aim(from.length === 3 ? from : row(from), target));
      expect([STATUS[out.status[i]], time[i], ...row(launches)]).toEqual(
        shot ? [shot.status, shot.time, ...toList(shot.velocity)] : ['invalid', 0, 0, 0, 0],
      );
    }
  });
  expect(solved).toBeGreaterThan(300);
});
