// Flights and targets stay in the picture, and the cast stays large enough to see.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { useSite } from './support/pages.js';
import { seededSettings, settingsOf } from './support/sliders.js';

const site = useSite(writeDemo);
const SWEEP = Number(process.env.SWEEP ?? 1);
const WINDOW = { viewport: { width: 480, height: 400 } };

/**
 * Plays a new figure in bouts. After each, it notes the shots, and reads off the canvas the part of the
 * world that is drawn, the place of the target, and how many pixels the largest head is wide.
 */
const watch = (page, attributes, bouts, steps) =>
  page.evaluate(
    async ([given, count, stride]) => {
      const figure = document.createElement('leadshot-figure');
      for (const [name, value] of Object.entries({ ...given, paused: '', layers: 'none' }))
        figure.setAttribute(name, value);
      document.body.replaceChildren(figure);
      await figure.ready;
      const canvas = figure.shadowRoot.querySelector('canvas');
      const context = canvas.getContext('2d');
      const { fillRect } = context;
      let seen;
      context.fillRect = (x, y, width, height) => {
        const { a, e, f } = context.getTransform();
        // The sky is drawn first.
        seen.view ??= { left: -e / a, right: (canvas.width - e) / a, top: f / a };
        if (width === 0.52 && height === 0.5) seen.head = Math.max(seen.head, Math.abs(a) * width);
        fillRect.call(context, x, y, width, height);
      };
      figure.addEventListener('leadshot-shot', ({ detail }) => seen.shots.push(detail.shot));
      const all = [];
      while (all.length < count) {
        seen = { shots: [], head: 0 };
        figure.step(stride);
        while (!seen.view) await new Promise(requestAnimationFrame);
        const { left, right, top } = seen.view;
        const handle = figure.shadowRoot.querySelector('[title=Target]');
        const scale = (right - left) / canvas.clientWidth;
        const target = handle && {
          x: left + handle.offsetLeft * scale,
          y: top - handle.offsetTop * scale,
        };
        all.push({ ...seen, target });
      }
      return all;
    },
    [attributes, bouts, steps],
  );

/** The archer's step, up to the hit or the ground. */
function flightOf({ origin, velocity, hit, time }, { drag = 0.2, wind = -3 }) {
  const keep = Math.exp(-drag / 60);
  const points = [origin];
  let { x, y } = velocity;
  while (points.at(-1).y > 0 && (!hit || points.length < 60 * time)) {
    [x, y] = [Number(wind) + (x - wind) * keep, (y - 9.81 / 60) * keep];
    points.push({ x: points.at(-1).x + x / 60, y: points.at(-1).y + y / 60 });
  }
  return points;
}

const holds = ({ left, right, top }, { x, y }, room = 0) =>
  x > left + room && x < right - room && y < top - room;

test("the archer's target and hits stay in the picture, and no flight takes 20 s", async () => {
  const page = await site.open('embed.html?paused', WINDOW);
  const links = [
    'rule=ground-speed&ground-speed=10',
    'rule=pitch&pitch=85&wind=-4',
    'speed=45&arc=high&drag=0',
    'target=circling&position=42.5,8',
    'target=circling&position=1.5,20&velocity=-3,0',
    'target=jumping&position=31,20',
  ];
  const faults = new Set();
  for (const settings of [...links.map(settingsOf), ...seededSettings('archer', SWEEP * 24)]) {
    const complain = (isWrong, what) =>
      isWrong && faults.add(`${what}: ${new URLSearchParams(settings)}`);
    for (const { view, shots, target } of await watch(page, settings, 4, 130)) {
      complain(!holds(view, target, 1.05), 'the target leaves');
      for (const shot of shots) {
        const flight = flightOf(shot, settings);
        complain(shot.hit && !flight.every((point) => holds(view, point)), 'a hit leaves');
        complain(flight.length > 20 * 60, 'a flight is too long');
      }
    }
  }
  expect([...faults]).toEqual([]);
});

test("the engine's highest lob stays in the picture", async () => {
  const page = await site.open('embed.html?paused', WINDOW);
  const settings = settingsOf('scene=engine&arc=high&ball-speed=40&friction-air=0');
  const [{ view, shots }] = await watch(page, settings, 1, 30);
  // Matter's gravity is 1000 px/s², and a unit of the picture is 20 px.
  expect(view.top).toBeGreaterThan((60 * shots[0].velocity.y) ** 2 / 2000 / 20);
});

test("Minecraft's players are never drawn at under half their usual size", async () => {
  const page = await site.open('embed.html?paused', WINDOW);
  const headIn = async (settings) => (await watch(page, settings, 1, 20))[0].head;
  const usual = await headIn({ scene: 'minecraft' });
  expect(usual).toBeGreaterThan(5);
  for (const settings of [
    settingsOf('scene=minecraft&arc=high'),
    ...seededSettings('minecraft', SWEEP * 12),
  ])
    expect([settings, (await headIn(settings)) >= usual / 2]).toEqual([settings, true]);
});
