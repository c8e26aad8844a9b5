// The solver has room for the surfaces of one physics: that of the call in progress.
import { calls } from '../../frames.js';
import { InShared, InSurface, SURFACE_SIZE } from '../../generated/layout.js';
import { solver } from '../../solver.js';
import { storeVec } from '../../vectors.js';
import { NO_RESTITUTION } from './material.js';
import type { Collisions } from './surfaces.js';

let loaded: Collisions['surfaces'] | undefined;

export function loadSurfaces({ surfaces }: Collisions): void {
  if (surfaces === loaded) return;
  const { memory, bindings } = solver();
  loaded = undefined;
  surfaces.forEach(({ point, normal, restitution = NO_RESTITUTION, friction = 0 }, index) => {
    const at = InShared.surfaces + index * SURFACE_SIZE;
    storeVec(memory, at + InSurface.point, point);
    storeVec(memory, at + InSurface.normal, normal);
    memory[at + InSurface.restitution] = restitution;
    memory[at + InSurface.friction] = friction;
  });
  bindings.loadSurfaces(calls.depth, surfaces.length);
  loaded = surfaces;
}
