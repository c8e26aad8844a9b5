// The map and the textures. The aiming is in main.ts.
import { path } from 'leadshot';
import Phaser from 'phaser';

export const SIZE = { width: 1280, height: 720 };
const ROAD = [
  [-40, 150],
  [330, 150],
  [330, 560],
  [660, 560],
  [660, 210],
  [1000, 210],
  [1000, 520],
  [1320, 520],
];
export const road = path(ROAD, { exit: true });
export const ROAD_WIDTH = 70;
export const TOWER_SIZE = 62;

type Graphics = Phaser.GameObjects.Graphics;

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
  creep: [
    44,
    (pen) => {
      pen.fillStyle(0x9e1f35).fillCircle(22, 22, 21).fillStyle(0xe0364a).fillCircle(22, 22, 18);
      pen.fillStyle(0xffffff).fillCircle(30, 14, 6).fillCircle(30, 30, 6);
      pen.fillStyle(0x1b2437).fillCircle(32, 14, 3).fillCircle(32, 30, 3);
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
    SIZE.width,
    (pen) => {
      for (const [width, colour] of [
        [ROAD_WIDTH + 10, 0x7fb27a],
        [ROAD_WIDTH, 0xf6e7c4],
      ]) {
        pen.fillStyle(colour).lineStyle(width, colour);
        ROAD.forEach(([x, y], i) => {
          pen.fillCircle(x, y, width / 2);
          if (i > 0) pen.lineBetween(ROAD[i - 1][0], ROAD[i - 1][1], x, y);
        });
      }
    },
  ],
};

const BUSHES = [
  [70, 50],
  [90, 620],
  [150, 660],
  [520, 70],
  [575, 95],
  [860, 660],
  [1170, 90],
  [1220, 140],
  [1190, 660],
];

export function drawMap(scene: Phaser.Scene): void {
  for (const [name, [size, draw]] of Object.entries(TEXTURES)) {
    if (scene.textures.exists(name)) continue;
    const pen = scene.make.graphics({}, false);
    draw(pen);
    pen.generateTexture(name, size, size).destroy();
  }
  scene.add.image(0, 0, 'map').setOrigin(0);
  for (const [x, y] of BUSHES) scene.add.image(x, y, 'bush').setAngle(x).setScale(1.3);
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
  creeps: readonly { sprite: { x: number; y: number }; health: number; fullHealth: number }[],
): void {
  pen.clear();
  for (const { sprite, health, fullHealth } of creeps) {
    pen.fillStyle(0x1b2437).fillRect(sprite.x - 22, sprite.y - 36, 44, 9);
    pen.fillStyle(0x7ee081).fillRect(sprite.x - 20, sprite.y - 34, (40 * health) / fullHealth, 5);
  }
}
