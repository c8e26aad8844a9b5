// A mortar in three.js. leadshot aims, and Rapier flies the shells, tests the wall and finds the hits.
import RAPIER from '@dimforge/rapier3d-compat';
import { launcher, type Shot, type TurningTarget, type Vec3 } from 'leadshot';
import { rapier } from 'leadshot/engines';
import { Vector3 } from 'three';
import { makeControls } from './controls.js';
import { showNews, showNoWebGL, showScore } from './news.js';
import { BARREL, MORTAR, makeView, RADIUS, type ShellView, WALL } from './view.js';

/** In metres and seconds. */
const ORBIT = { centre: new Vector3(4.5, 3.5, 0), radius: 5.5, turn: 0.7 };
const RELOAD = 1.1;
const SHELL_LIFE = 6;
/** Shells are in the second group and meet only the first, so they pass through each other. */
const SHELL_GROUPS = 0x0002_0001;
const UP = new Vector3(0, 1, 0);

await RAPIER.init();
const { ColliderDesc, RigidBodyDesc } = RAPIER;
const game = document.getElementById('game') as HTMLElement;
const view = makeView();
const controls = makeControls(game, view);
const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
const events = new RAPIER.EventQueue(true);

const { centre, half } = WALL;
world.createCollider(ColliderDesc.cylinder(1, RADIUS.island).setTranslation(0, -1, 0));
const wall = world.createCollider(
  ColliderDesc.cuboid(half.x, half.y, half.z).setTranslation(centre.x, centre.y, centre.z),
);
const drone = world.createRigidBody(RigidBodyDesc.kinematicPositionBased());
const droneCollider = world.createCollider(ColliderDesc.ball(RADIUS.drone), drone);

const shellShape = new RAPIER.Ball(RADIUS.shell);
function makeShell({ x, y, z }: Vec3): RAPIER.RigidBody {
  const body = world.createRigidBody(
    RigidBodyDesc.dynamic().setTranslation(x, y, z).setLinearDamping(0.2),
  );
  const collider = new ColliderDesc(shellShape)
    .setRestitution(0.4)
    .setCollisionGroups(SHELL_GROUPS);
  world.createCollider(collider.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS), body);
  return body;
}

// The preset reads gravity, damping and the time step off a body like those that will fly.
const sample = makeShell(MORTAR);
const mortar = launcher({ physics: rapier.from(world, sample), speed: 17.8, barrel: BARREL });
world.removeRigidBody(sample);

/** Sweeps the shell's own shape, so that a shot never clips a corner. */
function blocked(a: Vec3, b: Vec3): boolean {
  const [still, upright] = [new Vector3(), wall.rotation()];
  const sweep = new Vector3().subVectors(b, a);
  return wall.castShape(still, shellShape, a, upright, sweep, 0.05, 1, true) !== null;
}

function droneAt(time: number): TurningTarget & { position: Vec3 } {
  const offset = new Vector3(ORBIT.radius, 0, 0).applyAxisAngle(UP, ORBIT.turn * time);
  const turn = UP.clone().multiplyScalar(ORBIT.turn);
  return { position: offset.clone().add(ORBIT.centre), velocity: turn.clone().cross(offset), turn };
}

type Shell = ShellView & { body: RAPIER.RigidBody; spot?: Vector3; expires: number; landed?: true };
let shells: Shell[] = [];
const score = { hits: 0, shots: 0 };
const clock = { now: 0, nextShot: 0, lastHit: -1, frame: 0, owed: 0 };
const aim = (): Shot => mortar.aim(MORTAR, controls.spot ?? droneAt(clock.now), { blocked });

function onContact(first: number, second: number, started: boolean): void {
  const handles = [first, second];
  for (const shell of shells) {
    if (!started || shell.landed || !handles.includes(shell.body.collider(0).handle)) continue;
    shell.landed = true;
    shell.removeArc();
    const onDrone = handles.includes(droneCollider.handle);
    const onSpot = shell.spot && shell.spot.distanceTo(shell.body.translation()) < RADIUS.spot;
    if (onDrone) clock.lastHit = clock.now;
    if (onDrone || onSpot) score.hits++;
    showScore(score.hits, ++score.shots);
  }
}

function step(): void {
  const shot = clock.now >= clock.nextShot ? aim() : undefined;
  if (shot?.hit) {
    clock.nextShot = clock.now + RELOAD;
    const body = makeShell(shot.origin);
    body.setLinvel(shot.velocity, true);
    const drawn = view.addShell();
    mortar.trace(shot, { out: drawn.arc });
    shells.push({ ...drawn, body, spot: controls.spot, expires: clock.now + SHELL_LIFE });
  }
  clock.now += world.timestep;
  drone.setNextKinematicTranslation(droneAt(clock.now).position);
  world.step(events);
  events.drainCollisionEvents(onContact);
  shells = shells.filter(({ body, mesh, removeArc, expires }) => {
    if (clock.now < expires) return true;
    world.removeRigidBody(body);
    mesh.removeFromParent();
    removeArc();
    return false;
  });
}

function frame(milliseconds: number): void {
  // The step is fixed, as an exact aim needs, whatever the frame rate.
  clock.owed += Math.min((milliseconds - clock.frame) / 1000, 0.25);
  clock.frame = milliseconds;
  for (; clock.owed >= world.timestep; clock.owed -= world.timestep) step();

  const shot = aim();
  mortar.trace(shot, { out: view.preview });
  view.showSpot(controls.spot, shot.hit);
  showNews(controls.spot && shot.status);
  view.mortar.lookAt(new Vector3().addVectors(MORTAR, shot.direction));
  view.drone.position.copy(drone.translation());
  for (const { body, mesh } of shells) mesh.position.copy(body.translation());
  view.render(Math.max(0, 1 - 3 * (clock.now - clock.lastHit)));
  requestAnimationFrame(frame);
}

if (view.mount(game)) requestAnimationFrame(frame);
else showNoWebGL();
