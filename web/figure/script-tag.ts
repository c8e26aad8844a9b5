// The bundle for a script tag. It looks for Matter beside itself, if the page has none.
import './index.js';
import { isMatter, useMatter } from './scenes/engine/source.js';

const MATTER_FILE = 'matter.min.js';
const page = globalThis as {
  Matter?: unknown;
  define?: { amd?: unknown };
  trustedTypes?: {
    createPolicy(name: string, rules: object): { createScriptURL(url: string): string };
  };
};
const own = globalThis.document?.currentScript as HTMLScriptElement | null;
/** A module has no script element, and only a stack trace knows where it came from. */
const here = own?.src || new Error().stack?.match(/(?:https?|file):\/\/\S+?(?=:\d+:\d+)/)?.[0];
let fetched: Promise<unknown> | undefined;
let trusted: string | undefined;

/** Matter would hand itself to RequireJS, which did not ask for it. Returns how to undo this. */
function hideAmdFrom(script: HTMLScriptElement): () => void {
  const { define } = page;
  const usual = define && Object.getOwnPropertyDescriptor(define, 'amd');
  if (!usual?.configurable) return () => {};
  const get = (): unknown => (document.currentScript === script ? undefined : usual.value);
  Object.defineProperty(define, 'amd', { get, configurable: true });
  return () => Object.defineProperty(define, 'amd', usual);
}

function setSource(script: HTMLScriptElement, url: string): void {
  try {
    trusted ??= page.trustedTypes
      ?.createPolicy('leadshot', { createScriptURL: () => url })
      .createScriptURL(url);
  } catch {
    // The page's default policy may still allow it.
  }
  script.src = trusted ?? url;
}

async function fetchMatter(): Promise<unknown> {
  const url = new URL(MATTER_FILE, here || document.baseURI).href;
  const script = document.createElement('script');
  script.nonce = own?.nonce || document.querySelector<HTMLElement>('script[nonce]')?.nonce || '';
  const restoreAmd = hideAmdFrom(script);
  try {
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = reject;
      setSource(script, url);
      document.head.append(script);
    });
    return page.Matter;
  } catch (cause) {
    fetched = undefined;
    script.remove();
    const remedy =
      cause instanceof Event
        ? `put ${MATTER_FILE} beside the figure's script, and allow it in any script-src`
        : "allow the Trusted Types policy 'leadshot'";
    throw new Error(
      `The engine scene needs Matter, and could not load ${url}. Load it yourself, or ${remedy}.`,
    );
  } finally {
    restoreAmd();
  }
}

useMatter(() => {
  if (isMatter(page.Matter)) return page.Matter;
  fetched ??= fetchMatter();
  return fetched;
});
