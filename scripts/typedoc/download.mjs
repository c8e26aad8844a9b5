// Links each mention of the package's tarball to that file, which is one folder up from the docs.
import { posix } from 'node:path';
import { Renderer } from 'typedoc';
import { TARBALL } from '../lib/tarball.mjs';

/** @param {import('typedoc').Application} app */
export function linkTarball(app) {
  app.renderer.on(Renderer.EVENT_END_PAGE, (page) => {
    const href = posix.relative(posix.dirname(`docs/${page.url}`), TARBALL);
    const name = `<code>${TARBALL}</code>`;
    page.contents = page.contents?.replaceAll(name, `<a href="${href}" download>${name}</a>`);
  });
}
