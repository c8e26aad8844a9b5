// Many copies of one shape in one draw call. The view places them anew in each frame.
import * as THREE from 'three';

const [matrix, colour, size] = [new THREE.Matrix4(), new THREE.Color(), new THREE.Vector3()];
const UPRIGHT = new THREE.Quaternion();

export class Stamps extends THREE.InstancedMesh {
  constructor(
    name: string,
    geometry: THREE.BufferGeometry,
    material: THREE.Material,
    most: number,
  ) {
    super(geometry, material, most);
    this.name = name;
    this.frustumCulled = false;
    this.setColorAt(0, colour);
  }

  wipe(): void {
    this.count = 0;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }

  /** Any past the most are left out. */
  stamp(at: THREE.Vector3Like, scale: number, tint: THREE.ColorRepresentation, turn = UPRIGHT) {
    if (this.count === this.instanceMatrix.count) return;
    matrix.makeRotationFromQuaternion(turn).scale(size.setScalar(scale));
    this.setMatrixAt(this.count, matrix.setPosition(at.x, at.y, at.z));
    this.setColorAt(this.count++, colour.set(tint));
  }
}

/** The turn that points a shape's +z along `direction`. */
export function pointing(direction: THREE.Vector3Like): THREE.Quaternion {
  matrix.lookAt(size.copy(direction), new THREE.Vector3(), THREE.Object3D.DEFAULT_UP);
  return new THREE.Quaternion().setFromRotationMatrix(matrix);
}

export const TINT = {
  player: 0x1f6bff,
  bot: 0xf5404f,
  rocket: 0xf2600c,
  grenade: 0x8a2be8,
  steel: 0x2a3147,
  gun: 0x66708c,
  white: 0xffffff,
  miss: 0x566076,
};
