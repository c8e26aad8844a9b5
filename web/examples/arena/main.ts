// An arena in three.js, where 20 bots hunt the player. To see how they aim, read in this order:
//
//   world.ts        makes a Level from the meshes that are drawn
//   weapons.ts      describes the rocket and the grenade to leadshot
//   aiming.ts       finds shots that hurt the player and spare the bots, a few flights a frame
//   throwing.ts     solves the player's throw, for the preview
//   projectiles.ts  flies those shots in the game's own loop
import { Vector3 } from 'three';
import { makeAutopilot } from './autopilot.js';
import { makeControls } from './controls.js';
import { Game } from './game.js';
import { recordAiming, showNoWebGL, showNumbers } from './panel.js';
import { makeView, type View } from './view.js';
import { DT } from './world.js';

/** A machine that needs more plays in slow motion, so that a wind-up still has frames to search in. */
const MOST_STEPS_A_FRAME = 6;

const field = document.getElementById('game') as HTMLElement;
const [solutions, plays, paused] = ['solutions', 'autopilot', 'pause'].map(
  (id) => document.getElementById(id) as HTMLInputElement,
);

function play(view: View): void {
  // A feature's WebAssembly is compiled on first use, so do that before the fight.
  new Game().aim({ heading: new Vector3(), throws: false });
  const game = new Game();
  const autopilot = makeAutopilot(game);
  const controls = makeControls(field, view, () => {
    plays.checked = false;
  });
  const clock = { last: 0, owed: 0 };

  function frame(time: number): void {
    const elapsed = Math.min((time - clock.last) / 1000, MOST_STEPS_A_FRAME * DT);
    clock.last = time;
    const wanted = controls();
    if (!paused.checked) {
      const orders = plays.checked ? autopilot() : wanted;
      // The step is fixed, as an exact aim needs, whatever the frame rate.
      for (clock.owed += elapsed; clock.owed >= DT; clock.owed -= DT) game.step(orders);
      const start = performance.now();
      game.aim(orders);
      recordAiming(performance.now() - start);
    }
    view.draw(game, solutions.checked);
    showNumbers(game, time);
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}

const view = makeView(field.querySelector('canvas') as HTMLCanvasElement);
if (view) play(view);
else showNoWebGL();
