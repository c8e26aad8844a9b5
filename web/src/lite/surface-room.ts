import type * as whole from '../surface-room.js';

export const ensureSurfaces: typeof whole.ensureSurfaces = (): void => {};
