import assert from 'node:assert/strict';
import { flyAmong } from '../../support/bounces.js';
import { distance } from '../../support/vectors.js';

const thrown = [];
const flown = ({ physics }, shot) =>
  flyAmong({ dt: 1 / 60 }, physics.collisions, shot.origin, shot.velocity, shot.time);

export default {
  'Moving the projectile in your game': () => ({
    check({ placeGrenade }) {
      const grenade = { position: {} };
      assert.deepEqual([placeGrenade(grenade, 0.5), placeGrenade(grenade, 2)], [true, false]);
      assert.ok(distance(grenade.position, [9, 0.1]) < 1e-4);
    },
  }),
  'A search over several frames': () => ({
    throwGrenade: (shot) => thrown.push(shot),
    check(scope) {
      for (let frame = 0; frame < 29; frame++) scope.onFrame();
      assert.equal(thrown.length, 0);
      scope.onFrame();
      assert.equal(thrown.length, 1);
      assert.ok(distance(flown(scope, thrown[0]).position, [7, 0.1]) <= 0.5);
    },
  }),
  'Your own rules for a hit': () => ({
    check(scope) {
      const { position, contacts } = flown(scope, scope.offTheWall);
      assert.ok(contacts[0].surface === 1 && distance(position, [9, 1]) < 1e-4);
    },
  }),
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
