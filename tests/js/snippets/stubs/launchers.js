import assert from 'node:assert/strict';
import {
  add,
  addScaled,
  cross,
  distance,
  dot,
  length,
  scale,
  toList,
  unit,
} from '../../support/vectors.js';

const dt = 1 / 60;
const GRAVITY = [0, -9.81, 0];
const NONE = [0, 0, 0];
const STEPS = 5000;

const placeAt = ({ position, velocity = NONE }, time) =>
  addScaled(toList(position), toList(velocity), time);
const toward = (from, to, most) => from + Math.max(-most, Math.min(most, to - from));

/** The places of a flight under a steady pull, at equal steps up to `time`. */
function flightOf(origin, launch, gravity, time) {
  const span = time / STEPS;
  let [position, velocity] = [origin, launch];
  return Array.from({ length: STEPS }, (_, step) => {
    position = addScaled(addScaled(position, velocity, span), gravity, (span * span) / 2);
    velocity = addScaled(velocity, gravity, span);
    return { position, time: (step + 1) * span };
  });
}

/** The places of a character in each frame, with y down. `fall` gives the next vertical speed. */
function jumpOf([x, y], { x: run, y: rise }, fall) {
  const places = [];
  for (let frame = 0, speed = rise; frame < 120; frame++) {
    speed = fall(speed, frame);
    // Ten places a frame, since a ledge can be passed between two frames.
    for (let part = 0; part < 10; part++) {
      [x, y] = [x + (run * dt) / 10, y + (speed * dt) / 10];
      places.push([x, y]);
    }
  }
  return places;
}
const nearestTo = (goal, places) => Math.min(...places.map((place) => distance(place, goal)));

function rotated(v, spin, time) {
  const [axis, angle] = [unit(spin), length(spin) * time];
  const flat = addScaled(scale(v, Math.cos(angle)), cross(axis, v), Math.sin(angle));
  return addScaled(flat, axis, dot(axis, v) * (1 - Math.cos(angle)));
}

function anglesOn({ forward, up, turn }, time, direction) {
  const v = rotated(toList(direction), turn, -time);
  return [Math.atan2(dot(v, cross(up, forward)), dot(v, forward)), Math.asin(dot(v, up))];
}

function directionOn({ forward, up, turn }, time, [yaw, pitch]) {
  const flat = addScaled(scale(forward, Math.cos(yaw)), cross(up, forward), Math.sin(yaw));
  return rotated(addScaled(scale(flat, Math.cos(pitch)), up, Math.sin(pitch)), turn, time);
}

/** Runs a turret's motors step by step between its stops, and fires wherever it then points. */
function assertTurretHits(shot, hull, gun, target) {
  const { rates, stops, speed, barrel, gravity } = gun;
  assert.equal(shot.status, 'hit');
  const goal = anglesOn(hull, shot.delay, shot.direction);
  let angles = anglesOn(hull, 0, hull.facing);
  let busy = 0;
  for (let step = 0; step < STEPS; step++) {
    if (angles.some((angle, i) => Math.abs(angle - goal[i]) > 1e-9)) busy++;
    angles = angles
      .map((angle, i) => toward(angle, goal[i], (rates[i] * shot.delay) / STEPS))
      .map((angle, i) => Math.max(stops[i][0], Math.min(stops[i][1], angle)));
  }
  assert.ok(busy >= STEPS - 1, 'It waits longer than the turn takes');
  const aim = directionOn(hull, shot.delay, angles);
  const muzzle = addScaled(placeAt(hull, shot.delay), aim, barrel);
  const flight = flightOf(muzzle, addScaled(hull.velocity, aim, speed), gravity, shot.time);
  assert.ok(distance(flight.at(-1).position, placeAt(target, shot.delay + shot.time)) < 1e-3);
}

export default {
  "A platformer's legs": () => ({
    check({ jumpTo }) {
      const fall = (speed) => Math.min(500, speed + (speed > 0 ? 1800 : 1000) * dt);
      for (const ledge of [
        [90, 0],
        [50, -70],
        [-110, 60],
      ]) {
        const velocity = jumpTo([0, 0], ledge);
        assert.ok(Math.abs(velocity.x) <= 140 + 1e-9 && velocity.y >= -420 - 1e-9);
        assert.ok(nearestTo(ledge, jumpOf([0, 0], velocity, fall)) < 2.05);
      }
      // Each is in reach of a launch as fast as the run and the jump together.
      assert.deepEqual(
        [jumpTo([0, 0], [130, 0]), jumpTo([0, 0], [5, -91])],
        [undefined, undefined],
      );
    },
  }),

  'A tank on a slope': () => ({
    check({ aimTank }) {
      const [forward, up] = [unit([4, 1, 0]), unit([-1, 4, 0])];
      const [position, velocity, turn] = [[0, 2, 0], scale(forward, 3), scale(up, 0.1)];
      const hull = { position, velocity, forward, up, turn, facing: forward };
      const tank = { ...hull, pivot: position, angularVelocity: turn, gunDirection: forward };
      const gun = {
        rates: [0.7, 0.2],
        stops: [
          [-Math.PI, Math.PI],
          [-0.1, 0.35],
        ],
        speed: 80,
        barrel: 3,
        gravity: GRAVITY,
      };
      // The yaw takes longer, the pitch does, and the last needs more pitch than level ground allows.
      for (const place of [
        [10, 2, 120],
        [10, 5, -150],
        [100, 45, -5],
      ]) {
        const enemy = { position: place, velocity: [2, 0, -3] };
        assertTurretHits(aimTank(tank, enemy), hull, gun, enemy);
      }
      assert.equal(aimTank(tank, [80, 2, 0]).status, 'pitch-limit');
    },
  }),

  'A broadside': () => ({
    check({ aimBattery }) {
      const forward = [Math.cos(0.4), Math.sin(0.4), 0];
      const [position, velocity, up] = [[50, 20, 0], scale(forward, 15), [0, 0, 1]];
      const gunDirections = { port: cross(up, forward), starboard: cross(forward, up) };
      const ship = { position, velocity, heading: 0.4, turnRate: 0.1, gunDirections };
      const hull = { position, velocity, forward, up, turn: [0, 0, 0.1] };
      for (const [side, other, beam] of [
        ['port', 'starboard', Math.PI / 2],
        ['starboard', 'port', -Math.PI / 2],
      ]) {
        const facing = gunDirections[side];
        const abeam = add(scale(facing, 300), scale(forward, 90));
        const enemy = { position: add(position, abeam), velocity: [10, -8] };
        const stops = [
          [beam - Math.PI / 6, beam + Math.PI / 6],
          [0, 0],
        ];
        const gun = { rates: [0.5, 0], stops, speed: 200, barrel: 0, gravity: NONE };
        assertTurretHits(aimBattery(ship, side, enemy), { ...hull, facing }, gun, enemy);
        assert.equal(aimBattery(ship, other, enemy).status, 'yaw-limit');
        assert.equal(aimBattery(ship, side, addScaled(position, forward, 300)).status, 'yaw-limit');
      }
    },
  }),

  'A bomber': () => ({
    check({ updateBomber }) {
      /** Flies over a truck that is `aside` of the track, and tells how near the bomb comes. */
      function raid(aside) {
        const truck = { position: [600, 0, aside], velocity: [8, 0, 0] };
        let bomb;
        const plane = {
          position: [0, 120, 0],
          velocity: [60, -2, 0],
          release: () => {
            bomb = flightOf(plane.position, plane.velocity, GRAVITY, 6);
          },
        };
        let countdown;
        for (let frame = 0; frame < 900; frame++) {
          const { delay } = updateBomber(plane, truck, dt);
          countdown ??= delay;
          if (bomb) {
            assert.ok(Math.abs(frame * dt - countdown) <= dt / 2);
            return Math.min(...bomb.map((at) => distance(at.position, placeAt(truck, at.time))));
          }
          for (const body of [plane, truck]) body.position = placeAt(body, dt);
        }
        return undefined;
      }
      assert.ok(raid(0) < 0.4);
      assert.ok(Math.abs(raid(3) - 3) < 0.05);
      assert.equal(raid(5), undefined);
    },
  }),

  'A jump with a held button': () => ({
    check({ framesToHold }) {
      const jumpHolding = (hold) =>
        jumpOf([0, 0], { x: 300, y: -400 }, (speed, frame) => speed + (frame < hold ? 0 : 25));
      const jumps = Array.from({ length: 19 }, (_, hold) => jumpHolding(hold));
      assert.equal(framesToHold([0, 0], [230, -44]), 11);
      const outcomes = new Set();
      for (let x = 130; x <= 330; x += 10) {
        const ledge = [x, -20];
        const hold = framesToHold([0, 0], ledge);
        outcomes.add(hold === undefined);
        if (hold === undefined) assert.ok(nearestTo(ledge, jumps.flat()) > 3, `${ledge}`);
        else assert.ok(nearestTo(ledge, jumps[hold]) < 3.05, `${ledge}`);
      }
      assert.equal(outcomes.size, 2);
    },
  }),

  'A free kick'() {
    const kicks = [];
    function pathOf(launch, spin) {
      let [position, velocity] = [[0, 0.11, 0], toList(launch)];
      const places = [];
      while (position[1] > 0) {
        velocity = addScaled(velocity, add(cross([0, spin, 0], velocity), GRAVITY), dt);
        for (let part = 0; part < 50; part++) {
          position = addScaled(position, velocity, dt / 50);
          places.push(position);
        }
      }
      return places;
    }
    return {
      kickBall: (velocity, spin) => kicks.push({ velocity, spin }),
      check() {
        const [{ velocity, spin }] = kicks;
        const [goal, places] = [[22, 1.2, 0.5], pathOf(velocity, spin)];
        assert.ok(Math.abs(spin) <= 0.6 && Math.abs(length(toList(velocity)) - 26) < 1e-9);
        assert.ok(nearestTo(goal, places) < 0.01);
        const atWall = places.filter(([x]) => Math.abs(x - 9) < 0.2);
        assert.ok(atWall.length > 0 && atWall.every(([, y, z]) => y < 2 && Math.abs(z) > 1.109));
        assert.ok(nearestTo(goal, pathOf(velocity, 0)) > 1);
      },
    };
  },
};
