// A program written against the last release gets the answers that it got then, and the saved
// Physics of every release open. tests/browser/links.test.js has the links.
import { readFileSync } from 'node:fs';
import * as leadshot from 'leadshot';
import * as classic from 'leadshot/classic';
import * as engines from 'leadshot/engines';
import * as minecraft from 'leadshot/minecraft';
import { answerOf, gapBetween } from './answers.js';
import { callsOn } from './calls.js';
import { CORRECTIONS } from './changes.js';
import { physicsBy } from './physics.js';

const read = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
const answers = read('last-release.json');
const saved = read('saved-physics.json');
const release = { leadshot, engines, minecraft, classic };
let calls;

beforeAll(async () => {
  calls = callsOn(release, await physicsBy(release), saved);
});

/** As a share of the answer's largest number. The recording has 10 digits. */
function toleranceOf(name, last) {
  if (!/air|arcade|simulated/i.test(name)) return 1e-8;
  // Speed is flat round its least, so the aim of that shot, and of a best try, has half the digits.
  if (/\bmin\b/.test(name) || /^(out-of-range|\w+-limit|blocked) /.test(last)) return 1e-4;
  // In a simulated flight, each release is within 1e-6.
  return 2e-6;
}

const agree = ({ name, last, today }) => gapBetween(last, today) <= toleranceOf(name, last);
const isChanged = (group, name) =>
  CORRECTIONS.some((change) => change.calls[group]?.includes(name));
const pairOf = (group, name) => ({
  name,
  last: answers[group][name],
  today: answerOf(calls[group][name]),
});

test('each call is recorded', () => {
  const namesIn = (groups) => Object.values(groups).map(Object.keys);
  expect(namesIn(calls)).toEqual(namesIn(answers));
});

test.each(Object.keys(answers))('the answers are those of the last release: %s', (group) => {
  const names = Object.keys(answers[group]).filter((name) => !isChanged(group, name));
  expect(names.length).toBeGreaterThan(10);
  expect(names.map((name) => pairOf(group, name)).filter((pair) => !agree(pair))).toEqual([]);
});

for (const { reason, calls: changed, judge } of CORRECTIONS) {
  const rows = Object.entries(changed).flatMap(([group, names]) =>
    names.map((name) => [group, name]),
  );
  test.each(rows)(`except that ${reason}: %s, %s`, (group, name) => {
    const pair = pairOf(group, name);
    expect(agree(pair)).toBe(false);
    const expectLastUnder = (other) => {
      const today = answerOf(callsOn({ ...release, ...other }, {}, {})[group][name]);
      expect([{ ...pair, today }].filter((again) => !agree(again))).toEqual([]);
    };
    judge({ ...pair, expectLastUnder });
  });
}

test.each(Object.keys(saved))('each Physics that %s saved opens whole', (version) => {
  for (const text of Object.values(saved[version])) {
    const physics = JSON.parse(text);
    expect(leadshot.launcher({ physics, time: 1 }).physics).toEqual(physics);
  }
});
