// Lets the reader choose a spot on the island, by mouse, finger or keys.
import { Vector3 } from 'three';
import { RADIUS, type View } from './view.js';

/** In metres. Any nearer to the edge, a shell could slip past it. */
const RIM = RADIUS.island - 1;
const FIRST_SPOT = new Vector3(0, 0, 8);
const KEYS: Record<string, Vector3 | undefined> = {
  ArrowLeft: new Vector3(-1, 0, 0),
  ArrowRight: new Vector3(1, 0, 0),
  ArrowUp: new Vector3(0, 0, -1),
  ArrowDown: new Vector3(0, 0, 1),
};
/** How many pixels a finger moves sideways before that is a drag. */
const SLOP = 8;

export interface Controls {
  /** Where a shell's centre should land, or nothing to follow the drone. */
  spot?: Vector3;
}

export function makeControls(game: HTMLElement, view: View): Controls {
  const controls: Controls = {};
  let press: PointerEvent | undefined;
  let dragging = false;

  function choose(point: Vector3): void {
    controls.spot = point.clone().setY(0).clampLength(0, RIM).setY(RADIUS.shell);
  }
  function chooseUnder({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = game.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    const ground = view.groundAt(2 * x - 1, 1 - 2 * y);
    if (ground && ground.length() <= RADIUS.island) choose(ground);
  }
  function followDrone(): void {
    controls.spot = undefined;
  }

  game.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    press = event;
    game.setPointerCapture(event.pointerId);
    // A finger may be about to scroll the page.
    dragging = event.pointerType === 'mouse';
    if (dragging) chooseUnder(event);
  });
  game.addEventListener('pointermove', (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    dragging ||= Math.abs(across) > Math.max(SLOP, Math.abs(down));
    if (dragging) chooseUnder(event);
  });
  game.addEventListener('pointerup', (event) => {
    if (event.pointerId === press?.pointerId) chooseUnder(event);
  });
  game.addEventListener('lostpointercapture', () => {
    press = undefined;
  });
  game.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') followDrone();
    const move = KEYS[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(move.clone().add(controls.spot ?? FIRST_SPOT));
  });
  document.getElementById('follow')?.addEventListener('click', followDrone);
  return controls;
}
