import type { Settings } from '../../settings/schema.js';

/** The release that brought each item which 1.8 lacks. */
const SINCE: Record<string, string | undefined> = {
  lingering_potion: '1.9',
  llama_spit: '1.11',
  trident: '1.13',
  crossbow: '1.14',
  wind_charge: '1.20.5',
};

export function lacks(version: string, item: string): boolean {
  return version.localeCompare(SINCE[item] ?? '0', 'en', { numeric: true }) < 0;
}

/** For a link that asks for an item before its time. */
export const versionNote = ({ version, item }: Settings): string =>
  lacks(version, item) ? `This item came only with ${SINCE[item]}.` : '';
