// Every attribute of the figure, which is also a URL parameter. Links leave out what is at its
// default, so a name, a default or a limit that is changed here breaks links that people hold.
import type { Box } from '../geometry.js';
import { choice, type Field, flag, list, orAuto, point, quantity, whole } from './fields.js';
import { gameRecord } from './game-record.js';

/** Where the things that can be dragged may be. */
export const LIMITS = {
  from: { left: 1.5, right: 42.5, bottom: 2.1, top: 19 },
  position: { left: 1.5, right: 42.5, bottom: 1.9, top: 20 },
  velocity: { left: -10, right: 10, bottom: -10, top: 10 },
  wall: { left: 1, right: 43, bottom: 0, top: 20 },
  blocks: { left: 2, right: 38, bottom: 0, top: 16 },
  tower: { left: 260, right: 780, bottom: 0, top: 340 },
  arena: { left: 2, right: 42, bottom: 2, top: 22.5 },
  goal: { left: 2, right: 42, bottom: 6, top: 18.5 },
  throw: { left: -24, right: 24, bottom: -24, top: 26 },
} satisfies Record<string, Box>;

export const MOST_BOUNCES = 4;

const LAYERS = {
  arcs: 'Arcs',
  lead: 'Lead point',
  reach: 'Reach',
  textbook: 'Textbook',
  grid: 'Grid',
  shots: 'Shots',
  score: 'Score',
  caption: 'Caption',
};
export type Layer = keyof typeof LAYERS;

const ADJUSTABLE = {
  target: choice('Target', 'walking', {
    still: 'Still',
    walking: 'Walking',
    jumping: 'Jumping',
    circling: 'Circling',
    pointer: 'Follows the pointer',
  }),
  rule: choice('Launch rule', 'speed', {
    speed: 'Fixed speed',
    min: 'Least speed',
    time: 'Fixed flight time',
    apex: 'Fixed apex',
    pitch: 'Fixed pitch',
    'ground-speed': 'Fixed ground speed',
  }),
  speed: quantity('Speed', 22, [1, 200], { min: 8, max: 45, step: 0.5, unit: ' m/s' }),
  time: quantity('Flight time', 2, [0.1, 10], { min: 0.5, max: 4, step: 0.1, unit: ' s' }),
  apex: quantity('Apex', 9, [0.1, 100], { min: 1, max: 17, step: 0.5, unit: ' m' }),
  pitch: quantity('Pitch', 50, [-89, 89], { min: 0, max: 85, unit: '°' }),
  'ground-speed': quantity('Ground speed', 16, [1, 200], { min: 6, max: 40, unit: ' m/s' }),
  projectile: choice('Projectile', 'arrow', { arrow: 'Arrow', grenade: 'Grenade' }),
  arc: choice('Arc', 'low', { low: 'Low', high: 'High' }),
  drag: quantity('Drag', 0.2, [0, 5], { max: 1, step: 0.01, unit: ' /s' }),
  wind: quantity('Wind', -3, [-50, 50], { min: -15, max: 15, step: 0.5, unit: ' m/s' }),

  item: choice('Item', 'bow', {
    bow: 'Bow',
    crossbow: 'Crossbow',
    skeleton_arrow: 'Skeleton arrow',
    trident: 'Trident',
    snowball: 'Snowball',
    egg: 'Egg',
    ender_pearl: 'Ender pearl',
    splash_potion: 'Splash potion',
    lingering_potion: 'Lingering potion',
    experience_bottle: 'Experience bottle',
    llama_spit: 'Llama spit',
    wind_charge: 'Wind charge',
  }),
  version: {
    ...choice<string>('Version', '1.21.4', {
      '1.8.9': '1.8.9',
      '1.20.4': '1.20.4',
      '1.21.1': '1.21.1',
      '1.21.4': '1.21.4',
      '26.2': '26.2',
    }),
    expects: 'a version such as 1.21.4',
    parse: (text: string) => (/^\d{1,3}(\.\d{1,3}){1,2}$/.test(text) ? text : undefined),
  },
  walk: quantity('Target speed', -0.2, [-0.3, 0.3], { step: 0.01, unit: ' blocks/tick' }),
  bearing: quantity('Bearing from north', 60, [0, 360], { unit: '°' }),
  method: choice('Compare', 'newton', {
    none: 'None',
    newton: 'Newton on pitch',
    lead: 'Iterated lead',
  }),
  iteration: {
    ...whole(quantity('Iteration', 1, [1, 99], {})),
    control: { kind: 'stepper', label: 'Iteration' },
  },

  'ball-speed': quantity('Speed', 19, [5, 40], { step: 0.5, unit: ' px per 1/60 s' }),
  'friction-air': quantity('frictionAir', 0.01, [0, 0.05], { max: 0.03, step: 0.001 }),
  rate: whole(quantity('Steps a second', 60, [60, 240], { step: 6, unit: ' Hz' })),

  turrets: whole(quantity('Turrets', 2000, [1, 10_000], { stride: 100 })),
  targeting: choice('Targets', 'assigned', {
    assigned: 'Assigned (aimMany)',
    pick: 'Chosen (pick)',
  }),
  creeps: whole(quantity('Creeps', 14, [1, 60], {})),
  'creep-speed': quantity('Creep speed', 3, [0, 8], { step: 0.5, unit: ' m/s' }),

  pull: quantity('Pull of the planet', 400, [0, 1500], { step: 50, unit: ' m³/s²' }),
  bounces: whole(quantity('Most bounces', 3, [0, MOST_BOUNCES], {})),

  skill: quantity("Opponent's skill", 0.7, [0, 1], { step: 0.05 }),
  fuse: quantity('Fuse', 2.8, [2, 4], { step: 0.1, unit: ' s' }),

  layers: {
    ...list('all', Object.keys(LAYERS) as Layer[]),
    control: { kind: 'switches', label: 'Show', options: LAYERS },
  },
} satisfies Record<string, Field<unknown>>;

/** The settings that have a control. */
export type Adjustable = keyof typeof ADJUSTABLE;

export const FIELDS = {
  scene: choice('Scene', 'archer', {
    archer: 'Archer',
    minecraft: 'Minecraft',
    engine: 'Real engine',
    swarm: 'Swarm',
    trick: 'Trick shots',
    duel: 'Duel',
  }),
  ...ADJUSTABLE,
  from: point('4,4.5', LIMITS.from),
  position: point('31,1.9', LIMITS.position),
  velocity: point('3,0', LIMITS.velocity),
  wall: point('16,3.5', LIMITS.wall),
  blocks: orAuto(point('auto', LIMITS.blocks)),
  tower: point('700,160', LIMITS.tower),
  cannon: point('4,9', LIMITS.arena),
  goal: point('39,12', LIMITS.goal),
  'wall-a': point('29,17', LIMITS.arena),
  'wall-b': point('17,5', LIMITS.arena),
  bumper: point('19,20', LIMITS.arena),
  planet: point('22,11', LIMITS.arena),
  throw: point('12,18', LIMITS.throw),
  game: orAuto(gameRecord('auto', LIMITS.throw)),
  steps: whole(quantity('Steps', 0, [0, 100_000_000], {})),
  controls: list('playback handles', [
    'playback',
    'handles',
    ...(Object.keys(ADJUSTABLE) as Adjustable[]),
  ]),
  theme: choice('Theme', 'auto', { auto: 'Auto', light: 'Light', dark: 'Dark' }),
  paused: flag,
  slow: flag,
};

export type Name = keyof typeof FIELDS;
export const NAMES = Object.keys(FIELDS) as Name[];

/** A change to one of these leaves shots and scores alone. */
export const PRESENTATION: readonly Name[] = ['paused', 'slow', 'theme', 'controls', 'layers'];
/** These say where a scene opens, so a change to one opens it anew. */
export const OPENING: readonly Name[] = ['steps', 'game'];
/** Every scene reads these. */
export const COMMON: readonly Name[] = [...PRESENTATION, 'scene', 'steps'];

export type Settings = {
  readonly [Key in Name]: NonNullable<ReturnType<(typeof FIELDS)[Key]['parse']>>;
};
