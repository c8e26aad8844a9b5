// The textures and the drawing. The aiming is in main.ts.
import Phaser from 'phaser';
import { BUSHES, CORNERS, KEEP, type Point, SIZE, TILE } from './map.js';

const ROAD_WIDTH = 66;

type Graphics = Phaser.GameObjects.Graphics;

function drawCreep(pen: Graphics, skin: number, outline: number): void {
  pen.fillStyle(outline).fillCircle(22, 22, 21).fillStyle(skin).fillCircle(22, 22, 18);
  pen.fillStyle(0xffffff).fillCircle(30, 14, 6).fillCircle(30, 30, 6);
  pen.fillStyle(0x1b2437).fillCircle(32, 14, 3).fillCircle(32, 30, 3);
}

const TEXTURES: Record<string, [size: number, draw: (pen: Graphics) => void]> = {
  base: [
    72,
    (pen) => {
      pen.fillStyle(0x1b2437, 0.2).fillRoundedRect(8, 10, 62, 62, 16);
      pen.fillStyle(0xe9ecf6).fillRoundedRect(5, 5, 62, 62, 16);
      pen.fillStyle(0xc3c9da).fillCircle(36, 36, 25);
    },
  ],
  gun: [
    88,
    (pen) => {
      pen.fillStyle(0x2a3147).fillRect(44, 38, 38, 12).fillRoundedRect(76, 35, 11, 18, 3);
      pen.fillStyle(0x1557d6).fillCircle(44, 44, 19).fillStyle(0x6fc3ff).fillCircle(44, 44, 8);
    },
  ],
  creep: [44, (pen) => drawCreep(pen, 0xe0364a, 0x9e1f35)],
  runner: [44, (pen) => drawCreep(pen, 0xff9430, 0xb8560b)],
  brute: [44, (pen) => drawCreep(pen, 0x8a4fd6, 0x4d2485)],
  keep: [
    TILE,
    (pen) => {
      pen.fillStyle(0x7b849c).fillRect(6, 6, 68, 68).fillStyle(0xc3c9da).fillRect(14, 14, 52, 52);
      for (const x of [13, 67]) {
        for (const y of [13, 67]) {
          pen.fillStyle(0x566076).fillCircle(x, y, 13).fillStyle(0xe9ecf6).fillCircle(x, y, 8);
        }
      }
      pen.fillStyle(0x2a3147).fillRect(30, 22, 4, 36);
      pen.fillStyle(0x1557d6).fillTriangle(34, 22, 58, 32, 34, 42);
    },
  ],
  shell: [
    16,
    (pen) => pen.fillStyle(0x1b2437).fillCircle(8, 8, 8).fillStyle(0xf5b82e).fillCircle(8, 8, 5.5),
  ],
  bush: [
    64,
    (pen) => {
      pen.fillStyle(0x4f9a62).fillCircle(22, 36, 18).fillCircle(42, 38, 17).fillCircle(32, 24, 18);
      pen.fillStyle(0x6db873).fillCircle(29, 24, 11).fillCircle(20, 35, 8);
    },
  ],
  map: [
    Math.max(SIZE.x, SIZE.y),
    (pen) => {
      pen.fillStyle(0xffffff, 0.08);
      for (let x = 0; x < SIZE.x; x += TILE) {
        for (let y = x % (2 * TILE); y < SIZE.y; y += 2 * TILE) pen.fillRect(x, y, TILE, TILE);
      }
      for (const [width, colour] of [
        [ROAD_WIDTH + 10, 0x7fb27a],
        [ROAD_WIDTH, 0xf6e7c4],
      ]) {
        pen.fillStyle(colour).lineStyle(width, colour);
        CORNERS.forEach(({ x, y }, i) => {
          pen.fillCircle(x, y, width / 2);
          if (i > 0) pen.lineBetween(CORNERS[i - 1].x, CORNERS[i - 1].y, x, y);
        });
      }
    },
  ],
};

export function drawMap(scene: Phaser.Scene): void {
  for (const [name, [size, draw]] of Object.entries(TEXTURES)) {
    if (scene.textures.exists(name)) continue;
    const pen = scene.make.graphics({}, false);
    draw(pen);
    pen.generateTexture(name, size, size).destroy();
  }
  scene.add.image(0, 0, 'map').setOrigin(0);
  for (const { x, y } of BUSHES) scene.add.image(x, y, 'bush').setAngle(x).setScale(1.3);
  scene.add.image(KEEP.x, KEEP.y, 'keep').setDepth(1);
}

export function drawRanges(pen: Graphics, towers: readonly Point[], range: number): void {
  pen.clear().lineStyle(3, 0xffffff, 0.4);
  for (const { x, y } of towers) pen.strokeCircle(x, y, range);
}

/** Marks the chosen tile, with the range of the tower that is there or could be. */
export function drawCursor(pen: Graphics, { x, y }: Point, isGood: boolean, range?: number): void {
  const colour = isGood ? 0x1557d6 : 0xc81e3a;
  pen.lineStyle(5, colour).strokeRoundedRect(x - TILE / 2, y - TILE / 2, TILE, TILE, 16);
  if (range) pen.fillStyle(colour, 0.12).fillCircle(x, y, range).strokeCircle(x, y, range);
}

export function drawPop(scene: Phaser.Scene, x: number, y: number): void {
  const ring = scene.add.circle(x, y, 16).setStrokeStyle(4, 0xf5b82e);
  const fade = { scale: 2.6, alpha: 0, duration: 300, ease: Phaser.Math.Easing.Cubic.Out };
  scene.tweens.add({ targets: ring, ...fade, onComplete: () => ring.destroy() });
}

export function drawRefusal(scene: Phaser.Scene, x: number, y: number): void {
  const mark = scene.add.graphics({ x, y }).lineStyle(9, 0xc81e3a);
  mark.lineBetween(-22, -22, 22, 22).lineBetween(-22, 22, 22, -22).setDepth(2);
  scene.tweens.add({
    targets: mark,
    alpha: 0,
    delay: 400,
    duration: 500,
    onComplete: () => mark.destroy(),
  });
}

export function drawHealth(
  pen: Graphics,
  creeps: readonly { sprite: Point; health: number; wave: { health: number } }[],
): void {
  pen.clear();
  for (const { sprite, health, wave } of creeps) {
    pen.fillStyle(0x1b2437).fillRect(sprite.x - 22, sprite.y - 36, 44, 9);
    pen.fillStyle(0x7ee081).fillRect(sprite.x - 20, sprite.y - 34, (40 * health) / wave.health, 5);
  }
}
