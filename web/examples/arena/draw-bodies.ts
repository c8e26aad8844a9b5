// Draws the player and the bots.
import * as THREE from 'three';
import type { Game } from './game.js';
import { pointing, Stamps, TINT } from './stamps.js';
import { BODY, centreOf, muzzleOf } from './world.js';

/** Seconds for which a wound flashes, and in which a bot grows back. */
const FLASH = 0.12;
const GROWS = 0.3;
const MOST = 32;
const EYES = [-0.24, 0.24].map((x) => new THREE.Vector3(x, 0.26, 0.6));

const lit = new THREE.MeshLambertMaterial({ flatShading: true });
const unlit = new THREE.MeshBasicMaterial();
const eye = new THREE.SphereGeometry(0.13, 6, 4);
const band = new THREE.SphereGeometry(1.04 * BODY, 8, 2, 0.5, Math.PI - 1, 0.85, 0.7);
const tube = new THREE.CylinderGeometry(0.16, 0.24, 1.2, 7).rotateX(Math.PI / 2);
const balls = new Stamps('bodies', new THREE.IcosahedronGeometry(BODY, 1), lit, MOST);
const visors = new Stamps('visors', band, unlit, MOST);
const eyes = new Stamps('eyes', eye, unlit, 2 * MOST);
const guns = new Stamps('guns', tube.translate(0, -0.15, 0.15), lit, MOST);
const pin = new THREE.Mesh(
  new THREE.ConeGeometry(0.45, 0.8, 4).rotateX(Math.PI),
  // Drawn over the scenery, so that the player is not lost behind cover.
  new THREE.MeshBasicMaterial({ color: TINT.player, depthTest: false, transparent: true }),
);
pin.name = 'player';
balls.castShadow = guns.castShadow = true;

export const bodyMeshes = [balls, visors, eyes, guns, pin];

function drawBody(feet: THREE.Vector3, aim: THREE.Vector3Like, tint: number, scale: number): void {
  const facing = pointing({ x: aim.x, y: 0, z: aim.z });
  balls.stamp(centreOf(feet), scale, tint, facing);
  visors.stamp(centreOf(feet), scale, TINT.steel, facing);
  for (const place of EYES) {
    const offset = place.clone().multiplyScalar(scale).applyQuaternion(facing);
    eyes.stamp(offset.add(centreOf(feet)), scale, TINT.white);
  }
  guns.stamp(muzzleOf(feet), scale, TINT.gun, pointing(aim));
}

export function drawBodies({ player, standing, now }: Game): void {
  for (const stamps of [balls, visors, eyes, guns]) stamps.wipe();
  for (const { feet, attack, back } of standing) {
    const aim = attack?.solution?.shot.direction ?? player.feet.clone().sub(feet);
    drawBody(feet, aim, TINT.bot, Math.min(1, (now - back) / GROWS));
  }
  const tint = now < player.hurt + FLASH ? TINT.white : TINT.player;
  drawBody(player.feet, player.preview?.shot.direction ?? player.velocity, tint, 1);
  pin.position.copy(player.feet).y += 4.5 * BODY;
}
