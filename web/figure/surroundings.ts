import type { Player } from './player.js';

/** Tells a player about its size, its visibility and the reader's wishes. Returns how to stop. */
export function watchSurroundings(player: Player, view: Window & typeof globalThis): () => void {
  const { stage } = player.frame;
  const listeners = new view.AbortController();
  const { signal } = listeners;

  const visibility = new view.IntersectionObserver((entries) => {
    player.setOnScreen(entries[entries.length - 1].isIntersecting, view);
  });
  visibility.observe(stage.root);
  const size = new view.ResizeObserver(([entry]) => {
    stage.deviceSize = entry.devicePixelContentBoxSize?.[0];
    player.drawNow();
  });
  size.observe(stage.root);

  const motion = view.matchMedia('(prefers-reduced-motion: reduce)');
  motion.addEventListener('change', () => player.setReducedMotion(motion.matches), { signal });
  player.setReducedMotion(motion.matches);

  const watchPixelRatio = (): void => {
    player.redraw();
    const ratio = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    ratio.addEventListener('change', watchPixelRatio, { signal, once: true });
  };
  watchPixelRatio();

  return () => {
    visibility.disconnect();
    size.disconnect();
    listeners.abort();
    player.setOnScreen(false, view);
  };
}
