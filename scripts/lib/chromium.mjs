import { findProgram } from './programs.mjs';

/** @returns {string | undefined} */
export function findChromium() {
  return (
    process.env.CHROME_BIN ||
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')
  );
}

/** Starts a headless Chromium that makes no requests of its own. */
export async function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium: put one on PATH, or set CHROME_BIN.');
  const { chromium } = await import('playwright-core');
  const args = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];
  return chromium.launch({ executablePath, args });
}
