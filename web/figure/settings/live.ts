import { PRESENTATION, type Settings } from './schema.js';

/** The present settings, for a scene to keep. Those of the presentation stay up to date in them. */
export function withLivePresentation(latest: () => Settings): Settings {
  const settings = { ...latest() };
  for (const name of PRESENTATION)
    Object.defineProperty(settings, name, { get: () => latest()[name] });
  return settings;
}
