// A figure's attributes as URL parameters and as HTML. The two have the same names and values.
import type { LeadshotFigure } from 'leadshot/figure';

export type State = [name: string, value: string][];

const attributeNames = (): readonly string[] =>
  (customElements.get('leadshot-figure') as typeof LeadshotFigure).observedAttributes;

/** Other parameters are left alone, so a link can set nothing but the figure's own settings. */
export const stateInUrl = (): State =>
  [...new URLSearchParams(location.search)].filter(([name]) => attributeNames().includes(name));

/** It ends up with these attributes, and no other of its own. */
export function applyState(figure: LeadshotFigure, state: State): void {
  const wanted = new Map(state);
  for (const [name] of stateOf(figure)) if (!wanted.has(name)) figure.removeAttribute(name);
  for (const [name, value] of wanted) figure.setAttribute(name, value);
}

export function stateOf(figure: LeadshotFigure): State {
  return attributeNames().flatMap((name): State => {
    const value = figure.getAttribute(name);
    return value === null ? [] : [[name, value]];
  });
}

export function linkTo(page: string, state: State): string {
  const url = new URL(page, location.href);
  url.search = new URLSearchParams(state).toString().replaceAll('%2C', ',');
  url.hash = '';
  return url.href;
}

function tag(name: string, attributes: State): string {
  // In a document of its own, the element is only text to be escaped, and never runs.
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const attribute of attributes) element.setAttribute(...attribute);
  return element.outerHTML;
}

export function embedSnippet(state: State): string {
  const script = tag('script', [['src', linkTo('leadshot-figure.js', [])]]);
  return `${script}\n${tag('leadshot-figure', state)}`;
}

export const iframeSnippet = (state: State, height: number): string =>
  tag('iframe', [
    ['src', linkTo('embed.html', state)],
    ['title', 'leadshot figure'],
    ['width', '100%'],
    ['height', `${height}`],
    ['frameborder', '0'],
  ]);
