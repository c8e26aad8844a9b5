// An answer as one line of text, and how far two such lines are apart.

/** The wording of a message is no promise, but its kind is. */
export function answerOf(call) {
  try {
    return wordsOf(call()).join(' ');
  } catch (error) {
    return `throws ${error.name}`;
  }
}

function wordsOf(value) {
  if (typeof value === 'number') return [Number(value.toPrecision(10))];
  if (value === null || typeof value !== 'object') return [String(value)];
  return Object.values(value).flatMap(wordsOf);
}

/** The widest gap between numbers, as a share of the largest or of 1. Infinity if a word differs. */
export function gapBetween(first, second) {
  const [these, those] = [first.split(' '), second.split(' ')];
  if (these.length !== those.length) return Infinity;
  const size = Math.max(1, ...these.map((word) => Math.abs(word)).filter(Number.isFinite));
  const gaps = these.map((word, i) => (word === those[i] ? 0 : Math.abs(word - those[i]) / size));
  return gaps.some(Number.isNaN) ? Infinity : Math.max(...gaps);
}

export const xyz = ({ x, y, z }) => [x, y, z];

export function briefly({ hit, status, velocity, delay, time, miss }) {
  return [status, xyz(velocity), delay, time, hit ? [] : miss];
}

/** Reads back what `briefly` wrote. */
export function shotIn(answer) {
  const [status, ...words] = answer.split(' ');
  const [x, y, z, delay, time, miss = 0] = words.map(Number);
  return { status, velocity: [x, y, z], delay, time, miss };
}

export const inFull = (shot) => [
  briefly(shot),
  shot.hit,
  shot.speed,
  [shot.direction, shot.origin, shot.impact].map(xyz),
];
