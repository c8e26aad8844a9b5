// Tells an engine's object from plain data. features/objects reads it.
import { need } from './add-ons.js';
import type { Fields } from './checks.js';
import type { Live } from './features/objects/scene-graph.js';
import type { Vec } from './vectors.js';

/** A node of an engine's scene, or a body in its world. Its place in the world is read. */
export type EngineObject = ({ readonly parent: unknown } | { readonly world: unknown }) &
  ({ readonly position: Vec } | { readonly pos: Vec } | { getPosition(): Vec });

/** Each engine's object that needs more than its plain fields has one of these, if only as null. */
export function mayBeEngineObject(value: Fields): boolean {
  return value.parent !== undefined || value.body !== undefined || value.world !== undefined;
}

/** A vector as it is, or the place of an engine's object. It is small, so that the JIT inlines it. */
export function launchPoint(from: Live): unknown {
  // The test of `mayBeEngineObject`, written out so that it sees only the shapes of `from`.
  const isPlain =
    from == null ||
    (from.parent === undefined && from.body === undefined && from.world === undefined);
  return isPlain ? from : need('objects', "an engine's object as from").shooterPlace(from);
}
