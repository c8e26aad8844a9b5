// A user's empty project, with the packed tarball installed and no configuration.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../../../scripts/lib/shell.mjs';
import { writeTarball } from '../../../scripts/lib/tarball.mjs';

/** Runs a program, and returns what it printed. If it fails, that is in the error. */
export function runIn(cwd, program, ...args) {
  // A user has none of the flags and settings that `npm test` passes down.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_(OPTIONS|ENV)|JEST_)/.test(name)),
  );
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
}

/** One project for the tests of the calling file. */
export function useProject() {
  let top;
  const project = {
    folder: '',
    tarball: '',
    write(file, text) {
      mkdirSync(dirname(join(project.folder, file)), { recursive: true });
      writeFileSync(join(project.folder, file), text);
    },
    /** Runs the command of one of our devDependencies there. */
    tool: (name, ...args) => runIn(project.folder, join(root, 'node_modules/.bin', name), ...args),
    /** Runs a program that prints JSON. */
    node(file, text, ...flags) {
      project.write(file, text);
      return JSON.parse(runIn(project.folder, process.execPath, ...flags, file));
    },
  };

  beforeAll(() => {
    top = mkdtempSync(join(tmpdir(), 'leadshot-'));
    project.tarball = writeTarball(top);
    project.folder = join(top, 'game');
    project.write('package.json', '{ "name": "game", "private": true }');
    runIn(project.folder, 'npm', 'install', '--offline', '--no-audit', project.tarball);
  });
  afterAll(() => rmSync(top, { recursive: true, force: true }));
  return project;
}
