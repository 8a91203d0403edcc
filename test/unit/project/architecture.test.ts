// Holds the source to the layout that docs/architecture.md describes.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../../src');

const TOOLS = ['runners', 'toolchains', 'ci', 'languages'];
const ENGINES = ['test-diff', 'config-diff', 'execution', 'contract'];

/** A folder imports only from the rows below its own. Folders of tools may also import each other. */
const LAYERS = [
  ['cli', 'action'],
  ['mcp', 'setup'],
  ['agents'],
  ['gate'],
  ['rules', 'report'],
  ['vault', 'records'],
  ['tools'],
  TOOLS,
  ['source-diff'],
  ENGINES,
  ['syntax', 'shell'],
  ['git'],
  ['system'],
  ['model'],
];

/** The only folder that may import each of these packages. */
const PACKAGE_USERS = {
  commander: 'cli',
  '@actions/': 'action',
  '@octokit/': 'action',
  'simple-git': 'git',
  'node:child_process': 'system',
};

/** These turn data into other data, so they never touch the disk or git. */
const PURE_FOLDERS = ['rules', 'report', 'model'];
const INPUT_AND_OUTPUT = ['node:fs', 'git', 'system'];

/** Matches the module in `from './a.ts'` and in `import('./a.ts')`. */
const IMPORT = /(?:^(?:import|export|\}).* from |\bimport\()'([^']+)'/gm;
/** Matches a comment that takes whole lines. */
const COMMENT = /^\s*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;

const folderOf = (path) => path.split(/[\\/]/)[0];
const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

const files = readdirSync(SOURCE, { recursive: true })
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'))
  .map((path) => ({
    path,
    folder: folderOf(path),
    code: readFileSync(join(SOURCE, path), 'utf8').replace(COMMENT, ''),
  }));

/** Each import, with its target: a folder of the source, or the name of a package. */
const imports = files.flatMap(({ path, folder, code }) =>
  Array.from(code.matchAll(IMPORT), ([, module]) => {
    const isPackage = !module.startsWith('.');
    const target = isPackage ? module : folderOf(relative(SOURCE, join(SOURCE, dirname(path), module)));
    return { folder, target, isPackage, text: `${path} imports ${module}` };
  }),
);
const textsOf = (found) => found.map(({ text }) => text);

describe('layers', () => {
  test('every folder has one', () => {
    expect([...new Set(files.map(({ folder }) => folder))].sort()).toEqual(LAYERS.flat().sort());
  });

  test('a folder imports only from the layers below it', () => {
    const betweenFolders = imports.filter(({ folder, target }) => target !== folder && layerOf(target) >= 0);
    expect(betweenFolders.length).toBeGreaterThan(100);
    const upward = betweenFolders.filter(({ folder, target }) => {
      const areBothTools = TOOLS.includes(folder) && TOOLS.includes(target);
      return layerOf(target) <= layerOf(folder) && !areBothTools;
    });
    expect(textsOf(upward)).toEqual([]);
  });

  test.each(Object.entries(PACKAGE_USERS))('only one folder imports %s', (name, user) => {
    const uses = imports.filter(({ target, isPackage }) => isPackage && target.startsWith(name));
    expect(uses.length).toBeGreaterThan(0);
    expect(textsOf(uses.filter(({ folder }) => folder !== user))).toEqual([]);
  });

  test.each(PURE_FOLDERS)('%s does no input or output', (pure) => {
    const found = imports.filter(
      ({ folder, target }) => folder === pure && INPUT_AND_OUTPUT.includes(folderOf(target)),
    );
    expect(textsOf(found)).toEqual([]);
  });
});

describe('tools', () => {
  const foldersIn = (parent) =>
    readdirSync(join(SOURCE, parent), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name);

  test.each(TOOLS)('every folder in %s is in its registry', (parent) => {
    const registry = readFileSync(join(SOURCE, parent, 'index.ts'), 'utf8');
    const described = foldersIn(parent).filter((name) => existsSync(join(SOURCE, parent, name, 'index.ts')));
    expect(described.length).toBeGreaterThan(0);
    expect(described.filter((name) => !registry.includes(`'./${name}/index.ts'`))).toEqual([]);
  });

  /** Tools whose names are also ordinary words of the code, and the service that the gate's own workflow runs on. */
  const ORDINARY_WORDS = ['go', 'make', 'just', 'node', 'linters', 'github'];
  const names = TOOLS.flatMap(foldersIn).filter((name) => !ORDINARY_WORDS.includes(name));
  const toolName = new RegExp(`\\b(?:${names.join('|')})\\b`, 'gi');
  /** The modules that read the commands which run tests. They are not the language that tests are written in. */
  const COMMAND_READER = /'(?:(?:\.\.\/)+shell\/[\w-]+|\.\/shell-calls)\.ts'/g;
  const toolsNamedIn = (code) => [...new Set(code.replace(COMMAND_READER, '').match(toolName))];

  test('the reader of commands is told from the shell as a language', () => {
    expect(toolsNamedIn("import { walkScript } from '../../shell/walk.ts';")).toEqual([]);
    expect(toolsNamedIn("import { BATS } from '../languages/shell/index.ts';")).toContain('shell');
    expect(toolsNamedIn("if (language.id === 'shell') return;")).toEqual(['shell']);
  });

  test.each([...ENGINES, 'source-diff', 'syntax', 'vault', 'rules', 'gate'])('the code in %s names none', (engine) => {
    const found = files
      .filter(({ folder }) => folder === engine)
      .flatMap(({ path, code }) => toolsNamedIn(code).map((name) => `${path} names ${name}`));
    expect(found).toEqual([]);
  });
});
