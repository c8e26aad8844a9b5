// Lets the player choose a tile and build on it, by mouse, finger or keys.
import { type Point, SIZE, TILE, tileAt } from './map.js';
import { byId } from './panel.js';

const MOVES: Record<string, number[] | undefined> = {
  ArrowLeft: [-TILE, 0],
  ArrowRight: [TILE, 0],
  ArrowUp: [0, -TILE],
  ArrowDown: [0, TILE],
};
const MIDDLE = tileAt({ x: SIZE.x / 2, y: SIZE.y / 2 });

export interface Cursor {
  tile?: Point;
}

function tileUnder({ clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = byId('game').getBoundingClientRect();
  const scale = SIZE.x / width;
  return tileAt({ x: (clientX - left) * scale, y: (clientY - top) * scale });
}

/**
 * The page's own events leave scrolling to the browser, and tell a tap from a swipe. Each call
 * replaces the last game's handlers.
 */
export function makeControls(build: (tile: Point) => void): Cursor {
  const cursor: Cursor = {};
  const game = byId('game');
  game.onpointermove = (event) => {
    if (event.pointerType === 'mouse') cursor.tile = tileUnder(event);
  };
  game.onclick = (event) => {
    cursor.tile = tileUnder(event);
    build(cursor.tile);
  };
  game.onkeydown = (event) => {
    const move = MOVES[event.key];
    const builds = event.key === 'Enter' || event.key === ' ';
    if (event.altKey || event.ctrlKey || event.metaKey || !(move || builds)) return;
    event.preventDefault();
    const { tile } = cursor;
    if (!tile) cursor.tile = MIDDLE;
    else if (move) cursor.tile = tileAt({ x: tile.x + move[0], y: tile.y + move[1] });
    else build(tile);
  };
  return cursor;
}
