// A program written against the last release: its calls by name, in groups. Add calls, and never
// change one. A release is `{ leadshot, engines, minecraft, classic }`.
import { briefly, inFull, xyz } from './answers.js';
import { flights } from './flights.js';
import { behaviourOf } from './physics.js';
import { diceFor, EXTRAS, FORMS, RULES, sceneOf, staged, WORLDS } from './scenes.js';

const O = [0, 0];

/** Each way to take one word from each list or table. */
const namesOf = (...tables) =>
  tables
    .map((table) => (Array.isArray(table) ? table : Object.keys(table)))
    .reduce((names, words) => names.flatMap((name) => words.map((word) => `${name} ${word}`)));
const callsFor = (names, call) => Object.fromEntries(names.map((name) => [name, () => call(name)]));

function aims(release, names, call) {
  return callsFor(names, (name) => {
    const scene = sceneOf(name);
    const { bow, target } = staged(release, scene);
    return call(bow, [scene.from, target, scene.options]);
  });
}

function methods(release) {
  const withShot = (word, call) =>
    aims(release, namesOf([word], WORLDS, ['speed']), (bow, scene) =>
      call(bow, bow.aim(...scene), scene),
    );
  return {
    ...withShot('shot', (_, shot) => inFull(shot)),
    ...withShot('positionAt', (bow, shot) => xyz(bow.positionAt(shot, 0.77))),
    ...withShot('trace', (bow, shot) => [
      bow.trace(shot, { segments: 2 }),
      bow.trace(shot).length,
      bow.trace(shot, { out: new Float32Array(12) }).length,
    ]),
    ...withShot('out', (bow, _, [from, target]) => {
      const out = {};
      return [bow.aim(from, target, { out }) === out, briefly(out)];
    }),
    ...withShot('previous', (bow, _, [from, target]) => {
      const previous = bow.aimAll(from, target)[1] ?? null;
      return briefly(bow.aim([from[0] + 0.1, from[1], from[2]], target, { previous }));
    }),
  };
}

function batches(release) {
  return callsFor(namesOf(['vacuum', 'steps', 'air'], RULES, ['runners', 'creeps']), (name) => {
    const roll = diceFor(name);
    const { bow } = staged(release, sceneOf(name));
    const dimensions = name.includes('air') ? 3 : roll.pick([2, 3]);
    const Column = roll.pick([Float64Array, Float32Array]);
    const column = (length, size) => Column.from({ length }, () => roll.between(-size, size));
    const vectors = (size, rows = 2) => column(rows * dimensions, size);
    const road = release.leadshot.path([
      [9, 0],
      [30, 4],
    ]);
    const targets = name.includes('creeps')
      ? { path: road, distance: column(2, 20), speed: roll.pick([3, column(2, 4)]) }
      : { position: vectors(25), velocity: vectors(3), acceleration: vectors(0.5) };
    const from = vectors(3, roll.pick([1, 2]));
    const batch = { from, shooterVelocity: vectors(2), dimensions, ...targets };
    const { status, velocity, time } = bow.aimMany(batch, bow.aimMany(batch));
    return [[...status].map((code) => release.leadshot.STATUS[code]), velocity, time];
  });
}

function edges({ leadshot: { continuous, launcher, path, STATUS, stepped }, engines }) {
  const aim =
    (config, ...scene) =>
    () =>
      inFull(launcher(config).aim(...scene));
  const speed = 20;
  const space = continuous({ gravity: O });
  const [position, velocity] = [
    [20, 1],
    [2, 0],
  ];
  const slowed = engines.arcade({ gravity: [0, 9], damping: [1, 0] });
  const corners = [O, [3, 4], [3, 4], [3, 4, 12]];
  return {
    statuses: () => STATUS,
    'out of range': aim({ speed }, O, [90, 0]),
    outrun: aim({ speed, physics: space }, O, { position, velocity: [30, 9] }),
    'at the shooter': aim({ speed }, O, O),
    'in the barrel': aim({ speed, barrel: 2 }, O, [1, 0]),
    overhead: aim({ speed }, O, [0, 9]),
    underfoot: aim({ speed }, O, [0, -9]),
    'far from zero': aim({ speed }, [1e6, 0], [1e6 + 20, 0]),
    'up without gravity': aim({ pitch: 0, up: [0, 0, 1], physics: space, maxTime: 9 }, O, [9, 9]),
    'up against gravity': aim({ apex: 9, up: [0, 2] }, O, position),
    'up along gravity': aim({ apex: 9, up: [0, -1] }, O, position),
    'up across gravity': aim({ apex: 9, up: [0.2, 1] }, O, position),
    'typed vectors': aim({ speed }, Float32Array.of(0, 1), Float64Array.of(20, 1, 3)),
    'named vectors': aim({ speed }, { x: 0, y: 1, w: 1 }, { x: 20, y: 1, z: 3, name: 'a' }),
    entity: aim({ speed }, O, { position, velocity, health: 9, speed: 2 }),
    sprite: aim({ speed }, O, { x: 20, y: 1, velocity }),
    'sprite with a number for its velocity': aim({ speed }, O, { x: 20, y: 1, velocity: 2 }),
    'undefined options': aim({ speed, time: undefined }, O, position, { delay: undefined }),
    'facing with no turnRate': aim({ speed }, O, position, { facing: [0, 1] }),
    'past a speed cap': aim({ time: 0.1, physics: engines.planck() }, O, position),
    'drag beside steps': aim({ speed, physics: { ...stepped({ dt: 0.1 }), drag: 1 } }, O, position),
    "air beside Arcade's drag": aim(
      { speed, physics: { ...slowed, quadraticDrag: 0.01 } },
      O,
      [9, 0],
    ),
    'async blocked': aim({ speed }, O, position, { blocked: async () => false }),
    'invalid row'() {
      const batch = { from: new Float64Array(3), position: Float64Array.of(NaN, 0, 0) };
      const { status, velocity: launch, time } = launcher({ speed }).aimMany(batch);
      return [status, launch, time];
    },
    ...callsFor(['open path', 'loop'], (name) => {
      const road = path(corners, { loop: name === 'loop' });
      return [road.length, road.loop, [-2, 6, 20].map((distance) => xyz(road.at(distance)))];
    }),
  };
}

function trackers({ leadshot: { launcher, tracker } }) {
  const courses = {
    straight: (t) => [20 + 2 * t, 0, t],
    circle: (t) => [20 + 5 * Math.cos(t), 0, 5 * Math.sin(t)],
    stop: (t) => [20 + Math.min(t, 1), 0],
    teleport: (t) => [t + (t > 1.5 ? 30 : 10), 0],
  };
  const settings = { usual: undefined, short: { samples: 2 }, capped: { maxSpeed: 9 } };
  return callsFor(namesOf(courses, settings), (name) => {
    const [course, setting] = name.split(' ');
    const roll = diceFor(name);
    const track = tracker(settings[setting]);
    track.add(99, [1, 1]);
    track.reset();
    for (let i = 0; i < 20; i++)
      track.add(0.1 * i + roll.between(0, 0.02), courses[course](0.1 * i));
    const bow = launcher({ speed: 30 });
    return [xyz(track.position), xyz(track.velocity), bow.aim(O, track).time].concat(
      briefly(bow.aim(O, track.at(2.2))),
    );
  });
}

function items({ minecraft: { minecraft } }) {
  const names = [
    ...['bow', 'crossbow', 'skeleton_arrow', 'trident', 'snowball', 'egg', 'ender_pearl'],
    ...['splash_potion', 'lingering_potion', 'experience_bottle', 'llama_spit', 'wind_charge'],
  ];
  const settings = {
    newest: {},
    1.8: { version: '1.8' },
    1.16: { version: '1.16.5' },
    1.21: { version: '1.21.4' },
    water: { water: true },
  };
  const shooters = {
    standing: { position: [0, 64, 0] },
    running: { position: [0, 64, 0], velocity: [0.1, -0.08, 0.15], eyeHeight: 1.27 },
    jumping: { position: [0, 64, 0], velocity: [0.1, 0.3, 0], onGround: false },
  };
  const target = { position: [2, 64, 1.5], height: 1.8, velocity: [0, -0.08, 0.03] };
  const aimAt = (item, options, shooter, more) => {
    const bow = minecraft(item, options);
    const shot = bow.aimAt(shooter, { ...target, onGround: true }, more);
    const [vanilla, bot] = [bow.vanilla(shot), bow.mineflayer(shot)];
    return [briefly(shot), vanilla.yaw / 90, vanilla.pitch / 90, bot.yaw, bot.pitch];
  };
  return {
    ...callsFor(namesOf(names, settings), (name) => {
      const [item, setting] = name.split(' ');
      return briefly(minecraft(item, settings[setting]).aimAt(shooters.standing, target));
    }),
    ...callsFor(namesOf(names, ['angles']), (name) =>
      aimAt(name.split(' ')[0], {}, shooters.standing),
    ),
    ...callsFor(
      namesOf(['bow', 'snowball'], ['newest', '1.8', '1.16'], ['running', 'jumping']),
      (name) => {
        const [item, setting, shooter] = name.split(' ');
        return aimAt(item, settings[setting], shooters[shooter]);
      },
    ),
    'half drawn': () => aimAt('bow', { drawTicks: 10 }, shooters.standing, { arc: 'high' }),
    'own rule': () => aimAt('egg', { time: 9, inherit: 0.5 }, shooters.running, { delay: 2 }),
    range: () => minecraft('bow').range(),
  };
}

function classics({ classic: { iterateLead, newtonPitch, vacuumArc } }) {
  return callsFor(namesOf(['newton', 'arc', 'lead'], ['1', '2', '3', '4', '5']), (name) => {
    const { between, pick, vector } = diceFor(name);
    if (name.startsWith('newton')) {
      const problem = { distance: between(5, 140), height: between(-20, 20), speed: 3 };
      const { pitch, steps } = newtonPitch({ ...problem, drag: pick([0, 0.01]), gravity: 0.05 });
      return [pitch, steps.length, steps[0].pitch, steps[0].error];
    }
    const problem = { from: vector(2), target: vector(40), gravity: [0, -9.81] };
    Object.assign(problem, { speed: between(15, 35), arc: pick(['low', 'high']) });
    const tuning = pick([{}, { alpha: 0.5, iterations: 30, epsilon: 1e-4 }]);
    const { hit, velocity, time, steps } = name.startsWith('arc')
      ? vacuumArc(problem)
      : iterateLead({ ...problem, velocity: vector(3), ...tuning });
    const last = steps?.at(-1);
    return [hit, xyz(velocity), time, last ? [steps.length, last.time, xyz(last.aimPoint)] : []];
  });
}

function errors({ leadshot, engines, minecraft: { minecraft }, classic }) {
  const { calibrate, continuous, init, launcher, path, stepped, tracker } = leadshot;
  const bow = launcher({ speed: 30 });
  const recording = { gravity: [0, -9], dt: 0.1, velocity: [1, 1] };
  return {
    'no rule': () => launcher({}),
    'two rules': () => launcher({ speed: 1, time: 1 }),
    'unknown option': () => launcher({ sped: 1 }),
    'text for a number': () => launcher({ speed: '1' }),
    'speed of 0': () => launcher({ speed: 0 }),
    'past 1e12': () => launcher({ speed: 2e12 }),
    'rule past its limit': () => launcher({ speed: 9, maxSpeed: 5 }),
    'speed past a cap': () => launcher({ speed: 900, physics: engines.planck() }),
    'pitch in degrees': () => launcher({ pitch: 45 }),
    'unknown arc': () => launcher({ speed: 9, arc: 'lob' }),
    'apex without gravity': () => launcher({ apex: 1, physics: continuous({ gravity: O }) }),
    'no physics': () => launcher({ speed: 9, physics: {} }),
    'negative drag': () => continuous({ drag: -1 }),
    'no dt': () => stepped({}),
    'unknown order': () => stepped({ dt: 1, order: 'move' }),
    'no target': () => bow.aim(O),
    'NaN in a vector': () => bow.aim([NaN, 0], O),
    'rubbish from a function': () => bow.aim(O, () => 5),
    'negative delay': () => bow.aim(O, [9, 0], { delay: -1 }),
    'own error': () => bow.aim(O, () => decodeURI('%')),
    'list for a column': () => bow.aimMany({ from: new Float64Array(3), position: [1, 2, 3] }),
    'ragged column': () => bow.aimMany({ from: new Float64Array(3), position: Float64Array.of(1) }),
    'negative time': () => bow.positionAt({ origin: O, velocity: O }, -1),
    'no segments': () => bow.trace(bow.aim(O, [9, 0]), { segments: 0 }),
    'empty path': () => path([]),
    'empty tracker': () => tracker().at(0),
    'long tracker': () => tracker({ samples: 33 }),
    'short recording': () => calibrate({ ...recording, positions: [O] }),
    'no module': () => init(5),
    'no world': () => engines.rapier.from({}, {}),
    'old Rapier': () => engines.rapier({ version: '0.9.0' }),
    'unknown item': () => minecraft('stick'),
    'old Minecraft': () => minecraft('bow', { version: '1.7' }),
    'slack bow': () => minecraft('bow', { drawTicks: 1 }),
    'no problem': () => classic.newtonPitch({}),
  };
}

/** `makers` is what `physicsBy` gives for the same release, and `saved` is saved-physics.json. */
export function callsOn(release, makers, saved) {
  const opened = Object.entries(saved).flatMap(([version, texts]) =>
    Object.entries(texts).map(([name, text]) => [
      `${version} ${name}`,
      () => behaviourOf(release, JSON.parse(text)),
    ]),
  );
  const aim = (bow, scene) => briefly(bow.aim(...scene));
  return {
    aim: aims(release, namesOf(WORLDS, RULES, FORMS), aim),
    options: aims(release, namesOf(['wind', 'steps', 'air', 'arcade'], RULES, EXTRAS), aim),
    aimAll: aims(release, namesOf(['wind', 'airSteps'], RULES, FORMS, ['high']), (bow, scene) => [
      'hits',
      bow.aimAll(...scene).map(briefly),
    ]),
    range: aims(
      release,
      [
        ...namesOf(WORLDS, ['speed', 'time maxSpeed', 'apex maxSpeed', 'min maxSpeed']),
        ...namesOf(['vacuum', 'wind'], RULES, ['maxTime', 'pitchRange', 'ceiling', 'barrel']),
      ],
      (bow) => [bow.range(), bow.range(-5), bow.range(4)],
    ),
    methods: methods(release),
    aimMany: batches(release),
    edges: edges(release),
    tracker: trackers(release),
    physics: callsFor(Object.keys(makers), (name) => behaviourOf(release, makers[name]())),
    saved: Object.fromEntries(opened),
    flights: flights(release),
    minecraft: items(release),
    classic: classics(release),
    errors: errors(release),
  };
}
