// Makes the calls that native/helpers.cpp makes.
const ITEMS = `bow crossbow skeleton_arrow trident snowball egg ender_pearl splash_potion
  lingering_potion experience_bottle llama_spit wind_charge fireball wither_skull tnt fishing_bobber
  firework player`.split(/\s+/);
const WITHOUT_SPEED = ['tnt', 'player'];
/** These, and most in 1.8, leave from a place that depends on the aim, which only `aimAt` settles. */
const SPAWN_AHEAD = ['llama_spit', 'wind_charge', 'fishing_bobber'];

export function fireRecording(
  { calibrate, explain, launcher, stepped },
  { count, ...recording },
  out,
) {
  const physics = calibrate(recording);
  const { keep, kick, move, drop } = physics.step;
  out.numbers(keep, kick, move, drop);
  out.shots(launcher({ physics, time: 1 }).aim([0, 0], [20, 3]));
  const { dt, velocity, positions } = recording;
  const { options } = explain(stepped({ dt }), { velocity, positions });
  out.numbers(options.gravity.y, options.keep);
}

export function fireSlide({ colliding, continuous, fly, stepped }, slide, out) {
  const { dt, quadraticDrag, normal, restitution, friction, velocity } = slide;
  const free = dt ? stepped({ dt, quadraticDrag }) : continuous({ quadraticDrag });
  const surfaces = [
    { point: [0, -1], normal, restitution, friction },
    { point: [9, 0], normal: [-1, 0], restitution },
  ];
  const flight = fly(colliding(free, { surfaces }), { origin: [0, 0], velocity }, { maxTime: 6 });
  out.numbers(flight.time, flight.contacts.length);
  out.vectors(flight.position, flight.positionAt(4));
}

export function fireTrack({ tracker }, { samples, heard }, out) {
  const track = tracker({ samples });
  for (const { time, position } of heard) {
    track.add(time, position);
    out.vectors(track.velocity, track.at(time + 0.1).position);
  }
}

export function fireEncounter({ minecraft, inMotion }, encounter, out) {
  const item = ITEMS[encounter.item];
  const weapon = minecraft(item, {
    version: encounter.version.join('.'),
    drawTicks: encounter.drawTicks,
    ...(WITHOUT_SPEED.includes(item) && { time: 25 }),
    inherit: 0.5,
    water: encounter.water,
  });
  const shooter = inMotion(encounter.shooter);
  const target = { ...encounter.target, height: 1.8, flying: !encounter.floor };
  const isOffCentre = SPAWN_AHEAD.includes(item) || encounter.version[1] === 8;
  const shot = isOffCentre
    ? weapon.aim(shooter.position, target.position)
    : weapon.aimAt(shooter, target, { targetFloor: encounter.floor || undefined });
  out.vectors(shooter.velocity);
  out.shots(shot);
  for (const { yaw, pitch } of [weapon.vanilla(shot), weapon.mineflayer(shot)])
    out.numbers(yaw, pitch);
}

export function fireClassic({ newtonPitch, vacuumArc, iterateLead }, { pitch, lead }, out) {
  const newton = newtonPitch(pitch);
  out.numbers(...newton.steps.flatMap((step) => [step.pitch, step.error]), newton.pitch ?? 9);
  const { high, velocity, ...rest } = lead;
  const still = { ...rest, arc: high ? 'high' : 'low' };
  const led = iterateLead({ ...still, velocity });
  out.vectors(...led.steps.map(({ aimPoint }) => aimPoint));
  for (const shot of [led, vacuumArc(still)]) {
    out.vectors(shot.velocity);
    out.numbers(shot.time, Number(shot.hit));
  }
}
