// Draws what leadshot has solved: dots at equal times along a flight, and a ring for the blast.
import * as THREE from 'three';
import type { Game } from './game.js';
import { Stamps, TINT } from './stamps.js';
import { BLAST, type Solution } from './weapons.js';
import { DT } from './world.js';

/** Seconds between two dots. */
const DOT_EVERY = 2 * DT;

function makeLayer(name: string, dotSize: number, ringWidth: number) {
  const dot = new THREE.IcosahedronGeometry(dotSize, 0);
  const ring = new THREE.RingGeometry(1 - ringWidth, 1, 40).rotateX(-Math.PI / 2);
  // A ring is level, so it is drawn over the slope that it would cut into.
  const overlay = { depthTest: false, transparent: true, opacity: 0.75 };
  return {
    dots: new Stamps(`${name} dots`, dot, new THREE.MeshBasicMaterial(), 1500),
    rings: new Stamps(`${name} rings`, ring, new THREE.MeshBasicMaterial(overlay), 32),
  };
}

const solved = makeLayer('solved', 0.11, 0.05);
const preview = makeLayer('preview', 0.16, 0.12);

export const solutionMeshes = [solved, preview].flatMap(({ dots, rings }) => [dots, rings]);

/** @param from The part of the flight before this time is over. */
function draw(layer: typeof solved, { flight, burst }: Solution, tint: number, from = 0): void {
  for (let i = Math.ceil(from / DOT_EVERY); i * DOT_EVERY < flight.time; i++) {
    layer.dots.stamp(flight.positionAt(i * DOT_EVERY), 1, tint);
  }
  layer.rings.stamp(burst, BLAST, tint);
}

export function drawSolutions({ bots, projectiles, player }: Game, showsBots: boolean): void {
  for (const stamps of solutionMeshes) stamps.wipe();
  if (player.preview) {
    draw(preview, player.preview, player.preview.shot.hit ? TINT.player : TINT.miss);
  }
  if (!showsBots) return;
  const tintOf = ({ weapon }: Solution): number => (weapon.fused ? TINT.grenade : TINT.rocket);
  for (const { attack } of bots) {
    if (attack?.solution) draw(solved, attack.solution, tintOf(attack.solution));
  }
  for (const { owner, solution, steps } of projectiles) {
    if (owner !== player) draw(solved, solution, tintOf(solution), steps * DT);
  }
}
