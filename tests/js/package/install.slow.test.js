import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/shell.mjs';
import { expectHit, expectPlayed, IMPORTS, PLAY, REQUIRES, SHOOT } from '../support/game.js';
import { useProject } from '../support/scratch.js';

const project = useProject();
const print = (value) => `console.log(JSON.stringify(${value}));`;

test('the package brings no other package with it', () => {
  const installed = readdirSync(join(project.folder, 'node_modules'));
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['leadshot']);
});

test.each([
  ['import', 'game.mjs', IMPORTS],
  ['require', 'game.cjs', REQUIRES],
])('in Node, %s gives entry points that hit and share one instance', (_, file, head) => {
  expectPlayed(project.node(file, `${head}\n${print(PLAY)}`));
});

test('a path and a physics from require serve a launcher from import', () => {
  const shot = project.node(
    'mixed.mjs',
    `import { createRequire } from 'node:module';
    import { launcher } from 'leadshot';
    const { continuous, path } = createRequire(import.meta.url)('leadshot');
    const bow = launcher({ physics: continuous({ drag: 0.1 }), speed: 30 });
    const road = path([[40, 2, 5], [30, 2, 35]]);
    ${print('bow.aim([0, 1, 0], { path: road, distance: 0, speed: Math.sqrt(10) })')}`,
  );
  expectHit(shot);
});

test.each(['node', 'jsdom'])("a user's Jest test runs in the %s environment", (environment) => {
  project.write(
    'aim.test.js',
    `${REQUIRES}
    test('aims', () => {
      require('node:fs').writeFileSync('${environment}.json', JSON.stringify(${PLAY}));
      const batch = { from: new Float64Array(3), position: Float32Array.of(9, 0, 0) };
      expect(leadshot.launcher({ speed: 30 }).aimMany(batch).status).toEqual(Uint8Array.of(0));
      expect(() => leadshot.launcher({})).toThrow(TypeError);
    });`,
  );
  project.tool('jest', `--env=${join(root, 'node_modules', `jest-environment-${environment}`)}`);
  expectPlayed(JSON.parse(readFileSync(join(project.folder, `${environment}.json`), 'utf8')));
});

test.each([
  ['node16', 'node16', ['typed.mts', 'typed.cts']],
  ['bundler', 'esnext', ['typed.ts']],
])(
  'strict TypeScript takes right calls and refuses wrong ones, under %s',
  (kind, module, files) => {
    const source = `${IMPORTS}
    import * as external from 'leadshot/external';
    import * as lite from 'leadshot/lite';
    import { fly } from 'leadshot/lite/flights';
    const shot: leadshot.Shot = ${SHOOT};
    const bow: leadshot.Launcher = minecraft.minecraft('bow');
    const points: Float32Array = bow.trace(shot, { out: new Float32Array(30) });
    const element: figure.LeadshotFigure = document.createElement('leadshot-figure');
    leadshot.launcher({ physics: engines.rapier({ damping: 0.1 }), speed: 'min' });
    const flown: leadshot.Flight = fly(lite.box2d(), lite.launcher({ speed: 9 }).aim([0, 0], [1, 0]), { maxTime: 1 });
    external.launcher({ speed: 9 }).aim([0, 0], flown);
    class Sprite { x = 1; y = 2; body: { velocity: { x: number; y: number } } | null = null; }
    bow.aim([0, 0], new Sprite());
    bow.aim([0, 0], { x: 1, y: 2, velocity: { x: 3, y: 0 }, turn: 1 });
    bow.aim([0, 0], { pos: { x: 1, y: 2 }, vel: [3, 0], acceleration: [0, 1] });
    bow.aim([0, 0], { position: [1, 2], vx: 3, body: null });
    const parts = { x: new Float32Array(1), y: new Int16Array(1) };
    const picked: leadshot.PickResult = bow.pick({ from: parts, position: parts, range: 9 });
    const batch: leadshot.MovingBatch = { from: points, position: points };
    bow.aimMany(batch, picked);
    batch.position[0] = 1;
    // Vue's reactive() maps a type's public members.
    const proxied: leadshot.Launcher = bow as { [Key in keyof typeof bow]: (typeof bow)[Key] };
    // @ts-expect-error
    bow.aim([0, 0], { pos: [1, 2], vel: 3 });
    // @ts-expect-error
    bow.aim([0, 0], { vx: 1, vy: 2 });
    // @ts-expect-error
    leadshot.launcher({ sped: 30 });
    // @ts-expect-error
    leadshot.launcher({});
    // @ts-expect-error
    leadshot.launcher({ speed: 30, time: 2 });
    // @ts-expect-error
    leadshot.launcher({ velocity: [0, 0], turnRate: 1 });
    // @ts-expect-error
    leadshot.launcher({ speed: 30, turnRate: { yaw: 1 } });
    // @ts-expect-error
    minecraft.minecraft('bow', { speed: 3, apex: 2 });
    minecraft.minecraft('bow', { maxTime: 40 });
    const spinning = leadshot.custom({ dt: 1, controls: { spin: [0, 1] }, step: (body) => body.controls.spin > 0 });
    // @ts-expect-error
    leadshot.custom({ dt: 1, controls: { spin: [0, 1] }, step: (body) => body.controls.hold > 0 });
    leadshot.custom({ dt: 1, step: (body) => body.time < 1 });
    const kicked = leadshot.launcher({ physics: spinning, velocity: [1, 2], maxTime: 9 }).aim([0, 0], [9, 0], { maxDelay: 2 });
    const spin: number | undefined = kicked.controls?.spin;
    leadshot.launcher({ speed: 9, yawRange: [0, 1] }).aim([0, 0], [9, 0], { mount: { forward: [1, 0], up: [0, 1] } });
    // @ts-expect-error
    engines.rapier({ damping: 'strong' });
    // @ts-expect-error
    minecraft.minecraft('stick');
    // @ts-expect-error
    classic.newtonPitch({});`;
    for (const file of files) project.write(file, source);
    const flags = ['--strict', '--noEmit', '--module', module, '--moduleResolution', kind];
    expect(project.tool('tsc', ...flags, '--skipDefaultLibCheck', ...files)).toBe('');
  },
);

test('a server with no DOM types can check the types of the solver', () => {
  project.write('server.mts', `${IMPORTS.replace(/.*figure.*/, '')}\n${SHOOT};`);
  const flags = ['--strict', '--noEmit', '--module', 'node16', '--lib', 'es2022'];
  expect(project.tool('tsc', ...flags, 'server.mts')).toBe('');
});

test('publint has no warning', () => {
  const report = project.tool('publint', 'run', project.tarball, '--strict', '--level=warning');
  expect(report).toContain('All good');
});

test('are-the-types-wrong finds no problem', () => {
  // These two are files for a page or a host to load, and not modules.
  const files = ['--exclude-entrypoints', 'solver.wasm', 'solver-lite.wasm', 'leadshot-figure.js'];
  const report = project.tool('attw', project.tarball, '--no-definitely-typed', ...files);
  expect(report).toContain('No problems found');
});

describe('on a host that limits WebAssembly', () => {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const start = `const leadshot = require('leadshot');
    const bytes = require('node:fs').readFileSync(require.resolve('leadshot/solver.wasm'));
    const failure = (call) => { try { call(); } catch (error) { return String(error); } };
    const shoot = () => ${SHOOT};`;

  test('init(module) needs no compiling, and also works after a wrong module', () => {
    const [bytes, foreign, shot] = project.node(
      'init.cjs',
      `${start}
      const compiled = new WebAssembly.Module(bytes);
      const empty = new WebAssembly.Module(bytes.subarray(0, 8));
      WebAssembly.Module = new Proxy(WebAssembly.Module, { construct() { throw new Error(); } });
      const errors = [bytes, empty].map((wrong) => failure(() => leadshot.init(wrong)));
      leadshot.init(compiled);
      ${print('[...errors, shoot()]')}`,
    );
    expect(bytes).toMatch(/^TypeError: module must be a WebAssembly.Module .* got Uint8Array/);
    expect(foreign).toMatch(/^TypeError: module must be the leadshot\/solver.wasm of this release/);
    expectHit(shot);
  });

  test.each([
    ['the package version', 0],
    ['the hash of the sources', version.length + 1],
  ])('init refuses a module that differs in %s, and the package still starts', (_, offset) => {
    const [refusal, shot] = project.node(
      'other.cjs',
      `${start}
      bytes.write('x', bytes.indexOf('${version}+') + ${offset});
      ${print('[failure(() => leadshot.init(new WebAssembly.Module(bytes))), shoot()]')}`,
    );
    const [, own, other] =
      /^TypeError: module must be .* this release \((.+)\), got that of "(.+)"$/.exec(refusal);
    expect(own.split('+')).toEqual([version, expect.stringMatching(/^[0-9a-f]{12}$/)]);
    expect(other).toBe(`${own.slice(0, offset)}x${own.slice(offset + 1)}`);
    expectHit(shot);
  });

  test('without WebAssembly, the error says to turn it on', () => {
    const text = `${start}\n${print('failure(shoot)')}`;
    expect(project.node('none.cjs', text, '--jitless')).toMatch(/needs WebAssembly, .*Turn it on/);
  });

  test('without SIMD, the error names versions that have it', () => {
    // V8's SIMD on x86-64 needs SSE4.1. On other processors, only its refusal can be imitated.
    const refusal = `WebAssembly.validate = () => false;
      WebAssembly.Module = function () { throw new WebAssembly.CompileError('SIMD'); };`;
    const [prelude, ...flags] = process.arch === 'x64' ? ['', '--no-enable-sse4-1'] : [refusal];
    const text = `${prelude}\n${start}\n${print('failure(shoot)')}`;
    expect(project.node('old.cjs', text, ...flags)).toMatch(/needs WebAssembly SIMD.*Update to/);
  });
});
