// Puts each section of the README and the guides into TypeDoc's search, as a result of its own.
import { DocumentReflection, KindRouter, Renderer, Slugger } from 'typedoc';

/** @typedef {{ title: string, text: string }} Section */

/** @type {Map<import('typedoc').RouterTarget, string>} */
const addresses = new Map();

class SectionRouter extends KindRouter {
  /** @param {import('typedoc').RouterTarget} target */
  getFullUrl(target) {
    return addresses.get(target) ?? super.getFullUrl(target);
  }
}

/**
 * @param {readonly import('typedoc').CommentDisplayPart[]} content
 * @returns {Section[]}
 */
function sectionsOf(content) {
  const markdown = content
    .filter(({ kind }) => kind !== 'relative-link')
    .map(({ text }) => text)
    .join('');
  /** @type {Section[]} */
  const sections = [];
  let fenced = false;
  for (const line of markdown.split('\n')) {
    if (line.trimStart().startsWith('```')) fenced = !fenced;
    const title = fenced ? undefined : /^#+ (.*)/.exec(line)?.[1].replaceAll('`', '');
    if (title) sections.push({ title, text: '' });
    const last = sections.at(-1);
    if (last) last.text += `${line}\n`;
  }
  return sections;
}

/** @param {import('typedoc').Application} app */
export function searchSections(app) {
  app.renderer.defineRouter('sections', SectionRouter);

  app.renderer.on(Renderer.EVENT_PREPARE_INDEX, (event) => {
    const guides = event.searchResults.filter((result) => result.isDocument());
    const { project } = event.searchResults[0];
    const readme = new DocumentReflection('README', project, project.readme ?? [], {});
    addresses.set(readme, 'index.html');

    const sections = [readme, ...guides].flatMap((page) => {
      const url = app.renderer.router?.getFullUrl(page);
      const slugger = new Slugger(app.options.getValue('sluggerConfiguration'));
      return sectionsOf(page.content).map(({ title, text }) => {
        const parent = title === page.name ? project : page;
        const section = new DocumentReflection(title, parent, [{ kind: 'text', text }], {});
        addresses.set(section, `${url}#${slugger.slug(title)}`);
        return section;
      });
    });
    // A whole guide would only repeat its sections.
    event.searchResults = [...event.searchResults.filter((one) => !one.isDocument()), ...sections];
  });
}
