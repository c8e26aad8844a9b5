import { PALETTE, THEMED } from '../draw/palette.js';

function colourRules(): string {
  const rules = Object.entries(PALETTE).map(([name, [light, dark]]) => {
    const usual = `light-dark(${light}, ${dark})`;
    return `--${name}: ${name in THEMED ? `var(--leadshot-${name}, ${usual})` : usual};`;
  });
  return rules.join('');
}

const RULES = `
:host {
  display: block; color-scheme: light dark; min-inline-size: 0;
  inline-size: -moz-available; inline-size: -webkit-fill-available; inline-size: stretch;
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
p { margin: 0; }

/* Where the host shrinks to fit, this asks for 720 px and makes do with less. It also stops what would be inherited. */
.fit {
  all: initial; color-scheme: inherit; visibility: inherit; pointer-events: inherit;
  display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); block-size: 100%;
}
.fit > div { container-type: inline-size; contain-intrinsic-inline-size: 720px; }

.frame {
  --tint: color-mix(in srgb, var(--solved) 9%, var(--background));
  position: relative; display: grid; grid-template: 1fr auto auto / minmax(0, 1fr); block-size: 100%; overflow: hidden auto;
  border: 1px solid var(--border); border-radius: var(--leadshot-radius, 14px);
  background: var(--background); color: var(--text);
  font: 14px/1.4 var(--leadshot-font, Inter, system-ui, sans-serif);
  font-variant-numeric: tabular-nums; text-align: start; direction: ltr;
}
.frame[data-theme=light] { color-scheme: light; }
.frame[data-theme=dark] { color-scheme: dark; }

.stage, .bar { grid-column: 1; }
.stage { position: relative; overflow: hidden; min-block-size: 120px; }
.stage::before { content: ''; display: block; aspect-ratio: var(--leadshot-aspect-ratio, 16 / 9); max-block-size: var(--leadshot-max-picture-height, none); }
.follows { touch-action: none; }
canvas, .handles { position: absolute; inset: 0; inline-size: 100%; block-size: 100%; }
.swatches { position: absolute; }
.swatches i { transition: color 1ms; forced-color-adjust: none; }

.readouts {
  position: absolute; inset: 12px 12px auto; display: flex; flex-wrap: wrap; gap: 6px;
  font-size: 13px; pointer-events: none;
}
.readouts p {
  padding: 5px 11px; border-radius: 99px; background: var(--background);
  box-shadow: 0 0 0 1px var(--border), 0 1px 4px #0002;
}
.readouts b { font-weight: 650; margin-inline-end: 2px; }
.problems {
  position: absolute; inset: 48px 12px auto; max-block-size: 70%; overflow: hidden; padding: 8px 12px;
  border: 1px solid var(--target); border-radius: 8px; background: var(--background);
  white-space: pre-line; overflow-wrap: anywhere; pointer-events: none;
}
.problems:empty, .loading:empty { display: none; }
.loading { position: absolute; inset: 0; display: grid; place-items: center; background: var(--tint); color: var(--muted); }
/* In the picture's sky, below the score, since tags line the ground. */
.hint {
  display: none; position: absolute; grid-area: 1 / 1 / 2 / 2; inset: 46px 12px auto auto; padding: 2px 10px; border-radius: 99px; box-shadow: 0 0 0 1px var(--border);
  background: var(--background); color: var(--muted); font-size: 12px; pointer-events: none;
}
.frame:has(.untouched .handle) .hint { display: block; }

button, select { font: inherit; color: inherit; cursor: pointer; }
:focus-visible, .chip:has(:focus-visible) { outline: 2px solid var(--solved); outline-offset: 2px; }
.handle {
  position: absolute; display: grid; place-items: center; inline-size: max(44px, 8%); aspect-ratio: 1;
  padding: 0; border: 1.5px dashed transparent; border-radius: 50%; background: none;
  z-index: 1; translate: -50% -50%; cursor: grab; touch-action: none; -webkit-tap-highlight-color: transparent;
}
.stage:hover .handle:not(.knob) { border-color: color-mix(in srgb, var(--text) 30%, transparent); }
.stage .untouched .handle:not(.knob) { border-color: color-mix(in srgb, var(--text) 55%, transparent); }
.meant { z-index: 2; }
.handle:hover { background: color-mix(in srgb, var(--background) 25%, transparent); }
.handle:active { cursor: grabbing; }
.body { position: absolute; min-inline-size: 28px; min-block-size: 28px; translate: -50% -50%; cursor: grab; touch-action: none; }
@media (any-pointer: coarse) {
  .handle:not(.knob) { border-color: color-mix(in srgb, var(--text) 55%, transparent); }
}
.knob { inline-size: clamp(28px, 4.5%, 44px); }
.knob::after {
  content: ''; inline-size: clamp(8px, 1.1cqi, 12px); aspect-ratio: 1; box-sizing: border-box;
  border: 2px solid var(--text); border-radius: 50%; background: var(--background);
}

.bar {
  display: flex; align-items: center; gap: 8px 14px; padding: 10px 14px 10px 12px;
  border-block-start: 1px solid var(--border);
}
.caption { flex: 1; display: flex; align-items: center; min-block-size: 2.8em; color: var(--muted); }
.playback { display: flex; gap: 6px; }
.playback button, .stepper button, select {
  block-size: 34px; padding: 0 10px; border: 1px solid var(--border); border-radius: 9px;
  background: var(--background);
}
.playback button:hover, .stepper button:hover { background: var(--tint); }
.playback [aria-pressed=true] { border-color: var(--solved); background: var(--tint); color: var(--solved); }
.icon { display: grid; place-items: center; inline-size: 34px; }
.icon::before {
  content: ''; inline-size: 12px; block-size: 12px; background: currentColor; forced-color-adjust: preserve-parent-color;
}
.pause::before { clip-path: path('M1 0h3.5v12H1zM7.5 0H11v12H7.5z'); }
.play::before { clip-path: path('M2 0l10 6l-10 6z'); }
.step::before { clip-path: path('M0 0l8.5 6L0 12zM9.5 0H12v12H9.5z'); }
.back::before { clip-path: path('M9 1L2 6l7 5z'); }
.forward::before { clip-path: path('M3 1l7 5l-7 5z'); }

.panel {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
  align-content: start; align-items: center; gap: 14px 28px; padding: 16px 18px;
  border-block-start: 1px solid var(--border);
}
.control { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 2px 4px; }
.control > :first-child { font-weight: 550; white-space: nowrap; }
/* A menu is as wide as its longest option, and goes under its label if it must. */
.control select, .stepper { min-inline-size: 168px; max-inline-size: 100%; margin-inline-start: auto; }
.control select { padding-inline: 6px 0; }
.reading { color: var(--muted); }
.stepper { display: flex; justify-content: space-between; align-items: center; }
[type=range] {
  appearance: none; flex: 1 0 100%; min-inline-size: 0; block-size: 24px; margin: 0; cursor: pointer; touch-action: pan-y;
  background: linear-gradient(90deg, var(--solved) var(--filled), var(--border) 0) center / 100% 4px no-repeat;
}
${['-webkit-slider-thumb', '-moz-range-thumb']
  .map(
    (thumb) => `[type=range]::${thumb} {
  appearance: none; box-sizing: border-box; inline-size: 16px; block-size: 16px;
  border: 2px solid var(--solved); border-radius: 50%; background: var(--background);
}`,
  )
  .join('')}
.switches { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 6px; }
.chip {
  display: flex; align-items: center; gap: 6px; padding: 5px 10px 5px 8px; font-size: 13px;
  border: 1px solid var(--border); border-radius: 9px; cursor: pointer;
}
.chip input { margin: 0; accent-color: var(--solved); outline: none; }

@container (width < 520px) {
  .stage::before { aspect-ratio: var(--leadshot-aspect-ratio, 3 / 2); }
  .readouts { inset: 8px 8px auto; gap: 4px; font-size: 11px; }
  .readouts p { padding: 3px 8px; }
  .bar { flex-wrap: wrap; font-size: 13px; }
  .hint { position: static; flex: 1; padding: 0; box-shadow: none; text-align: end; }
  .caption { flex-basis: 100%; }
  .panel { padding-inline: 12px; }
}
@container (width >= 940px) {
  .frame { grid-template-columns: minmax(0, 1fr) auto; }
  .panel {
    grid-area: 1 / 2 / 3; inline-size: 300px; block-size: 0; min-block-size: 100%; overflow-y: auto; padding: 14px; gap: 11px;
    display: flex; flex-direction: column; align-items: stretch;
    border-block-start: 0; border-inline-start: 1px solid var(--border);
  }
  .panel::after { content: attr(data-about) / ''; margin-block-start: auto; color: var(--muted); font-size: 13px; }
}
@media (height < 760px) {
  .panel::after { display: none; }
}`;

/** In a page with no doctype, a height of 100% in a block of no set height is that of the window. */
const QUIRKS_RULES = `
:host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); }
.fit { block-size: auto; }`;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Shared by all figures of a document. Unlike a style element, it passes any Content-Security-Policy. */
export function styleSheet(view: Window & typeof globalThis): CSSStyleSheet {
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    const quirks = view.document.compatMode === 'BackCompat' ? QUIRKS_RULES : '';
    sheet.replaceSync(`.frame { ${colourRules()} } ${RULES} ${quirks}`);
    sheets.set(view.document, sheet);
  }
  return sheet;
}
