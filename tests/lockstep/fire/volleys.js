// Aims the volleys, as native/volleys.cpp does.
const ENGINES =
  'rapier cannon matter planck box2d box2d3 jolt havok ammo p2 physx kaplay excalibur arcade'.split(
    ' ',
  );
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
  const settings = { gravity: air.gravity, dt, damping: drag || undefined };
  const isClamped = engine === 'arcade' && drag > 0 && order % 2 === 1;
  return engines[engine](isClamped ? { ...settings, maxVelocity: [45, 25] } : settings);
}

function launcherOf(api, { physics, launcher }) {
  const { rule, value, high, ceiling, maxSpeed, maxPitch, turnRate, ...rest } = launcher;
  return api.launcher({
    ...rest,
    physics: physicsOf(api, physics),
    [RULES[rule]]: rule === 1 ? 'min' : value,
    arc: high ? 'high' : 'low',
    ceiling: ceiling || undefined,
    turnRate: turnRate || undefined,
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

const PICKERS = 4;

function fireBatches(bow, { form, shots }, path, out) {
  const column = (name) => Float64Array.from(shots.flatMap((row) => row[name]));
  const split = (name) =>
    Object.fromEntries(
      [...'xyz'].map((axis, i) => [axis, Float64Array.from(shots, (row) => row[name][i])]),
    );
  const [distance, speed] = [column('distance'), column('speed')];
  const targets =
    form === 0
      ? { position: column('position'), velocity: column('velocity') }
      : { path, distance, speed };
  const batch = { from: column('from'), ...targets };
  const few = { ...batch, rows: Math.min(PICKERS, shots.length) };

  const plain = bow.aimMany(batch);
  const delay = distance.map((length) => length / 100);
  const turned = bow.aimMany({ ...few, from: split('from'), facing: split('velocity'), delay });
  const picked = bow.pick({ ...few, range: 70, priority: speed });
  const soonest = bow.pick(few);
  for (const { velocity, time, status } of [plain, turned, picked, soonest])
    out.numbers(...velocity, ...time, ...status);
  out.numbers(...turned.delay, ...picked.target, ...soonest.target);
}

export function fireVolley(api, volley, out) {
  const { lite, form, shots, loop, exit } = volley;
  const bow = launcherOf(api, volley);
  const path = api.path(volley.points, { loop, exit });
  const first = targetOf(form, path, shots[0]);
  let shot;
  for (const row of shots) {
    shot = bow.aim(row.from, targetOf(form, path, row), optionsOf(row, shot));
    out.shots(shot);
  }
  out.shots(...bow.aimAll(shots[0].from, first));
  out.vectors(bow.positionAt(shot, 1));
  out.numbers(...bow.trace({ ...shot, time: 2 }, { segments: 3 }));
  if (form === 1 && volley.launcher.rule === 0) out.numbers(bow.range());
  if (lite) return;

  if (volley.physics.forces > 0) {
    const flight = api.fly(bow.physics, shot, { maxTime: 12 });
    const pass = flight.closest(first);
    out.vectors(flight.position, flight.velocity, pass.offset);
    out.numbers(flight.time, pass.time);
    out.shots(api.launcher({ speed: 90 }).aim(shots[0].position, flight));
  }
  if (form % 2 === 0) fireBatches(bow, volley, path, out);
}
