// Mineflayer 4.25, which npm picks on Node 20, shoots due south on 1.21, and a knockback makes its
// position NaN.
export const NODE = 22;
export const MINEFLAYER = '4.39';

/**
 * What to install first, if anything.
 * @param {string} node
 * @param {string | undefined} mineflayer
 */
export function unmetNeed(node, mineflayer) {
  if (Number.parseInt(node, 10) < NODE)
    return `The bot needs Node ${NODE} or later, and this is ${node}.`;
  if (mineflayer && mineflayer.localeCompare(MINEFLAYER, 'en', { numeric: true }) >= 0)
    return undefined;
  const install = `npm install --prefix web/examples/mineflayer --no-save mineflayer@^${MINEFLAYER}`;
  return `The bot needs mineflayer ${MINEFLAYER} or later, and found ${mineflayer ?? 'none'}. Run: ${install}`;
}
