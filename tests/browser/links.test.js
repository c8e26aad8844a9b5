// Links and tags that people hold must keep their meaning. Add samples here, and never change one.
import { writeDemo } from '../../scripts/lib/site.mjs';
import { configure, hostPage, play } from './support/figures.js';
import { useSite } from './support/pages.js';

const site = useSite(writeDemo);

/** Each setting, at its default. */
const DEFAULTS =
  'scene=archer&target=walking&rule=speed&speed=22&time=2&apex=9&pitch=50&ground-speed=16' +
  '&arc=low&drag=0.2&wind=-3&from=4,4.5&position=31,1.9&velocity=3,0&wall=16,3.5' +
  '&item=bow&version=1.21.4&walk=-0.2&bearing=60&method=newton&iteration=1&blocks=auto' +
  '&ball-speed=19&friction-air=0.01&rate=60&tower=700,160&turrets=2000&creeps=14&creep-speed=3' +
  '&layers=all&controls=playback+handles&theme=auto&slow=false' +
  '&pull=400&bounces=3&cannon=4,9&goal=39,12&wall-a=29,17&wall-b=17,5&bumper=19,20&planet=22,11' +
  '&skill=0.7&fuse=2.8&throw=12,18&steps=0&game=auto&projectile=arrow&targeting=assigned';

const near = (value) => expect.closeTo(value, 6);

/** A link, and what its first shot must be. */
const SAMPLES = [
  [
    '?target=still&rule=time&time=1.5&from=6,8&position=30,12&drag=0&wall=20,0&theme=dark&slow',
    {
      origin: { x: 6, y: 8 },
      impact: { x: 30, y: 12 },
      time: near(1.5),
      velocity: { x: near(16) },
    },
  ],
  ['?target=jumping&rule=pitch&pitch=30&layers=arcs,lead', { direction: { y: near(0.5) } }],
  [
    '?target=circling&rule=ground-speed&ground-speed=20&controls=none',
    { velocity: { x: near(20) } },
  ],
  ['embed.html?target=pointer&rule=min&arc=high&layers=none', { impact: { x: 31, y: 1.9 } }],
  [
    '?scene=minecraft&item=trident&version=1.20.4&blocks=20,3&walk=0&bearing=180&method=lead',
    { speed: near(2.5), impact: { x: near(0), y: near(67.9), z: near(20) } },
  ],
  [
    'embed.html?scene=engine&ball-speed=25&friction-air=0.02&rate=120&tower=500,100',
    { speed: near(25), impact: { x: 456, y: 329 } },
  ],
  [
    '?scene=trick&pull=0&bounces=0&cannon=30,10&goal=40,10&wall-a=5,5&wall-b=8,20&bumper=15,15&planet=15,6',
    { origin: { x: 30, y: 10 }, speed: near(22), impact: { x: near(40) } },
  ],
  ['?scene=duel&skill=1&fuse=3.5&throw=2,5', { time: near(3.5) }],
  ['?scene=duel&skill=1&fuse=2&game=3,1,1+2,5+4,6', { time: near(2), origin: { x: 35 } }],
];

test.each(SAMPLES)('%s opens as it always has', async (link, expected) => {
  const figure = (await site.open(`${link}&paused=true`)).locator('leadshot-figure');
  const { shot } = await play(figure, link.includes('duel') ? 300 : 60);
  expect(await figure.locator('[role=alert]').textContent()).toBe('');
  expect(shot[0].shot).toMatchObject({ hit: true, ...expected });
});

test("the snippets that the first release's demo wrote open with its first shot", async () => {
  const embed = `<script src="${site.url}leadshot-figure.js"></script>
<leadshot-figure target="jumping" speed="25" arc="high" drag="0.1" wind="2" from="5,6" wall="18,6" theme="dark" paused=""></leadshot-figure>`;
  const iframe = `<iframe src="${site.url}embed.html?target=jumping&amp;speed=25&amp;arc=high&amp;drag=0.1&amp;wind=2&amp;from=5,6&amp;wall=18,6&amp;theme=dark&amp;paused=" title="leadshot figure" width="720" height="468" frameborder="0"></iframe>`;
  // Without the host's own script tag, so that the snippet's has to work.
  site.write('pasted.html', hostPage(embed + iframe).replace(/<script.*?script>/, ''));
  const host = await site.open('pasted.html');
  for (const scope of [host, host.frameLocator('iframe')]) {
    const { shot } = await play(scope.locator('leadshot-figure'), 60);
    expect(shot[0].shot).toMatchObject({
      hit: true,
      origin: { x: 5, y: 6 },
      velocity: { x: near(5.16905187), y: near(24.45978133) },
      time: near(4.69656592),
      impact: { x: near(26.26030224), y: near(4.29513445) },
    });
  }
});

test('a setting that a link leaves out has the default that it always had', async () => {
  const [bare, full] = [
    await site.open('embed.html?paused'),
    await site.open(`embed.html?paused&${DEFAULTS}`),
  ];
  const rules = ['speed', 'time', 'apex', 'pitch', 'ground-speed'].map((rule) => ({ rule }));
  const scenes = ['minecraft', 'engine', 'swarm', 'trick', 'duel'].map((scene) => ({ scene }));
  for (const attributes of [{}, { controls: 'all' }, ...rules, ...scenes]) {
    const [implied, spelled] = await Promise.all(
      [bare, full].map(async (page) => {
        const figure = page.locator('leadshot-figure');
        await configure(figure, attributes);
        return figure.evaluate(async (element) => {
          await element.ready;
          return [element.code, element.shadowRoot.textContent];
        });
      }),
    );
    expect(implied).toEqual(spelled);
  }
  const names = await full
    .locator('leadshot-figure')
    .evaluate((element) => element.getAttributeNames());
  expect(names).toEqual(['paused', ...new URLSearchParams(DEFAULTS).keys()]);
});
