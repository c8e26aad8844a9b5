// Fires the corpus through the public API, as native.cpp does through the C++ one. A browser loads
// this file as it is.
const ENGINES = 'rapier cannon matter planck box2d box2d3 jolt havok arcade'.split(' ');
const RULES = ['speed', 'speed', 'time', 'apex', 'pitch', 'groundSpeed', 'impactPitch'];
const ORDERS = [
  'gravity-drag-move',
  'gravity-move-drag',
  'drag-gravity-move',
  'drag-move-gravity',
  'move-gravity-drag',
  'move-drag-gravity',
];

const FORCES = [
  {},
  { acceleration: [1, 0, -2] },
  { gravity: [0, 0], wind: [0, 0], thrust: 8, topSpeed: 70 },
  { fallGravity: 2, maxFallSpeed: 30 },
  { thrust: 4, topSpeed: 70 },
  { keep: [0.99, 0.998, 0.995] },
];

function curl({ position, velocity }) {
  velocity.x += velocity.y * 0.004;
  velocity.y -= 0.2;
  for (const axis of 'xyz') position[axis] += velocity[axis] * 0.02;
}

const FLOOR = { point: [0, -60, 0], normal: [0.1, 1, 0], restitution: 0.8, friction: 0.1 };
const castWall = (a, b) =>
  a.x < 60 && b.x >= 60
    ? { fraction: (60 - a.x) / (b.x - a.x), normal: [-1, 0], restitution: 0.9 }
    : null;

function physicsOf(api, physics) {
  const { continuous, stepped, custom, colliding, ...engines } = api;
  const { kind, drag, dt, order, forces, ...air } = physics;
  if (forces > FORCES.length)
    return colliding(physicsOf(api, { ...physics, forces: 0 }), {
      surfaces: [FLOOR],
      cast: castWall,
      maxFlights: 300,
    });
  if (forces === FORCES.length) return custom({ dt: 0.02, step: curl, maxFlights: 300 });
  if (kind === 0) return continuous({ ...air, drag, ...FORCES[forces] });
  if (kind === 1)
    return stepped({ ...air, dt, keep: 1 - drag * dt, order: ORDERS[order], ...FORCES[forces] });
  const engine = ENGINES[kind - 2];
  // Matter counts in other units, so it keeps its own gravity and step.
  if (engine === 'matter') return engines.matter({ damping: drag * dt });
  return engines[engine]({ gravity: air.gravity, dt, damping: drag });
}

function launcherOf(api, { physics, launcher }) {
  const { rule, value, high, ceiling, maxSpeed, maxPitch, ...rest } = launcher;
  return api.launcher({
    ...rest,
    physics: physicsOf(api, physics),
    [RULES[rule]]: rule === 1 ? 'min' : value,
    arc: high ? 'high' : 'low',
    ceiling: ceiling || undefined,
    maxSpeed: maxSpeed || undefined,
    pitchRange: maxPitch ? [-maxPitch, maxPitch] : undefined,
  });
}

function targetOf(form, path, { position, velocity, change, distance, speed }) {
  if (form === 0) return { position, velocity, acceleration: change };
  if (form === 1) return { position, velocity, turn: change };
  if (form === 2) return { path, distance, speed };
  return (t) => position.map((start, i) => start + (velocity[i] + change[i] * t) * t);
}

function optionsOf({ shooterVelocity, extra, velocity, distance }, previous) {
  const extras = [
    {},
    { delay: distance / 100 },
    { facing: velocity },
    { blocked: (a, b) => a.x < 10 !== b.x < 10 && a.y < 15 },
    { previous },
    { skill: { hitChance: 0.5, radius: 0.5, seed: distance } },
    { radius: 5 },
    { targetFloor: -20 },
  ];
  return { shooterVelocity, ...extras[extra] };
}

/** Every number that comes back, in order. `api` has the names of leadshot and leadshot/engines. */
function fire(api, volleys) {
  const numbers = [];
  const addVector = ({ x, y, z }) => numbers.push(x, y, z);
  const addShot = (shot) => {
    numbers.push(api.STATUS.indexOf(shot.status), shot.speed, shot.delay, shot.time, shot.miss);
    [shot.velocity, shot.direction, shot.origin, shot.impact].forEach(addVector);
  };
  for (const volley of volleys) {
    const { form, shots } = volley;
    const bow = launcherOf(api, volley);
    const path = api.path(volley.points, { loop: volley.loop });
    let shot;
    for (const row of shots) {
      shot = bow.aim(row.from, targetOf(form, path, row), optionsOf(row, shot));
      addShot(shot);
    }
    bow.aimAll(shots[0].from, targetOf(form, path, shots[0])).forEach(addShot);
    addVector(bow.positionAt(shot, 1));
    if (volley.physics.forces > 0) {
      const flight = api.fly(bow.physics, shot, { maxTime: 12 });
      const pass = flight.closest(targetOf(form, path, shots[0]));
      [flight.position, flight.velocity, pass.offset].forEach(addVector);
      numbers.push(flight.time, pass.time);
    }
    if (form === 1 && volley.launcher.rule === 0) numbers.push(bow.range());
    if (form % 2 === 1) continue;

    const names = form === 0 ? ['position', 'velocity'] : ['distance', 'speed'];
    const column = (name) => [name, Float64Array.from(shots.flatMap((row) => row[name]))];
    const batch = Object.fromEntries(['from', ...names].map(column));
    const { velocity, time, status } = bow.aimMany(form === 0 ? batch : { ...batch, path });
    numbers.push(...velocity, ...time, ...status);
  }
  return Float64Array.from(numbers);
}

/** SHA-256, in hexadecimal. */
export async function hashOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** For the package that is built in the folder at this URL. */
export async function hashOfPackage(folder, volleys) {
  const api = {
    ...(await import(`${folder}/index.js`)),
    ...(await import(`${folder}/engines.js`)),
  };
  return hashOf(fire(api, volleys));
}
