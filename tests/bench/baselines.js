// What games paste today, written to be as fast as plain JavaScript gets: no checks, no allocation.
// Each shoots from the origin with y up, and writes velocity and time into `out` at `at`.
const { abs, acos, atan2, cbrt, cos, log, max, min, sin, sqrt } = Math;

/** The earliest positive root of the flight-time quartic, by Ferrari's method. */
export function ferrari(position, velocity, speed, gravity, out, at) {
  const { x, y, z } = position;
  const { x: vx, y: vy, z: vz } = velocity;
  const lead = 4 / (gravity * gravity);
  const a = gravity * vy * lead;
  const b = (vx * vx + vy * vy + vz * vz + gravity * y - speed * speed) * lead;
  const c = 2 * (x * vx + y * vy + z * vz) * lead;
  const d = (x * x + y * y + z * z) * lead;

  // Depressed by t = u - a/4, to u^4 + p u^2 + q u + r.
  const a2 = a * a;
  const p = b - 0.375 * a2;
  const q = c - 0.5 * a * b + 0.125 * a2 * a;
  const r = d - 0.25 * a * c + (a2 * b) / 16 - (3 * a2 * a2) / 256;

  // The largest root m of the resolvent cubic.
  const third = ((p * p) / 12 + r) / 3;
  const half = ((p * p * p) / 108 - (p * r) / 3 + (q * q) / 8) / 2;
  const discriminant = half * half - third * third * third;
  let m = -p / 3;
  if (discriminant < 0) {
    const size = sqrt(third);
    m += 2 * size * cos(acos(max(-1, min(1, half / (third * size)))) / 3);
  } else {
    const root = cbrt(half + (half < 0 ? -1 : 1) * sqrt(discriminant));
    m += root + third / root;
  }

  const split = sqrt(2 * m);
  let time = Infinity;
  for (let sign = -1; sign < 2; sign += 2) {
    const spread = sqrt(-2 * (p + m + (sign * q) / split));
    const early = (sign * split - spread) / 2 - a / 4;
    const root = early > 0 ? early : early + spread;
    if (root > 0 && root < time) time = root;
  }
  out[at] = x / time + vx;
  out[at + 1] = y / time + vy + 0.5 * gravity * time;
  out[at + 2] = z / time + vz;
  out[at + 3] = time;
}

/** The earliest root of the flight-time quadratic, for each row of a top-down game. */
export function quadratics({ from, position, velocity }, speed, launch, time) {
  for (let row = 0; row < time.length; row++) {
    const x = position[2 * row] - from[0];
    const y = position[2 * row + 1] - from[1];
    const vx = velocity[2 * row];
    const vy = velocity[2 * row + 1];
    const a = vx * vx + vy * vy - speed * speed;
    const b = x * vx + y * vy;
    const t = (-b - sqrt(b * b - a * (x * x + y * y))) / a;
    launch[2 * row] = x / t + vx;
    launch[2 * row + 1] = y / t + vy;
    time[row] = t;
  }
}

/** For each tower, the creep in range with the highest priority. It aims nothing. */
export function bestInRange(towers, creeps, priority, range, chosen) {
  for (let tower = 0; tower < chosen.length; tower++) {
    const x = towers[2 * tower];
    const y = towers[2 * tower + 1];
    let best = -1;
    let highest = -Infinity;
    for (let creep = 0; creep < priority.length; creep++) {
      const dx = creeps[2 * creep] - x;
      const dy = creeps[2 * creep + 1] - y;
      if (dx * dx + dy * dy <= range * range && priority[creep] > highest) {
        best = creep;
        highest = priority[creep];
      }
    }
    chosen[tower] = best;
  }
}

/** Newton's method on the pitch, for a still target under move-drag-gravity ticks. */
export function newtonOnPitch(position, speed, drag, gravity, out, at) {
  const distance = sqrt(position.x * position.x + position.z * position.z);
  const terminal = gravity / drag;
  const logKeep = log(1 - drag);
  let pitch = atan2(position.y, distance);
  let lastError = Infinity;
  out[at + 3] = Infinity;
  for (let round = 0; round < 20; round++) {
    const forward = speed * cos(pitch);
    const upward = speed * sin(pitch);
    const ticks = log(1 - (distance * drag) / forward) / logKeep;
    const error = (distance * (terminal + upward)) / forward - terminal * ticks - position.y;
    if (abs(error) < 1e-4) {
      out[at] = (forward * position.x) / distance;
      out[at + 1] = upward;
      out[at + 2] = (forward * position.z) / distance;
      out[at + 3] = ticks;
      return;
    }
    if (!(abs(error) < lastError)) return;
    lastError = abs(error);
    const tangent = upward / forward;
    const bend = gravity / ((forward - drag * distance) * logKeep) + terminal / forward;
    pitch -= error / (distance * (1 + tangent * (bend + tangent)));
  }
}

/** One flight under quadratic drag, by Runge-Kutta at 10 ms. It writes where that ends. */
export function flyOnce({ velocity, time }, drag, gravity, out, at) {
  const h = 0.01;
  let { x: vx, y: vy, z: vz } = velocity;
  let x = 0;
  let y = 0;
  let z = 0;
  for (let t = 0; t < time; t += h) {
    let k = -drag * sqrt(vx * vx + vy * vy + vz * vz);
    const ax = k * vx;
    const ay = k * vy - gravity;
    const az = k * vz;
    let ux = vx + (h / 2) * ax;
    let uy = vy + (h / 2) * ay;
    let uz = vz + (h / 2) * az;
    k = -drag * sqrt(ux * ux + uy * uy + uz * uz);
    const bx = k * ux;
    const by = k * uy - gravity;
    const bz = k * uz;
    ux = vx + (h / 2) * bx;
    uy = vy + (h / 2) * by;
    uz = vz + (h / 2) * bz;
    k = -drag * sqrt(ux * ux + uy * uy + uz * uz);
    const cx = k * ux;
    const cy = k * uy - gravity;
    const cz = k * uz;
    ux = vx + h * cx;
    uy = vy + h * cy;
    uz = vz + h * cz;
    k = -drag * sqrt(ux * ux + uy * uy + uz * uz);
    x += h * (vx + (h / 6) * (ax + bx + cx));
    y += h * (vy + (h / 6) * (ay + by + cy));
    z += h * (vz + (h / 6) * (az + bz + cz));
    vx += (h / 6) * (ax + 2 * (bx + cx) + k * ux);
    vy += (h / 6) * (ay + 2 * (by + cy) + k * uy - gravity);
    vz += (h / 6) * (az + 2 * (bz + cz) + k * uz);
  }
  out[at] = x;
  out[at + 1] = y;
  out[at + 2] = z;
}
