import assert from 'node:assert/strict';
import { asSent, throwItem } from '../../support/minecraft.js';
import { GROUND, walker } from '../../support/prismarine.js';
import { fly } from '../../support/simulator.js';
import { add, distance } from '../../support/vectors.js';

const archer = walker([0, GROUND, 0], { forward: true, ticks: 30 });
/** A server rounds velocities to 1/8000, which is a few thousandths of a block over a flight. */
function assertHits(angles, { time }, target) {
  const arrow = throwItem('bow', {}, archer.asShooter(), angles, time);
  assert.ok(distance(arrow, add(target.feetAfter(time), [0, 0.9, 0])) < 0.005);
}

export default {
  Minecraft() {
    const zombie = walker([25, GROUND, 9], { yaw: 2, forward: true, ticks: 30 });
    const looks = [];
    return {
      bot: {
        version: '1.21.4',
        entity: archer.entity,
        look: (yaw, pitch) => looks.push(asSent({ yaw, pitch })),
      },
      zombie: zombie.asSeen(),
      check: ({ shot }) => assertHits(looks[0], shot, zombie),
    };
  },
  'The launcher': () => ({ check: ({ lob }) => assert.ok(lob.hit) }),
  Entities() {
    const jumper = walker([30, GROUND, 0], { ticks: 5 });
    jumper.keys.jump = true;
    jumper.tick();
    jumper.keys.jump = false;
    return {
      jumper: jumper.asSeen(),
      check: ({ bow, atJumper }) => assertHits(bow.vanilla(atJumper), atJumper, jumper),
    };
  },
  'An arrow that enters water': () => ({
    squid: { position: [10, 60, -4], height: 0.8 },
    check({ atSquid: { hit, origin, velocity, time }, tick }) {
      assert.ok(
        hit && distance(fly({ dt: 1, step: tick }, origin, velocity, time), [10, 60.4, -4]) < 0.3,
      );
      assert.ok(
        distance(
          fly(
            { dt: 1, gravity: [0, -0.05], keep: 0.99, order: 'move-drag-gravity' },
            origin,
            velocity,
            time,
          ),
          [10, 60.4, -4],
        ) > 0.3,
      );
    },
  }),
};
