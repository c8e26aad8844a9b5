// The demo page: one figure with all its controls, its code, and ways to share it.
import { Address } from './address.js';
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
import { nextTheme, rememberedTheme, rememberTheme } from './theme.js';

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

const isShared = ([name]: State[number]): boolean => SHARED.includes(name);

function noteVisit(): void {
  visited.set(
    shownButton().value,
    settings().filter((setting) => !isShared(setting)),
  );
}

function setTheme(theme: string | null): void {
  if (theme === 'light' || theme === 'dark') figure.setAttribute('theme', theme);
  else figure.removeAttribute('theme');
  refresh();
}

// The theme is the reader's latest choice, and no part of the history.
const address = new Address(state, (arrived) => {
  const theme = figure.getAttribute('theme');
  noteVisit();
  open(arrived);
  setTheme(theme);
});

function changed(): void {
  refresh();
  address.writeSoon();
}

function switchTo(button: HTMLButtonElement): void {
  if (button === shownButton()) return;
  const fresh: State = button === sceneButtons[0] ? [] : [['scene', button.value]];
  address.write();
  noteVisit();
  open([...(visited.get(button.value) ?? fresh), ...settings().filter(isShared)]);
  address.push();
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
  rememberTheme(theme);
  setTheme(theme);
  address.writeSoon();
});

// A link must not leave behind a setting that is yet to reach the URL.
for (const link of document.links) link.addEventListener('click', () => address.write());
addEventListener('pageshow', ({ persisted }) => persisted && setTheme(rememberedTheme()));

open(stateInUrl());
// A link's theme counts when the link is opened. On the way back, the docs may have changed it since.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (figure.hasAttribute('theme') && arrival?.type !== 'back_forward')
  rememberTheme(figure.getAttribute('theme'));
else setTheme(rememberedTheme());
byId('showcase').append(figure);
