// A game's own step may do anything to the body, anywhere along a flight.
import fc from 'fast-check';
import { colliding, custom, launcher } from 'leadshot';
import { between, holds, rubbish } from '../support/hostile.js';
import { duels, expectSoundCalls, FROM, MAX_FLIGHTS, MAX_TIME } from '../support/hostile-games.js';
import { fly } from '../support/simulator.js';
import { distance } from '../support/vectors.js';

const dt = 1 / 20;
const FLOOR = { point: [0, -1], normal: [0, 1], restitution: 0.5 };

function fall({ position, velocity }) {
  velocity.y -= 9.81 * dt;
  for (const axis of 'xyz') position[axis] += velocity[axis] * dt;
}

const DEEDS = {
  write: (body, { part, axis, value }) => void Object.assign(body[part], { [axis]: value }),
  replace: (body, { part, value }) => void Object.assign(body, { [part]: value }),
  copy: (body, { part }) => void Object.assign(body, { [part]: { ...body[part] } }),
  freeze: (body, { part }) => void Object.freeze(body[part]),
  setTime: (body, { value }) => void Object.assign(body, { time: value }),
  answer: (_, { value }) => value,
  throw(_, { value }) {
    throw value;
  },
};
const mischiefs = fc.record({
  deed: fc.constantFrom('write', 'write', 'write', ...Object.keys(DEEDS)),
  part: fc.constantFrom('position', 'velocity'),
  axis: fc.constantFrom('x', 'y', 'z'),
  value: fc.oneof(
    fc.constantFrom(NaN, Infinity, -Infinity, 1e12, -1e160, Number.MAX_VALUE, 5e-324, 0, false),
    rubbish,
  ),
  beyond: between(-1, 20),
});

/** It falls, and does its deed past a line. A value is shared by all flights, so it is frozen. */
const stepWith = (mischief) => (body) => {
  fall(body);
  if (!ArrayBuffer.isView(mischief.value)) Object.freeze(mischief.value);
  if (body.position.x > mischief.beyond) return DEEDS[mischief.deed](body, mischief);
};
const physicsOf = (step) => custom({ dt, step, maxFlights: MAX_FLIGHTS });

const honest = launcher({ physics: physicsOf(fall), speed: 16, maxTime: MAX_TIME });
const right = honest.aim(FROM, [9, 0]);
afterEach(() => expect(honest.aim(FROM, [9, 0])).toEqual(right));

test('each call is sound or refused, and a hit is real', () => {
  const counts = { hits: 0, misses: 0, errors: 0 };
  holds(400, duels, mischiefs, (duel, mischief) => {
    const step = stepWith(mischief);
    const shot = expectSoundCalls((watched) => physicsOf(watched(step)), duel);
    counts[shot ? (shot.hit ? 'hits' : 'misses') : 'errors']++;
    if (!shot?.hit) return;
    const end = fly({ dt, step }, shot.origin, shot.velocity, shot.time);
    expect(distance(end, duel.target)).toBeLessThan(1e-6 * Math.max(15, shot.speed * shot.time));
  });
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(20);
});

test('so it is over a floor, where the velocity is read too', () => {
  let answered = 0;
  holds(300, duels, mischiefs, (duel, mischief) => {
    const physicsWith = (watched) =>
      colliding(physicsOf(watched(stepWith(mischief))), { surfaces: [FLOOR] });
    if (expectSoundCalls(physicsWith, duel)) answered++;
  });
  expect(answered).toBeGreaterThan(100);
});
