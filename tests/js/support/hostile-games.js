// Runs each kind of call in a physics whose callbacks misbehave, and judges what comes of it.
import fc from 'fast-check';
import { fly, launcher, STATUS } from 'leadshot';
import { between, expectSound, unlessRefused } from './hostile.js';
import { toList } from './vectors.js';

export const MAX_TIME = 2;
export const MAX_FLIGHTS = 60;
export const FROM = [0, 1, 0];
const LAUNCH = { origin: FROM, velocity: [9, 9, 0], time: 1.5 };

/** Ordinary ones, so that what goes wrong is the callback's doing. */
export const duels = fc.record({
  rule: fc.constantFrom(
    { speed: 16 },
    { speed: 'min' },
    { time: 1 },
    { apex: 3 },
    { pitch: 0.6 },
    { groundSpeed: 9 },
    { impactPitch: -0.6 },
  ),
  target: fc.tuple(between(2, 14), between(0, 3), fc.constant(0)),
});

export function expectFinite(...numbers) {
  expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
}

/** Also uses each of its methods. */
export function expectSoundFlight(flight, maxTime, target) {
  const { time, end, position, velocity, contacts } = flight;
  expect(['time', 'contact', 'rest']).toContain(end);
  const times = [0, ...contacts.map((contact) => contact.time), time, maxTime];
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  const parts = contacts.flatMap((contact) => [contact.position, contact.normal, contact.velocity]);
  const samples = [0, time / 3, time, 1e12].flatMap((t) => [
    flight.positionAt(t),
    flight.velocityAt(t),
  ]);
  expectFinite(time, ...[position, velocity, ...parts, ...samples].flatMap(toList));
  expectFinite(...flight.trace({ segments: 3 }));

  const pass = flight.closest(target);
  expectFinite(pass.time, pass.distance, ...toList(pass.offset));
  expect(pass.time >= 0 && pass.time <= time && pass.distance >= 0).toBe(true);
}

/**
 * Each call must give a sound result, a named error, or what the callback threw. `physicsWith` gets
 * a wrapper for the callback. Returns the Shot of `aim`, if that gave one.
 */
export function expectSoundCalls(physicsWith, { rule, target }) {
  const thrown = [];
  let calls = 0;
  const watched =
    (callback) =>
    (...args) => {
      if (++calls > 1_000_000) throw new Error('Asked without end');
      try {
        return callback(...args);
      } catch (error) {
        thrown.push(error);
        throw error;
      }
    };
  const attempt = (call) =>
    unlessRefused(() => {
      try {
        const result = call();
        expect(thrown).toEqual([]);
        return result;
      } catch (error) {
        if (thrown.length !== 1 || !Object.is(error, thrown.pop())) throw error;
      }
    });

  const physics = physicsWith(watched);
  const bow = launcher({ ...rule, physics, maxTime: MAX_TIME });
  const shot = attempt(() => bow.aim(FROM, target));
  if (shot) expectSound(shot);

  const crowd = { from: Float64Array.from(FROM), position: Float64Array.from(target) };
  for (const rows of [attempt(() => bow.aimMany(crowd)), attempt(() => bow.pick(crowd))]) {
    if (!rows) continue;
    expectFinite(...rows.velocity, ...rows.time);
    expect(STATUS[rows.status[0]] === 'hit').toBe(shot?.hit ?? false);
  }
  expectFinite(...(attempt(() => bow.trace(LAUNCH, { segments: 3 })) ?? []));
  expectFinite(...(attempt(() => toList(bow.positionAt(LAUNCH, 1))) ?? []));
  expect(attempt(() => bow.range()) ?? 0).toBeGreaterThanOrEqual(0);
  const flight = attempt(() => fly(physics, LAUNCH, { maxTime: MAX_TIME }));
  if (flight) expectSoundFlight(flight, MAX_TIME, target);
  return shot;
}
