import { root } from '../../../scripts/lib/shell.mjs';
import { runIn } from '../support/scratch.js';

/** Less than one small object for each of 30,000 rounds. */
const NOISE = 400_000;
let report;

beforeAll(() => {
  report = JSON.parse(runIn(root, process.execPath, '--expose-gc', 'tests/js/support/soak.js'));
});

test('ten million calls leave memory flat', () => {
  expect(report.calls.hits).toBe(10_000_000);
  expect(report.calls.bytes).toBeLessThan(NOISE);
});

test('making and dropping launchers and paths leaks nothing', () => {
  expect(report.made.hits).toBe(30_000);
  expect(report.made.bytes).toBeLessThan(NOISE);
});

test('no input is kept alive after its call', () => {
  expect(report.kept).toEqual([]);
});

test.each(['plain', 'previous', 'sprite', 'aimMany', 'facing', 'pick'])(
  'a call with out allocates nothing: %s',
  (kind) => {
    // The smallest object, a boxed number, takes 12 bytes or more.
    expect(report.allocated[kind]).toBeLessThan(4);
  },
);
