import assert from 'node:assert/strict';
import { flyAmong } from '../../support/bounces.js';
import { distance } from '../../support/vectors.js';

export default {
  'Flights and surfaces': () => ({
    check({ physics, shot, contacts, end }) {
      const { position } = flyAmong(
        { dt: 1 / 60 },
        physics.collisions,
        shot.origin,
        shot.velocity,
        2,
      );
      assert.ok(shot.hit && distance(position, [9, 0.1]) < 1e-4);
      assert.ok(contacts.length > 1 && end === 'rest');
    },
  }),
};
