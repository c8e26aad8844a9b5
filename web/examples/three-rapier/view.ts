// What three.js draws. The physics and the aiming are in main.ts.
import * as THREE from 'three';

export const MORTAR = { x: -13, y: 1.3, z: 3 };
export const WALL = { centre: { x: -3, y: 3, z: -2 }, half: { x: 0.5, y: 3, z: 3.5 } };
export const RADIUS = { drone: 0.9, shell: 0.28, island: 20, spot: 1.2 };
export const BARREL = 2;
const BLUE = 0x1557d6;
const RED = 0xe0364a;
const GROUND = new THREE.Plane(new THREE.Vector3(0, 1, 0));

function solid(geometry: THREE.BufferGeometry, color: number, x = 0, y = 0, z = 0): THREE.Mesh {
  const mesh = new THREE.Mesh(
    geometry,
    new THREE.MeshLambertMaterial({ color, flatShading: true }),
  );
  mesh.castShadow = mesh.receiveShadow = true;
  mesh.position.set(x, y, z);
  return mesh;
}

function scenery(): THREE.Object3D[] {
  const sun = new THREE.DirectionalLight(0xfff1dc, 2.2);
  sun.position.set(-12, 30, 16);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.normalBias = 0.08;
  Object.assign(sun.shadow.camera, { left: -22, right: 22, top: 22, bottom: -22 });
  const pines = [3.5, 3.8, 4.3, 4.6, 5.2, 5.45, 5.9, 0.3].map((angle, i) => {
    const height = 3.2 + (i % 3) * 0.8;
    const [x, z] = [17.5 * Math.cos(angle), 17.5 * Math.sin(angle)];
    return solid(new THREE.ConeGeometry(1.3, height, 6), 0x3f8468, x, height / 2, z);
  });
  const { centre, half } = WALL;
  return [
    sun,
    new THREE.HemisphereLight(0xe6f1ff, 0xcbbba0, 2),
    solid(new THREE.CylinderGeometry(RADIUS.island, RADIUS.island, 0.5, 14), 0x8cc47f, 0, -0.25),
    solid(new THREE.CylinderGeometry(RADIUS.island - 0.2, 17, 2.4, 14), 0xb98a63, 0, -1.7),
    solid(
      new THREE.BoxGeometry(2 * half.x, 2 * half.y, 2 * half.z),
      0xcfcac6,
      centre.x,
      centre.y,
      centre.z,
    ),
    solid(new THREE.CylinderGeometry(1.1, 1.6, 1, 8), 0x2a3147, MORTAR.x, 0.5, MORTAR.z),
    ...pines,
  ];
}

/** A dotted arc. Write the x, y and z of each dot into `points`. */
function makeArc(size: number) {
  const points = new Float32Array(3 * 49);
  const position = new THREE.BufferAttribute(points, 3);
  const dots = new THREE.Points(
    new THREE.BufferGeometry().setAttribute('position', position),
    new THREE.PointsMaterial({ color: BLUE, size }),
  );
  dots.frustumCulled = false;
  return { points, position, dots };
}

export interface ShellView {
  mesh: THREE.Mesh;
  /** The dots of the shell's own arc, to fill before the next frame. */
  arc: Float32Array;
  removeArc(): void;
}

export function makeView() {
  const scene = new THREE.Scene();

  const mortar = solid(new THREE.IcosahedronGeometry(0.95, 1), BLUE, MORTAR.x, MORTAR.y, MORTAR.z);
  const tube = new THREE.CylinderGeometry(0.42, 0.5, BARREL, 10).rotateX(Math.PI / 2);
  mortar.add(solid(tube, BLUE, 0, 0, BARREL / 2));
  const drone = solid(new THREE.IcosahedronGeometry(RADIUS.drone, 1), RED);
  drone.add(solid(new THREE.TorusGeometry(1.35, 0.12, 6, 16).rotateX(Math.PI / 2), 0xfffaf0));
  const preview = makeArc(0.5);
  const ring = new THREE.Mesh(
    new THREE.RingGeometry(0.6 * RADIUS.spot, RADIUS.spot, 24).rotateX(-Math.PI / 2),
    // Drawn over the wall, so that a spot behind it is not lost.
    new THREE.MeshBasicMaterial({ depthTest: false, transparent: true }),
  );
  ring.name = 'spot';
  scene.add(...scenery(), mortar, drone, preview.dots, ring);
  const shell = solid(new THREE.IcosahedronGeometry(RADIUS.shell, 1), 0x2a3147);

  const camera = new THREE.PerspectiveCamera(38, 16 / 9);
  camera.position.set(-9, 15, 48);
  camera.lookAt(0, 5, 0);
  let renderer: THREE.WebGLRenderer | undefined;

  return {
    mortar,
    drone,
    /** The dots of the arc to the chosen spot. */
    preview: preview.points,
    /** Returns false if the browser has no WebGL. */
    mount(parent: HTMLElement): boolean {
      const canvas = document.createElement('canvas');
      const context = canvas.getContext('webgl2');
      if (!context) return false;
      renderer = new THREE.WebGLRenderer({ canvas, context });
      renderer.setClearAlpha(0);
      renderer.shadowMap.enabled = true;
      parent.append(canvas);
      new ResizeObserver(() => {
        renderer?.setDrawingBufferSize(parent.clientWidth, parent.clientHeight, devicePixelRatio);
        camera.aspect = parent.clientWidth / parent.clientHeight;
        camera.updateProjectionMatrix();
      }).observe(parent);
      return true;
    },
    /** The ground at a point of the picture, whose x and y run from -1 to 1, right and up. */
    groundAt(x: number, y: number): THREE.Vector3 | null {
      const caster = new THREE.Raycaster();
      caster.setFromCamera(new THREE.Vector2(x, y), camera);
      return caster.ray.intersectPlane(GROUND, new THREE.Vector3());
    },
    showSpot(spot: THREE.Vector3 | undefined, reachable: boolean): void {
      ring.visible = preview.dots.visible = spot !== undefined;
      if (spot) ring.position.copy(spot).setY(0);
      for (const { material } of [ring, preview.dots]) material.color.set(reachable ? BLUE : RED);
      preview.position.needsUpdate = true;
    },
    addShell(): ShellView {
      const mesh = shell.clone();
      const { points, dots } = makeArc(0.65);
      mesh.name = 'shell';
      dots.name = `arc of ${mesh.id}`;
      scene.add(mesh, dots);
      const removeArc = (): void => {
        dots.removeFromParent();
        dots.geometry.dispose();
        dots.material.dispose();
      };
      return { mesh, arc: points, removeArc };
    },
    /** @param glow From 0 to 1, for a drone that has just been hit. */
    render(glow: number): void {
      (drone.material as THREE.MeshLambertMaterial).emissive.setRGB(glow, 0.7 * glow, 0);
      renderer?.render(scene, camera);
    },
  };
}

export type View = ReturnType<typeof makeView>;
