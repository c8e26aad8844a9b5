import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

function gameAt(dt) {
  let ball;
  return {
    launch(velocity) {
      ball = { position: { x: 0, y: 1, z: 0 }, velocity: { ...velocity } };
      return ball;
    },
    step() {
      ball.velocity.y -= 9.81 * dt;
      for (const axis of 'xyz') ball.position[axis] += ball.velocity[axis] * dt;
    },
  };
}

export default {
  'Check the flight with explain': () => ({
    game: gameAt(1 / 50),
    check({ message, mended }) {
      assert.ok(readFileSync('docs/explain.md', 'utf8').includes(`// ${message}\n`), message);
      assert.ok(Math.abs(mended.dt - 1 / 50) < 1e-9);
    },
  }),
};
