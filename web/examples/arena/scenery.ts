// The arena's meshes, in metres. The view draws them, and world.ts makes the Level from them.
import * as THREE from 'three';

export const SIZE = { x: 56, z: 38 };
const HILLS = [
  { x: -19, z: -10, radius: 9, height: 3.4 },
  { x: 19, z: 10, radius: 9, height: 2.8 },
  { x: 18, z: -12, radius: 7, height: 2 },
  { x: -19, z: 12, radius: 7, height: 1.6 },
];
const PILLARS = [
  { x: -9, z: -8, height: 5.5 },
  { x: 9, z: -8, height: 5.5 },
  { x: -9, z: 8, height: 4.5 },
  { x: 9, z: 8, height: 4.5 },
  { x: -24.5, z: 2, height: 4 },
  { x: 24.5, z: -2, height: 4 },
];
const COVER = [
  { x: 0, z: -12, wide: 8, deep: 1 },
  { x: 0, z: 12, wide: 8, deep: 1 },
  { x: -17, z: 2, wide: 1, deep: 6 },
  { x: 17, z: -2, wide: 1, deep: 6 },
];
const DECK = { wide: 10, deep: 8, height: 2.4 };
const RAMP = { long: 7, wide: 4 };
const COLOUR = { stone: 0xfff6e6, trim: 0xdcc9ae, ramp: 0xeebb84, rock: 0x9a7658 };
const GRASS = { low: new THREE.Color(0x7cc48a), high: new THREE.Color(0xd9ea94) };

function solid(geometry: THREE.BufferGeometry, color: number): THREE.Mesh {
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, flatShading: true }));
}

function block(size: [number, number, number], x: number, foot: number, z: number, color: number) {
  return solid(new THREE.BoxGeometry(...size).translate(x, foot + size[1] / 2, z), color);
}

function hillHeight(x: number, z: number): number {
  return HILLS.reduce((sum, hill) => {
    const fromTop = Math.hypot(x - hill.x, z - hill.z) / hill.radius;
    return sum + hill.height * (1 - THREE.MathUtils.smoothstep(fromTop, 0, 1));
  }, 0);
}

/** Squares of 2 m, chequered so that the eye can judge slopes and distances. */
function ground(): THREE.Mesh {
  const squares = new THREE.PlaneGeometry(SIZE.x, SIZE.z, SIZE.x / 2, SIZE.z / 2);
  const geometry = squares.rotateX(-Math.PI / 2).toNonIndexed();
  const points = geometry.attributes.position;
  const colours = new THREE.BufferAttribute(new Float32Array(3 * points.count), 3);
  const top = Math.max(...HILLS.map(({ height }) => height));
  for (let i = 0; i < points.count; i++) {
    points.setY(i, hillHeight(points.getX(i), points.getZ(i)));
    const square = Math.floor(i / 6);
    const isDark = (square + Math.floor(square / (SIZE.x / 2))) % 2 === 0;
    const grass = GRASS.low.clone().lerp(GRASS.high, points.getY(i) / top);
    const { r, g, b } = grass.multiplyScalar(isDark ? 0.93 : 1);
    colours.setXYZ(i, r, g, b);
  }
  geometry.setAttribute('color', colours).computeVertexNormals();
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ vertexColors: true }));
}

/** @param side -1 for the ramp to the west of the deck, and 1 for that to the east. */
function ramp(side: number): THREE.Mesh {
  const [top, foot] = [(side * DECK.wide) / 2, side * (DECK.wide / 2 + RAMP.long)];
  const profile = new THREE.Shape().moveTo(top, 0).lineTo(foot, 0).lineTo(top, DECK.height);
  const wedge = new THREE.ExtrudeGeometry(profile, { depth: RAMP.wide, bevelEnabled: false });
  return solid(wedge.translate(0, 0, -RAMP.wide / 2), COLOUR.ramp);
}

function pillar({ x, z, height }: (typeof PILLARS)[number]): THREE.Mesh[] {
  const shaft = new THREE.CylinderGeometry(0.8, 0.9, height, 10).translate(x, height / 2, z);
  return [
    solid(shaft, COLOUR.stone),
    block([2, 0.7, 2], x, 0, z, COLOUR.trim),
    block([2, 0.4, 2], x, height, z, COLOUR.trim),
  ];
}

function wall({ x, z, wide, deep }: (typeof COVER)[number], height: number): THREE.Mesh[] {
  return [
    block([wide, height, deep], x, 0, z, COLOUR.stone),
    block([wide + 0.2, 0.25, deep + 0.2], x, height, z, COLOUR.trim),
  ];
}

const rim = [-1, 1].flatMap((side) => [
  { x: 0, z: (side * SIZE.z) / 2, wide: SIZE.x + 1, deep: 1 },
  { x: (side * SIZE.x) / 2, z: 0, wide: 1, deep: SIZE.z - 1.2 },
]);

export const scenery: THREE.Mesh[] = [
  ground(),
  block([SIZE.x + 0.6, 3, SIZE.z + 0.6], 0, -3.01, 0, COLOUR.rock),
  block([DECK.wide, DECK.height, DECK.deep], 0, 0, 0, COLOUR.stone),
  block([DECK.wide + 0.3, 0.5, DECK.deep + 0.3], 0, 0, 0, COLOUR.trim),
  ...[-1, 1].map(ramp),
  ...PILLARS.flatMap(pillar),
  ...COVER.flatMap((cover) => wall(cover, 2.2)),
  ...rim.flatMap((side) => wall(side, 0.8)),
];
