/** Each colour in the light theme and the dark. Pages can set these, as `--leadshot-<name>`. */
export const THEMED = {
  background: ['#ffffff', '#151a2b'],
  text: ['#1b2437', '#e9ecf6'],
  muted: ['#566076', '#a3abc4'],
  border: ['#dfe2e8', '#2b3350'],
  solved: ['#1557d6', '#6fc3ff'],
  textbook: ['#b8430b', '#ffab66'],
  target: ['#e0364a', '#ff5d73'],
  sky: ['#a8d6fa', '#0a1026'],
  horizon: ['#fff6ec', '#574a86'],
  hills: ['#66ab94', '#101a36'],
  ground: ['#2f5d56', '#0b1124'],
} as const;

export const PALETTE = {
  ...THEMED,
  peaks: ['#9db4dc', '#1b2150'],
  grass: ['#67b06f', '#2c6a6a'],
  halo: ['#ffffff38', '#aab6ff10'],
  sun: ['#fffaf0', '#f4ecd2'],
  cloud: ['#ffffffb0', '#8f9ad018'],
  star: ['#ffffff00', '#ffffff'],
  wood: ['#8d5a35', '#a9764f'],
  soil: ['#9a7050', '#5a4452'],
  stone: ['#a9a7ae', '#5d6488'],
  iron: ['#2a3147', '#8d97bd'],
  shade: ['#141a2e', '#04060f'],
  paper: ['#fffaf0', '#fff4e6'],
  skin: ['#f2c29b', '#eab894'],
  gold: ['#f5b82e', '#ffd166'],
  tracer: ['#e8860c', '#ffd166'],
  field: ['#e6efdd', '#0d1429'],
  space: ['#eef1fb', '#0a1026'],
  planet: ['#7a5cd6', '#9b83f0'],
  road: ['#fdf6e3', '#222a4b'],
} as const;

export type Colour = keyof typeof PALETTE;
export type Colours = Record<Colour, string>;
