// Where Matter comes from. The package does not depend on it, and only one scene needs it.

let load = (): unknown => (globalThis as { Matter?: unknown }).Matter;
let loaded: unknown;

/**
 * Says how to get Matter for the `engine` scene, as in `useMatter(() => import('matter-js'))`.
 * It is called when that scene is first shown. Without it, the scene takes the global `Matter`.
 */
export function useMatter(loader: () => unknown): void {
  load = loader;
}

/** An element with the id Matter is a global of that name too. */
export const isMatter = (value: unknown): boolean =>
  typeof (value as { Engine?: { update?: unknown } } | undefined)?.Engine?.update === 'function';

export async function loadMatter(): Promise<void> {
  // Tags are upgraded during the import, so wait for the importer to call useMatter().
  await new Promise((resolve) => setTimeout(resolve));
  const module = (loaded ?? (await load())) as { default?: unknown } | undefined;
  loaded = [module?.default, module].find(isMatter);
  if (!loaded)
    throw new Error('The engine scene needs Matter: load it first, or call useMatter().');
}

export const loadedMatter = (): unknown => loaded;
