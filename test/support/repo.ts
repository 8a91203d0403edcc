// Real repositories in scratch folders, each with its own HOME and the bundled gate on its PATH.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import Ajv from 'ajv';
import { expect, onTestFinished } from 'vitest';
import reportSchema from '../../schemas/report.json';
import { PATH } from './tools.ts';

export const PROJECT = resolve(import.meta.dirname, '../..');
export const CLI = join(PROJECT, 'dist/cli.cjs');
const EXIT_CODES = { pass: 0, fail: 1, error: 2, review: 3 };
const isReport = new Ajv({ allowUnionTypes: true }).compile(reportSchema);

export class Folder {
  constructor(dir, env) {
    this.dir = dir;
    this.env = env;
  }

  at(path) {
    return new Folder(this.path(path), this.env);
  }

  path(file) {
    return resolve(this.dir, file);
  }

  has(file) {
    return existsSync(this.path(file));
  }

  read(file) {
    return readFileSync(this.path(file), 'utf8');
  }

  /** Takes a path and its content, or an object of them. Content that is an object is written as JSON. */
  write(file, content, mode) {
    if (typeof file === 'object') for (const [path, text] of Object.entries(file)) this.write(path, text);
    else {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      const raw = typeof content === 'string' || Buffer.isBuffer(content);
      writeFileSync(this.path(file), raw ? content : `${JSON.stringify(content, null, 2)}\n`, { mode });
    }
    return this;
  }

  append(file, text) {
    appendFileSync(this.path(file), text);
    return this;
  }

  replace(file, from, to) {
    expect(this.read(file)).toContain(from);
    return this.write(
      file,
      this.read(file).replaceAll(from, () => to),
    );
  }

  /** Runs a shell line, whatever its exit code. */
  run(command, { input = '', env } = {}) {
    const options = {
      cwd: this.dir,
      env: { ...this.env, ...env },
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
      timeout: 110_000,
    };
    const { status, stdout, stderr } = spawnSync('sh', ['-c', command], options);
    return { status, stdout, stderr, output: stdout + stderr };
  }

  /** Runs a shell line that must succeed. */
  sh(command, options) {
    const { status, stdout, output } = this.run(command, options);
    expect(status, `${command}\n${output}`).toBe(0);
    return stdout.trim();
  }

  commit(message = 'Work') {
    this.sh(`git add -A && git commit -q --no-verify --allow-empty -m '${message}'`);
    return this;
  }

  /** Lands a commit on main, and returns to the branch. */
  onMain(act) {
    this.sh('git checkout -q main');
    act(this);
    this.commit('On main').sh('git checkout -q -');
    return this;
  }

  freeze(contract, name = 'task') {
    this.write(`.agent-gate/contracts/${name}.yaml`, contract).sh(`agent-gate freeze ${name}`);
    return this.commit('Freeze');
  }

  /** The JSON report of a command, held to its schema and its exit code. `rules` lists the findings' rule ids. */
  report(command, options) {
    const { status, stdout, output } = this.run(`agent-gate ${command} --format json`, options);
    expect(stdout, output).toMatch(/^\{/);
    const report = JSON.parse(stdout);
    expect(isReport(report), JSON.stringify(isReport.errors)).toBe(true);
    expect(status).toBe(report.mode === 'observe' && report.verdict !== 'error' ? 0 : EXIT_CODES[report.verdict]);
    return { ...report, rules: [...new Set(report.findings.map(({ rule }) => rule))].sort(), output };
  }

  check(flags = '', options) {
    return this.report(`check ${flags}`, options);
  }
}

/** An empty folder that is removed when the test ends. `../home` is its HOME and `../tmp` its TMPDIR. */
export function scratch() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'gate-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const toolchains = ['PYENV_ROOT', 'RUSTUP_HOME', 'JAVA_HOME', 'GOROOT'].filter((name) => process.env[name]);
  const outer = new Folder(root, {
    ...Object.fromEntries(toolchains.map((name) => [name, process.env[name]])),
    PATH: `${root}/bin:${PATH}`,
    HOME: `${root}/home`,
    TMPDIR: `${root}/tmp`,
    LANG: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  });
  outer.write('home/.gitconfig', '[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n');
  outer.write('bin/agent-gate', `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, 0o755);
  for (const folder of ['tmp', 'repo']) mkdirSync(outer.path(folder));
  return outer.at('repo');
}

/** A repository with `files` on main, checked out on the branch agent/work. */
export function repository(files) {
  const repo = scratch().write(files);
  repo.sh('git init -q && git add -A && git commit -q --allow-empty -m Start && git checkout -qb agent/work');
  return repo;
}
