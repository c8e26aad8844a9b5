// Marks the words of inline code, since no style lets a line end at a space but not at a hyphen.
import { Renderer } from 'typedoc';

/** @param {import('typedoc').Application} app */
export function keepCodeWordsWhole(app) {
  app.renderer.on(Renderer.EVENT_END_PAGE, (page) => {
    page.contents = page.contents?.replace(
      /(?<!<pre>)<code>([^<]+)<\/code>/g,
      (_, code) => `<code>${code.replace(/\S+/g, '<span class="word">$&</span>')}</code>`,
    );
  });
}
