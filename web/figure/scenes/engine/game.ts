import { continuous, type Launcher, launcher, type Shot } from 'leadshot';
import { matter } from 'leadshot/engines';
import type Matter from 'matter-js';
import type { Aim, Emit } from '../../events.js';
import { minus, nearestToOrigin, type Point } from '../../geometry.js';
import type { Settings } from '../../settings/schema.js';
import { Score } from '../score.js';
import { outcomeCode, vectorCode } from '../words.js';
import { GROUND, MUZZLE, SIZE, Yard } from './yard.js';

/** In seconds, before the shots and after the last one lands. */
const WIND_UP = 0.4;
const REST = 1.7;
/** Matter's default gravity, in pixels and sixtieths of a second. */
const GRAVITY = 1000 / 60 ** 2;

/** Matter looks for contacts only at each step, and its circles have corners. So this is a little short of a touch. */
const RADIUS = SIZE.target + SIZE.ball - 2;

type BallAim = Exclude<Aim, 'reader'>;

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
  aims!: Record<BallAim, { readonly weapon: Launcher; readonly shot: Shot }>;
  balls: Ball[] = [];
  /** Whether the solved ball hits, as a rehearsal in Matter has shown. */
  hits = false;
  /** Since the round began. */
  time = 0;
  readonly #emit: Emit;

  constructor(settings: Settings, emit: Emit) {
    this.#emit = emit;
    this.configure(settings);
  }

  configure(settings: Settings): void {
    const { 'ball-speed': speed, arc, rate } = settings;
    this.settings = settings;
    this.score = new Score(this.#emit);
    this.#beginRound();
    this.home = { ...this.yard.target.position };
    const aimUnder = (physics: Launcher['physics']) => {
      const weapon = launcher({ physics, speed, arc });
      const blocked = (a: Point, b: Point): boolean => this.yard.blocks(a, b);
      return { weapon, shot: weapon.aim(MUZZLE, this.home, { blocked, radius: RADIUS }) };
    };
    const { gravity } = this.yard.engine;
    this.aims = {
      solved: aimUnder(matter({ gravity, dt: 1000 / rate, damping: settings['friction-air'] })),
      textbook: aimUnder(continuous({ gravity: [0, GRAVITY] })),
    };
    this.hits = this.#rehearse();
  }

  /** The least speed at which the solver finds the target's middle, if the cannon has it. */
  speedNeeded(): number | undefined {
    const { physics } = this.aims.solved.weapon;
    const least = launcher({ physics, speed: 'min', maxSpeed: 40 }).aim(MUZZLE, this.home);
    return least.hit ? least.speed : undefined;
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

  #rehearse(): boolean {
    const { rate } = this.settings;
    const yard = new Yard(this.settings);
    for (let time = 0; time < WIND_UP; time += 1 / rate) yard.update(1000 / rate);
    const ball = yard.launch(this.aims.solved.shot.velocity, false);
    do yard.update(1000 / rate);
    while (yard.touching(ball).length === 0 && ball.position.y < GROUND);
    return yard.touching(ball).includes(yard.target);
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
