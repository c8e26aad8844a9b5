import type * as whole from '../physics-callbacks.js';

export const bindPhysics: typeof whole.bindPhysics = (): void => {};
