// Puts the package on the site, and links each mention of its file to it.
import { posix } from 'node:path';
import { Renderer } from 'typedoc';
import { TARBALL, writeTarball } from '../lib/tarball.mjs';

/** @param {import('typedoc').Application} app */
export function offerTarball(app) {
  app.renderer.on(Renderer.EVENT_END_PAGE, (page) => {
    const href = posix.relative(posix.dirname(page.url), TARBALL);
    const name = `<code>${TARBALL}</code>`;
    page.contents = page.contents?.replaceAll(name, `<a href="${href}" download>${name}</a>`);
  });
  app.renderer.on(Renderer.EVENT_END, ({ outputDirectory }) => writeTarball(outputDirectory));
}
