import type { SceneKind } from '../scenes/scene.js';
import type { Settings } from '../settings/schema.js';

export interface Described extends SceneKind {
  /** For settings under which `description` would be untrue. */
  describe?(settings: Settings): string | undefined;
}

export const descriptionOf = (kind: Described, settings: Settings): string =>
  kind.describe?.(settings) ?? kind.description;
