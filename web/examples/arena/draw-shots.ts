// Draws rockets, grenades and their bursts.
import * as THREE from 'three';
import { BURST_LIFE, type Burst, type Game } from './game.js';
import type { Projectile } from './projectiles.js';
import { pointing, Stamps, TINT } from './stamps.js';
import { BLAST, GRENADE } from './weapons.js';
import { DT } from './world.js';

const FIRE = { young: new THREE.Color(0xfff3a0), old: new THREE.Color(0xff5a1f) };
const TRAIL_PUFFS = 12;
/** The share of a fuse after which a grenade blinks, and the steps of one blink. */
const BLINK = { from: 0.6, steps: 6 };

const ball = new THREE.IcosahedronGeometry(1, 1);
const cone = new THREE.ConeGeometry(0.22, 0.9, 6).rotateX(Math.PI / 2).translate(0, 0, -0.45);
const lit = new THREE.MeshLambertMaterial({ flatShading: true });
const rockets = new Stamps('rockets', cone, lit, 64);
const grenades = new Stamps('grenades', ball, lit, 64);
const puffs = new Stamps('puffs', ball, new THREE.MeshBasicMaterial(), 640);
rockets.castShadow = grenades.castShadow = true;

export const shotMeshes = [rockets, grenades, puffs];

/** The directions in which a burst throws its puffs: a spiral over the upper half of a sphere. */
const SPRAY = Array.from({ length: 11 }, (_, i) => {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  return new THREE.Vector3().setFromSphericalCoords(1, Math.acos(i / 11), i * goldenAngle);
});

function drawRocket({ position, velocity, steps }: Projectile): void {
  rockets.stamp(position, 1, TINT.steel, pointing(velocity));
  for (let i = 2; i < Math.min(steps, TRAIL_PUFFS + 2); i++) {
    const age = (i - 2) / TRAIL_PUFFS;
    const behind = position.clone().addScaledVector(velocity, -i * DT);
    const tint = FIRE.old.clone().lerp(new THREE.Color(TINT.white), Math.min(1, 2 * age));
    puffs.stamp(behind, 0.28 * (1 - age), tint);
  }
}

function drawGrenade({ position, steps }: Projectile, tint: number): void {
  const blinks = steps * DT > BLINK.from * GRENADE.life && Math.floor(steps / BLINK.steps) % 2;
  // Larger than life, to be seen from afar.
  grenades.stamp(position, 1.7 * GRENADE.radius, blinks ? TINT.white : tint);
}

function drawBurst({ position, time }: Burst, now: number): void {
  const age = (now - time) / BURST_LIFE;
  const reach = BLAST * (1 - (1 - age) ** 3);
  const tint = FIRE.young.clone().lerp(FIRE.old, age);
  puffs.stamp(position, reach * (1 - age) ** 2, FIRE.young);
  for (const way of SPRAY) {
    puffs.stamp(position.clone().addScaledVector(way, reach), 0.45 * (1 - age), tint);
  }
}

export function drawShots({ projectiles, bursts, player, now }: Game): void {
  for (const stamps of shotMeshes) stamps.wipe();
  for (const projectile of projectiles) {
    if (!projectile.weapon.fused) drawRocket(projectile);
    else drawGrenade(projectile, projectile.owner === player ? TINT.player : TINT.grenade);
  }
  for (const burst of bursts) drawBurst(burst, now);
}
