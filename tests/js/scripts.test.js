// The build scripts, on a mock Windows and with mock installers.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { liveReload } from '../../scripts/lib/live-reload.mjs';
import { commandFor, findIn } from '../../scripts/lib/programs.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { root } from '../../scripts/lib/shell.mjs';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'leadshot-'));
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));
const program = (name, text = '') =>
  writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });

describe('on Windows', () => {
  const windows = { platform: 'win32', env: { PATHEXT: '.COM;.EXE;.BAT;.CMD' } };

  test('a program is found by its extension, and not as the shell script beside it', () => {
    for (const name of ['npm', 'npm.cmd', 'cmake.exe']) program(name);
    expect(['npm', 'cmake', 'ninja'].map((name) => findIn([folder], name, windows))).toEqual([
      join(folder, 'npm.cmd'),
      join(folder, 'cmake.exe'),
      undefined,
    ]);
  });

  test('a batch file goes through cmd.exe, with each word quoted', () => {
    expect(commandFor('C:\\A B\\emcmake.bat', ['-S', 'D:\\x & y\\'], windows)).toEqual({
      file: 'cmd.exe',
      args: ['/d', '/s', '/c', '""C:\\A B\\emcmake.bat" "-S" "D:\\x & y\\\\""'],
      windowsVerbatimArguments: true,
    });
    expect(commandFor('cmake.exe', ['a b'], windows)).toEqual({ file: 'cmake.exe', args: ['a b'] });
    expect(() => commandFor('npm.cmd', ['100%'], windows)).toThrow('cannot be given 100%');
  });
});

describe('when conda fails', () => {
  function ensureToolchain() {
    const code = `import { ensureToolchain } from './scripts/lib/toolchain.mjs';
      console.log(ensureToolchain().bins[0]);`;
    const env = { PATH: folder, LEADSHOT_CACHE: join(folder, 'cache') };
    return spawnSync(process.execPath, ['--input-type=module', '-e', code], {
      cwd: root,
      env,
      encoding: 'utf8',
    });
  }
  beforeEach(() => program('micromamba', `echo conda >> ${folder}/log; exit 1`));

  test('emsdk is installed, and conda is not tried again', () => {
    program('emsdk.sh', `echo "emsdk $*" >> ${folder}/log`);
    program('git', `/bin/mkdir "$4" && /bin/cp ${folder}/emsdk.sh "$4/emsdk"`);
    const bin = join(folder, 'cache/emsdk-4.0.9/upstream/emscripten');
    for (let round = 0; round < 2; round++) expect(ensureToolchain().stdout.trim()).toBe(bin);
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe(
      'conda\nemsdk install 4.0.9\nemsdk activate 4.0.9\n',
    );
  });

  test('and emsdk too, it says what is needed', () => {
    const { status, stderr } = ensureToolchain();
    expect([status, stderr]).toEqual([1, expect.stringContaining('git and Python 3.10')]);
  });
});

describe('watch mode', () => {
  test('has each page listen, and then tells it to reload', async () => {
    writeFileSync(join(folder, 'index.html'), '<h1>Demo</h1>');
    const { handle, reload } = liveReload(folder);
    const server = await serve(folder, { handle });
    try {
      const page = await (await fetch(server.url)).text();
      const [, path] = /^<h1>Demo.*EventSource\('(.*?)'/.exec(page);
      const events = (await fetch(new URL(path, server.url))).body.getReader();
      reload();
      expect(new TextDecoder().decode((await events.read()).value)).toBe('data: rebuilt\n\n');
    } finally {
      server.close();
    }
  });
});
