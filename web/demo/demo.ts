// The demo page: one figure with all its controls, its code, and ways to share it.
import { showCode } from './highlight.js';
import {
  applyState,
  embedSnippet,
  iframeSnippet,
  linkTo,
  type State,
  stateInUrl,
  stateOf,
} from './links.js';
import { nextTheme, rememberTheme } from './theme.js';

/** Milliseconds. Browsers refuse to rewrite the URL on every move of a pointer. */
const URL_DELAY = 250;
/** The attributes that go along to another scene. */
const SHARED = ['theme', 'controls', 'paused', 'slow'];
const IFRAME_HEIGHT = { bare: 468, withControls: 720 };

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const sceneButtons = [...byId('scenes').querySelectorAll('button')];
const withControls = byId('with-controls') as HTMLInputElement;
const figure = document.createElement('leadshot-figure');
/** What the reader had set in each scene, on leaving it. */
const visited = new Map<string, State>();
let ownControls = false;
let urlTimer: number | undefined;

function open(state: State): void {
  ownControls = state.some(([name]) => name === 'controls');
  applyState(figure, ownControls ? state : [...state, ['controls', 'all']]);
  refresh();
}

const settings = (): State =>
  stateOf(figure).filter(([name]) => name !== 'steps' && (ownControls || name !== 'controls'));

/** A paused figure is shared as it stands. */
function state(): State {
  const isPaused = ![null, 'false'].includes(figure.getAttribute('paused'));
  return [...new Map([...settings(), ...(isPaused ? Object.entries(figure.bookmark) : [])])];
}

const embedded = (): State =>
  withControls.checked ? [...new Map([...state(), ['controls', 'all']])] : state();

const COPIES: Record<string, () => string> = {
  code: () => byId('code').textContent ?? '',
  embed: () => embedSnippet(embedded()),
  iframe: () =>
    iframeSnippet(embedded(), IFRAME_HEIGHT[withControls.checked ? 'withControls' : 'bare']),
  link: () => linkTo(location.href, state()),
};

const shownButton = (): HTMLButtonElement =>
  sceneButtons.find(({ value }) => value === figure.getAttribute('scene')) ?? sceneButtons[0];

function refresh(): void {
  for (const button of sceneButtons) button.ariaPressed = `${button === shownButton()}`;
  document.documentElement.dataset.theme = figure.getAttribute('theme') ?? 'auto';
  figure.ready.then(() => {
    showCode(byId('code'), figure.code);
    showCode(byId('embed'), COPIES.embed());
  });
}

function writeUrl(): void {
  clearTimeout(urlTimer);
  history.replaceState(null, '', COPIES.link());
}

function changed(): void {
  refresh();
  clearTimeout(urlTimer);
  urlTimer = window.setTimeout(writeUrl, URL_DELAY);
}

function switchTo(button: HTMLButtonElement): void {
  if (button === shownButton()) return;
  const isShared = ([name]: State[number]): boolean => SHARED.includes(name);
  const fresh: State = button === sceneButtons[0] ? [] : [['scene', button.value]];
  writeUrl();
  visited.set(
    shownButton().value,
    settings().filter((setting) => !isShared(setting)),
  );
  open([...(visited.get(button.value) ?? fresh), ...settings().filter(isShared)]);
  history.pushState(null, '', COPIES.link());
}

async function copy(button: HTMLElement): Promise<void> {
  const what = button.dataset.copy as string;
  const text = COPIES[what]();
  try {
    await navigator.clipboard.writeText(text);
    byId('copied').textContent = `Copied the ${what}.`;
    button.animate({ backgroundColor: ['var(--solved)', 'transparent'] }, 500);
  } catch {
    // There is no clipboard over plain HTTP, or without permission.
    prompt(`Copy the ${what}:`, text);
  }
}

figure.addEventListener('leadshot-change', changed);
figure.addEventListener('leadshot-shot', () => {
  // New text would take away a selection that is being made.
  if (!getSelection()?.containsNode(byId('code'), true)) showCode(byId('code'), figure.code);
});
withControls.addEventListener('change', refresh);
for (const button of sceneButtons) button.addEventListener('click', () => switchTo(button));
for (const button of document.querySelectorAll<HTMLElement>('[data-copy]')) {
  button.addEventListener('click', () => copy(button));
}

byId('theme').addEventListener('click', () => {
  const theme = nextTheme(figure.getAttribute('theme'));
  if (theme) figure.setAttribute('theme', theme);
  else figure.removeAttribute('theme');
  rememberTheme(theme);
  changed();
});

// A jump within the page changes no setting, and must not undo one that is yet to reach the URL.
for (const link of document.querySelectorAll('a[href^="#"]'))
  link.addEventListener('click', writeUrl);
addEventListener('popstate', () => {
  clearTimeout(urlTimer);
  open(stateInUrl());
});

open(stateInUrl());
if (figure.hasAttribute('theme')) rememberTheme(figure.getAttribute('theme'));
byId('showcase').append(figure);
