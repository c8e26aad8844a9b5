import assert from 'node:assert/strict';
import { fly } from '../../support/simulator.js';
import { distance } from '../../support/vectors.js';

export default {
  '*': () => ({
    check({ shot: { velocity, time } }) {
      assert.ok(distance(fly({ dt: 1 / 60 }, [0, 1.5], velocity, time), [40, 1, 3 * time]) < 1e-9);
    },
  }),
};
