/**
 * @typedef {import('leadshot').Vec3} Point
 * @typedef {object} World What this uses of mineflayer's world.
 * @property {(from: Point, direction: Point, range: number) => unknown} raycast
 */

/**
 * A `blocked` for the blocks that a bot knows. The world's own ray has the true shapes of slabs and
 * fences, and sees each change at once. A Level would have to be made anew as the players move.
 * @param {{ world: World, entity: { position: object } }} bot
 */
export function wallsOf(bot) {
  /** @type {(a: Point, b: Point) => boolean} */
  return (a, b) => {
    // The ray needs vectors of mineflayer's own class.
    const Vec3 = /** @type {new (...parts: number[]) => Point} */ (bot.entity.position.constructor);
    const [x, y, z] = [b.x - a.x, b.y - a.y, b.z - a.z];
    const way = Math.hypot(x, y, z);
    const direction = new Vec3(x / way, y / way, z / way);
    return way > 0 && Boolean(bot.world.raycast(new Vec3(a.x, a.y, a.z), direction, way));
  };
}
