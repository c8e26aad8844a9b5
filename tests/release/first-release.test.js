// A program written against the first release gets the answers that it got then, and its saved Physics open.
import { readFileSync } from 'node:fs';
import * as leadshot from 'leadshot';
import * as classic from 'leadshot/classic';
import * as engines from 'leadshot/engines';
import * as minecraft from 'leadshot/minecraft';
import { answerOf, gapBetween } from './answers.js';
import { callsOn } from './calls.js';
import { CORRECTIONS, NEAR_TIES } from './changes.js';
import { behaviourOf, physicsBy } from './physics.js';

const recording = JSON.parse(readFileSync(new URL('first-release.json', import.meta.url), 'utf8'));
const release = { leadshot, engines, minecraft, classic };
const CHANGES = [...CORRECTIONS, ...NEAR_TIES];
let calls;

beforeAll(async () => {
  calls = callsOn(release, await physicsBy(release));
});

/** As a share of the answer's largest number. The recording has 10 digits. */
function toleranceOf(name, first) {
  if (!/air|arcade/i.test(name)) return 1e-8;
  // Speed is flat round its least, so the aim of that shot, and of a best try, has half the digits.
  if (/\bmin\b/.test(name) || /^(out-of-range|\w+-limit|blocked) /.test(first)) return 1e-4;
  // In a simulated flight, each release is within 1e-6.
  return 2e-6;
}

const agree = ({ name, first, today }) => gapBetween(first, today) <= toleranceOf(name, first);
const isChanged = (group, name) => CHANGES.some((change) => change.calls[group]?.includes(name));
const pairOf = (group, name) => ({
  name,
  first: recording.answers[group][name],
  today: answerOf(calls[group][name]),
});

test('each call is recorded', () => {
  const namesIn = (groups) => Object.values(groups).map(Object.keys);
  expect(namesIn(calls)).toEqual(namesIn(recording.answers));
});

test.each(Object.keys(recording.answers))(
  'the answers are those of the first release: %s',
  (group) => {
    const names = Object.keys(recording.answers[group]).filter((name) => !isChanged(group, name));
    expect(names.length).toBeGreaterThan(10);
    expect(names.map((name) => pairOf(group, name)).filter((pair) => !agree(pair))).toEqual([]);
  },
);

describe.each(CHANGES)('except that $reason', ({ calls: changed, judge }) => {
  const rows = Object.entries(changed).flatMap(([group, names]) =>
    names.map((name) => [group, name]),
  );
  test.each(rows)('%s: %s', (group, name) => {
    const pair = pairOf(group, name);
    expect(agree(pair)).toBe(false);
    judge({ ...pair, recording });
  });
});

test.each(Object.entries(recording.saved))('a saved Physics opens whole: %s', (name, text) => {
  const saved = JSON.parse(text);
  expect(leadshot.launcher({ physics: saved, time: 1 }).physics).toEqual(saved);
  // A trace of air is corrected to fly as the engine does.
  const first = recording.answers.physics[name === 'spread with a trace of air' ? 'rapier' : name];
  const today = answerOf(() => behaviourOf(release, saved));
  expect([{ name, first, today }].filter((pair) => !agree(pair))).toEqual([]);
});
