import type Matter from 'matter-js';
import { partToHold, zoomToHold } from '../../draw/zoom.js';
import type { Emit } from '../../events.js';
import { minus, nearestToOrigin, type Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import type { Remedy } from '../remedy.js';
import { Score } from '../score.js';
import { outcomeCode, vectorCode } from '../words.js';
import { type Aimed, aimIn, type BallAim, RADIUS, rehearse, remedyFor, WIND_UP } from './aims.js';
import { MUZZLE, onStage, Yard } from './yard.js';

/** Seconds after the last ball lands. */
const REST = 1.7;

export interface Ball {
  readonly aim: BallAim;
  body: Matter.Body;
  /** Up to its first contact. */
  readonly trail: Point[];
  miss: number;
  end?: { readonly time: number; readonly hit: boolean };
}

/** The rules of the engine scene. Matter moves everything, and finds the contacts. */
export class EngineGame {
  settings!: Settings;
  score!: Score;
  yard!: Yard;
  /** Where the target starts each round. */
  home!: Point;
  aims!: Record<BallAim, Aimed>;
  balls: Ball[] = [];
  /** Whether each ball hits, as a rehearsal in Matter has shown. */
  hits!: Record<BallAim, boolean>;
  /** How far the view is zoomed out. */
  zoom = 1;
  /** Since the round began. */
  time = 0;
  #advice: { readonly remedy: Remedy | undefined } | undefined;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.score = new Score(this.#emit);
    this.#beginRound();
    this.home = { ...this.yard.target.position };
    this.aims = {
      solved: aimIn(this.yard, settings, 'solved'),
      textbook: aimIn(this.yard, settings, 'textbook'),
    };
    const [textbook, solved] = rehearse(settings, [
      ['textbook', this.aims.textbook.shot],
      ['solved', this.aims.solved.shot],
    ]);
    this.hits = { solved: solved.hit === true, textbook: textbook.hit === true };
    this.zoom = zoomToHold(
      [solved, textbook].flatMap(({ trail, hit = false }) =>
        partToHold(trail, this.home, hit).map(onStage),
      ),
    );
    this.#advice = undefined;
  }

  /** A change under which the solved ball would hit. */
  get remedy(): Remedy | undefined {
    this.#advice ??= { remedy: remedyFor(this.settings) };
    return this.#advice.remedy;
  }

  step(): void {
    const { rate } = this.settings;
    if (this.balls.length === 0 && this.time >= WIND_UP) this.#fire();
    this.time += 1 / rate;
    this.yard.update(1000 / rate);
    for (const ball of this.balls) if (!ball.end) this.#watch(ball);
    const over = this.balls.every(({ end }) => end && this.time > end.time + REST);
    if (over && this.balls.length > 0) this.#beginRound();
  }

  code(): string {
    const { 'ball-speed': speed, 'friction-air': frictionAir, rate } = this.settings;
    const { weapon, shot } = this.aims.solved;
    // The tower may have forced the other arc, and the code has no tower.
    const [low, high] = (['low', 'high'] as const).map((arc) =>
      weapon.aim(MUZZLE, this.home, { arc }),
    );
    const arc = Math.abs(low.time - shot.time) <= Math.abs(high.time - shot.time) ? 'low' : 'high';
    return `import { launcher } from 'leadshot';
import { matter } from 'leadshot/engines';

// Or matter.from(engine, ball), which reads the settings off live objects.
const physics = matter({ damping: ${frictionAir}, dt: 1000 / ${rate} });
const cannon = launcher({ physics, speed: ${speed}, arc: '${arc}' });

// To clear walls, give aim a blocked option that calls Matter.Query.ray.
const shot = cannon.aim(${vectorCode(MUZZLE)}, ${vectorCode(this.home)}, { radius: ${RADIUS} });
// Then: Matter.Body.setVelocity(ball, shot.velocity);
${outcomeCode(weapon.aim(MUZZLE, this.home, { arc, radius: RADIUS }))}`;
  }

  #beginRound(): void {
    this.yard = new Yard(this.settings);
    this.balls = [];
    this.time = 0;
  }

  #fire(): void {
    const aims: BallAim[] = this.settings.layers.has('textbook')
      ? ['textbook', 'solved']
      : ['solved'];
    this.balls = aims.map((aim) => {
      // The textbook ball must not knock the target out of the other's way.
      const body = this.yard.launch(this.aims[aim].shot.velocity, aim === 'textbook');
      return { aim, body, trail: [MUZZLE], miss: Infinity };
    });
    this.#emit('leadshot-shot', { shot: structuredClone(this.aims.solved.shot) });
  }

  #watch(ball: Ball): void {
    const { body, trail } = ball;
    const { target } = this.yard;
    trail.push({ ...body.position });
    const [before, after] = trail.slice(-2).map((place) => minus(place, target.position));
    ball.miss = Math.min(ball.miss, nearestToOrigin(before, after).distance);
    const contacts = this.yard.touching(body);
    if (contacts.length === 0) return;
    ball.end = { time: this.time, hit: contacts.includes(target) };
    if (body.isSensor) ball.body = this.yard.deflect(body);
    this.score.record(ball.aim, ball.end.hit, ball.miss);
  }
}
