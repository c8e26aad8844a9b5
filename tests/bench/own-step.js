// `custom` beside what a game would write: a sweep of 500 angles that keeps the nearest pass.
//
// SCENES sets the number of planted shots in each game.
import { GAMES, missShareIn, plantIn } from '../js/support/own-steps.js';
import { closestApproach } from '../js/support/simulator.js';
import { addScaled, length, scale, toList, unit } from '../js/support/vectors.js';
import { spreadOf } from './call-time.js';
import { formatTable } from './table.js';

const { cos, sin, PI } = Math;
const { SCENES = 1000 } = process.env;
const ANGLES = 500;
/** A sweep takes long, so only so many scenes get one. */
const SWEPT = 100;

/** All round in 2D. In 3D it is told the right heading, and only sweeps the pitch. */
function sweptMiss({ world, speed, maxTime, direction: [x, , z], at }) {
  const target = { position: at(0), velocity: addScaled(at(1), at(0), -1) };
  const [level, span] = z === 0 ? [[1, 0, 0], 2 * PI] : [unit([x, 0, z]), PI];
  const misses = Array.from({ length: ANGLES }, (_, i) => {
    const pitch = span * ((i + 0.5) / ANGLES - 0.5);
    const velocity = scale(addScaled(scale(level, cos(pitch)), [0, 1, 0], sin(pitch)), speed);
    return closestApproach(world, [0, 0], velocity, maxTime, target);
  });
  return Math.min(...misses);
}

function aimIn(game, seed) {
  const scene = plantIn(game, seed);
  const { bow, counter, target, at } = scene;
  const shot = bow.aim([0, 0], target);
  const flights = counter.flights;
  bow.aim([0.05, 0], target, { previous: shot, delay: 1 / 60 });
  const size = Math.max(1, length(toList(at(0))), shot.speed * shot.time);
  return {
    hit: shot.hit,
    isFalse: shot.hit && !(missShareIn(scene, shot) <= 1),
    flights,
    nextFrame: counter.flights - flights,
    miss: missShareIn(scene, shot) * 1e-6 * size,
    swept: seed <= SWEPT ? sweptMiss(scene) : undefined,
  };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rows = Object.keys(GAMES).map((game) => {
  const results = Array.from({ length: SCENES }, (_, i) => aimIn(game, i + 1));
  const column = (name) => results.flatMap((result) => result[name] ?? []);
  const count = (name) => column(name).filter(Boolean).length;
  return [
    game,
    `${((100 * count('hit')) / SCENES).toFixed(1)}%`,
    count('isFalse'),
    spreadOf(column('flights')).join(' / '),
    spreadOf(column('nextFrame')).join(' / '),
    median(column('miss')).toExponential(0),
    median(column('swept')).toExponential(0),
  ];
});
const heads = [
  'own step',
  'found',
  'false',
  'flights: median / p99 / worst',
  'with previous',
  'median miss',
];
console.log(formatTable([...heads, `that of ${ANGLES} flights swept`], rows));
