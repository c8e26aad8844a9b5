// The camera, the light and the canvas. The view only reads the game.
import * as THREE from 'three';
import { bodyMeshes, drawBodies } from './draw-bodies.js';
import { drawShots, shotMeshes } from './draw-shots.js';
import { drawSolutions, solutionMeshes } from './draw-solutions.js';
import type { Game } from './game.js';
import { SIZE, scenery } from './scenery.js';

/** From what it looks at to the camera. */
const BACK = new THREE.Vector3(0, 1, 1.05).normalize();
/** The metres across the picture follow its width in pixels, so a phone shows less, and not specks. */
const ACROSS = { pixelsAMetre: 16, least: 28, most: 1.15 * SIZE.x };
/** The share of the picture that the player crosses, from one rim of the arena to the other. */
const ROAM = 0.65;
/** Finer pictures cost a phone more than they show. */
const MOST_PIXEL_RATIO = 2;

function makeLights(): THREE.Light[] {
  const sun = new THREE.DirectionalLight(0xfff0d8, 2);
  sun.position.set(-22, 36, 20);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.normalBias = 0.08;
  const reach = Math.hypot(SIZE.x, SIZE.z) / 2;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
  return [sun, new THREE.HemisphereLight(0xd6e6ff, 0xe0cfb4, 1.7)];
}

/** Returns nothing if the browser has no WebGL. */
export function makeView(canvas: HTMLCanvasElement) {
  const context = canvas.getContext('webgl2');
  if (!context) return undefined;
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  renderer.setClearAlpha(0);
  renderer.shadowMap.enabled = true;

  const scene = new THREE.Scene();
  for (const mesh of scenery) mesh.castShadow = mesh.receiveShadow = true;
  scene.add(...makeLights(), ...scenery, ...bodyMeshes, ...shotMeshes, ...solutionMeshes);
  const camera = new THREE.PerspectiveCamera(30, 1, 1, 300);

  /** The less of the arena fits the picture, the more the camera follows the player. */
  function frame(feet: THREE.Vector3): void {
    const { clientWidth: width, clientHeight: height } = canvas;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    if (
      canvas.width !== Math.floor(width * ratio) ||
      canvas.height !== Math.floor(height * ratio)
    ) {
      renderer.setDrawingBufferSize(width, height, ratio);
    }
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    const across = THREE.MathUtils.clamp(width / ACROSS.pixelsAMetre, ACROSS.least, ACROSS.most);
    const high = across / camera.aspect;
    const follows = (seen: number, all: number): number => Math.max(0, 1 - (ROAM * seen) / all);
    const x = feet.x * follows(across, SIZE.x);
    const focus = new THREE.Vector3(x, 0, feet.z * follows(high / BACK.y, SIZE.z));
    const distance = high / 2 / Math.tan(THREE.MathUtils.degToRad(camera.fov / 2));
    camera.position.copy(focus).addScaledVector(BACK, distance);
    camera.lookAt(focus);
  }

  return {
    /** The scenery under a point of the page. */
    pointAt({ clientX, clientY }: PointerEvent): THREE.Vector3 | undefined {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const [x, y] = [(clientX - left) / width, (clientY - top) / height];
      const caster = new THREE.Raycaster();
      caster.setFromCamera(new THREE.Vector2(2 * x - 1, 1 - 2 * y), camera);
      return caster.intersectObjects(scenery)[0]?.point;
    },
    draw(game: Game, showsSolutions: boolean): void {
      frame(game.player.feet);
      drawBodies(game);
      drawShots(game);
      drawSolutions(game, showsSolutions);
      renderer.render(scene, camera);
    },
  };
}

export type View = NonNullable<ReturnType<typeof makeView>>;
