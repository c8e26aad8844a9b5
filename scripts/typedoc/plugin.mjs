// Joins TypeDoc's pages to the rest of the site, which is one folder up.
import { Application, Comment, Converter, JSX, ReflectionKind, Renderer } from 'typedoc';
import { PAGES, PartedTheme } from './contents.mjs';
import { requireDescriptions } from './descriptions.mjs';
import { linkTarball } from './download.mjs';
import { linkGuides } from './guides.mjs';
import { keepCodeWordsWhole } from './inline-code.mjs';
import { searchSections } from './search.mjs';

/** @param {import('typedoc').Application} app */
export function load(app) {
  searchSections(app);
  linkGuides(app);
  linkTarball(app);
  keepCodeWordsWhole(app);
  requireDescriptions(app);
  app.renderer.defineTheme('parted', PartedTheme);

  /** @type {(context: import('typedoc').DefaultThemeRenderContext, file: string) => string} */
  const siteUrl = (context, file) =>
    context.relativeURL('index.html').replace(/index\.html$/, `../${file}`);

  app.renderer.hooks.on('head.end', (context) =>
    JSX.createElement('script', { defer: true, src: siteUrl(context, 'leadshot-figure.js') }),
  );
  app.renderer.hooks.on('sidebar.begin', (context) =>
    JSX.createElement(
      'a',
      { class: 'demo-link', href: siteUrl(context, 'index.html') },
      'Open the demo',
    ),
  );

  app.on(Application.EVENT_BOOTSTRAP_END, () => {
    app.options.setValue('projectDocuments', PAGES);
    // The build's own tag, of scripts/lib/short-names.mjs.
    app.options.setValue('modifierTags', [...app.options.getValue('modifierTags'), '@shorten']);
  });

  // A type such as `(typeof ITEMS)[number]` is shown as the words that it allows.
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, alias) => {
    if (!alias.kindOf(ReflectionKind.TypeAlias)) return;
    const source = context.getSymbolFromReflection(alias)?.declarations?.[0].getText();
    if (!source?.includes('typeof')) return;
    alias.comment ??= new Comment();
    alias.comment.modifierTags.add('@useDeclaredType');
  });

  // A page's address is its file's name alone, whichever folder that is in.
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
    page.name = page.name.replace(/^docs\//, '').toLowerCase();
  });

  // A page is listed under its first heading. Its address, settled by now, keeps the file's name.
  app.renderer.on(Renderer.EVENT_BEGIN, ({ project }) => {
    for (const page of project.getReflectionsByKind(ReflectionKind.Document)) {
      if (!page.isDocument()) continue;
      const text = page.content.map((part) => part.text).join('');
      page.name = /^# (.*)/.exec(text)?.[1].replaceAll('`', '') ?? page.name;
    }
  });
}
