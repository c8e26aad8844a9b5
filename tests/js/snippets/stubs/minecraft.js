import assert from 'node:assert/strict';
import { asSent, throwItem } from '../../support/minecraft.js';
import { mob } from '../../support/mobs.js';
import { GROUND, walker } from '../../support/prismarine.js';
import { add, addScaled, distance, toList } from '../../support/vectors.js';

const archer = walker([0, GROUND, 0], { forward: true, ticks: 30 });
const listeners = [];
const middleAfter = (player, { time }) => add(player.feetAfter(time), [0, 0.9, 0]);
/** A server rounds velocities to 1/8000, which is a few thousandths of a block over a flight. */
function assertHits(angles, { time }, middle) {
  const arrow = throwItem('bow', {}, archer.asShooter(), angles, time);
  assert.ok(distance(arrow, middle) < 0.005);
}

export default {
  Minecraft() {
    const zombie = mob('zombie', [25, GROUND, 9], { speed: 0.23, heading: [0.6, 0, 0.8] });
    const looks = [];
    return {
      bot: {
        version: '1.21.11',
        entity: archer.entity,
        on: (_, listener) => listeners.push(listener),
        look: (yaw, pitch) => looks.push(asSent({ yaw, pitch })),
      },
      zombie: zombie.asSeen('from 1.21.9'),
      check: ({ shot }) => assertHits(looks[0], shot, zombie.future(shot.time)(shot.time)),
    };
  },
  'The launcher': () => ({ check: ({ lob }) => assert.ok(lob.hit) }),
  Entities() {
    const jumper = walker([30, GROUND, 0], { ticks: 5 });
    jumper.keys.jump = true;
    jumper.tick();
    jumper.keys.jump = false;
    const player = walker([20, GROUND, 5], { yaw: 2, forward: true, ticks: 30 });
    return {
      jumper: jumper.asSeen(),
      player: player.entity,
      check({ bow, atJumper, aimAtPlayer }) {
        assertHits(bow.vanilla(atJumper), atJumper, middleAfter(jumper, atJumper));
        for (let tick = 0; tick < 10; tick++) {
          player.tick();
          listeners.at(-1)();
        }
        const shot = aimAtPlayer();
        assertHits(bow.vanilla(shot), shot, middleAfter(player, shot));
      },
    };
  },
  'An arrow that enters water': () => ({
    squid: { name: 'squid', position: [10, 60, -4], height: 0.8 },
    check({ atSquid: { hit, origin, velocity, time } }) {
      // As the game did it through 1.21.1: each tick first notes whether it starts in water.
      let [position, motion] = [toList(origin), toList(velocity)];
      for (let tick = 0; tick < time; tick++) {
        const keep = Math.fround(position[1] < 63 ? 0.6 : 0.99);
        position = addScaled(position, motion, Math.min(1, time - tick));
        motion = addScaled([0, -0.05, 0], motion, keep);
      }
      assert.ok(hit && distance(position, [10, 60.4, -4]) < 1e-4);
    },
  }),
};
