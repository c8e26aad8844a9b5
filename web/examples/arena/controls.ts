// Turns keys, mouse and fingers into orders.
import { Vector3 } from 'three';
import type { Orders } from './game.js';
import type { View } from './view.js';

const [LEFT, RIGHT] = [new Vector3(-1, 0, 0), new Vector3(1, 0, 0)];
const [AWAY, NEAR] = [new Vector3(0, 0, -1), new Vector3(0, 0, 1)];
/** By `code`, which is the place of a key on any layout. */
const KEYS: Record<string, Vector3 | undefined> = {
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
  ArrowUp: AWAY,
  ArrowDown: NEAR,
  KeyA: LEFT,
  KeyD: RIGHT,
  KeyW: AWAY,
  KeyS: NEAR,
};

/** An on-screen stick. Returns its tilt, which it keeps up to date. */
function watchStick(stick: HTMLElement, onUse: () => void): Vector3 {
  const tilt = new Vector3();
  function tiltTo(x: number, z: number): void {
    tilt.set(x, 0, z).clampLength(0, 1);
    stick.style.setProperty('--x', `${tilt.x}`);
    stick.style.setProperty('--y', `${tilt.z}`);
  }
  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!stick.hasPointerCapture(pointerId)) return;
    const { left, top, width } = stick.getBoundingClientRect();
    // The knob is half as wide as the stick, so it reaches the rim after a quarter of the width.
    tiltTo((clientX - left - width / 2) / (width / 4), (clientY - top - width / 2) / (width / 4));
  }
  stick.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    stick.setPointerCapture(event.pointerId);
    onUse();
    follow(event);
  });
  stick.addEventListener('pointermove', follow);
  stick.addEventListener('lostpointercapture', () => tiltTo(0, 0));
  return tilt;
}

/** Returns the function that reads the orders for a frame. `onUse` hears that the reader plays. */
export function makeControls(field: HTMLElement, view: View, onUse: () => void): () => Orders {
  const canvas = field.querySelector('canvas') as HTMLCanvasElement;
  const tilt = watchStick(field.querySelector('#stick') as HTMLElement, onUse);
  const held = new Set<string>();
  /** The mouse that hovers, or the finger that drags. */
  let pointer: PointerEvent | undefined;
  let thrown: { spot?: Vector3 } | undefined;

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointer = event;
  });
  canvas.addEventListener('pointermove', (event) => {
    pointer = event;
  });
  // A swipe that scrolls the page ends with no `pointerup`, so it does not take the game over.
  canvas.addEventListener('pointerup', (event) => {
    const spot = canvas.hasPointerCapture(event.pointerId) && view.pointAt(event);
    if (!spot) return;
    onUse();
    thrown = { spot };
  });
  canvas.addEventListener('pointerleave', () => {
    pointer = undefined;
  });

  const spotNow = (): Vector3 | undefined => pointer && view.pointAt(pointer);
  field.addEventListener('keydown', (event) => {
    const { code, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || !(KEYS[code] || code === 'Space')) return;
    event.preventDefault();
    onUse();
    if (code === 'Space') thrown = { spot: spotNow() };
    else held.add(code);
  });
  field.addEventListener('keyup', ({ code }) => held.delete(code));
  field.addEventListener('blur', () => held.clear());

  return () => {
    const heading = tilt.clone();
    for (const code of held) heading.add(KEYS[code] as Vector3);
    const orders = { heading, spot: thrown ? thrown.spot : spotNow(), throws: Boolean(thrown) };
    thrown = undefined;
    return orders;
  };
}
