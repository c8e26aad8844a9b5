import { PACKAGES, pinned } from '../lockstep/builds.js';
import { hashesInPage, writeLockstepPage } from '../lockstep/page.js';
import { useSite } from './support/pages.js';

const site = useSite(writeLockstepPage);

test.each(Object.keys(PACKAGES))('the %s build gives the pinned bits in Chromium', async (name) => {
  const page = await site.open('lockstep.html');
  expect(await page.evaluate(hashesInPage, name)).toEqual(pinned());
});
