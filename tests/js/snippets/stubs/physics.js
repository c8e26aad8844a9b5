import assert from 'node:assert/strict';
import { fly } from '../../support/simulator.js';
import { distance } from '../../support/vectors.js';

export default {
  'Your own step': () => ({
    fish: { position: [9, -2, 1], velocity: [0, 0, 1] },
    check({ dt, step, shot: { hit, origin, velocity, time } }) {
      assert.ok(
        hit && distance(fly({ dt, step }, origin, velocity, time), [9, -2, 1 + time]) < 1e-4,
      );
    },
  }),
};
