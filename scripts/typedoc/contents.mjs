// The pages of the site, in the three parts of its sidebar.
import { DefaultTheme } from 'typedoc';

/** @param {string} names */
const inDocs = (names) => names.split(' ').map((name) => `docs/${name}.md`);

const PARTS = {
  Guides: inDocs(
    'tutorial physics engines explain recipes targets tracker crowds flights levels launchers minecraft lockstep',
  ),
  Reference: [...inDocs('api imports simulated performance figure'), 'CHANGELOG.md'],
  Internals: [...inDocs('method classic architecture'), 'CONTRIBUTING.md'],
};
export const PAGES = Object.values(PARTS).flat();

/** @param {string} file */
const addressOf = (file) => `documents/${file.toLowerCase().replace(/^docs\/|\.md$/g, '')}.html`;

export class PartedTheme extends DefaultTheme {
  /** @param {import('typedoc').ProjectReflection} project */
  buildNavigation(project) {
    const all = super.buildNavigation(project);
    const modules = all.filter(({ path }) => path?.startsWith('modules/'));
    return Object.entries(PARTS).map(([text, files]) => ({
      text,
      children: [
        ...files.flatMap((file) => all.filter(({ path }) => path === addressOf(file))),
        ...(text === 'Reference' ? modules : []),
      ],
    }));
  }
}
