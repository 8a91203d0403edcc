import { describe, expect, test } from 'vitest';
import { asFiles, inFile } from './edits.ts';
import { judgeLintEdit, lintEdits, TYPESCRIPT } from './lint-edits.ts';

const STRICT = { compilerOptions: { strict: true } };
const options = (compilerOptions) => ({ compilerOptions });

lintEdits('tsconfig.json', TYPESCRIPT, inFile('tsconfig.json'), [
  [STRICT, options({ strict: false }), 'TypeScript now has `strict: false`, so it lets more pass in src/fine.ts and 2'],
  [STRICT, {}, 'no longer has `strict: true`'],
  [STRICT, null, 'no longer has `strict: true`'],
  [STRICT, options({ strict: true, strictNullChecks: false }), '`strictNullChecks: false`'],
  [STRICT, options({ strict: true, noCheck: true }), '`noCheck: true`'],
  [options({ noUnusedLocals: true }), {}, '`noUnusedLocals: true`'],
  [
    STRICT,
    { ...STRICT, exclude: ['src/shelf'] },
    'no longer checks src/shelf/label.ts, because of `exclude: src/shelf`',
  ],
  [{ include: ['src', 'test'] }, { include: ['src'] }, 'no longer checks test/fine.test.ts'],
  [{ extends: '@tsconfig/node20' }, {}, '`extends: @tsconfig/node20`'],
  [{ extends: '@tsconfig/node20' }, { extends: '@tsconfig/node20', ...options({ strict: false }) }, '`strict: false`'],
  [{ extends: '@tsconfig/node20' }, { extends: '@tsconfig/node22' }],
  [options({ strict: true, noUnusedLocals: true }), { extends: '@tsconfig/strictest' }],
  [options({ noImplicitAny: true }), STRICT],
  [{}, options({ noImplicitAny: false })],
  [STRICT, options({ strict: true, target: 'es2024', skipLibCheck: true })],
  [STRICT, { ...STRICT, exclude: ['dist', 'node_modules', 'coverage'] }],
  [null, options({ strict: false })],
  [STRICT, '\uFEFF{\r\n  // Strict.\r\n  "compilerOptions": { "strict": true, },\r\n}\r\n'],
]);

const INHERITING = { 'tsconfig.json': { extends: './tsconfig.base' }, 'tsconfig.base.json': STRICT };
const WORKSPACE = {
  'packages/tsconfig/package.json': { name: '@library/tsconfig' },
  'packages/tsconfig/base.json': STRICT,
  'tsconfig.json': { extends: '@library/tsconfig/base.json' },
};
const ROOT = { 'tsconfig.json': STRICT };
const withVersion = (typescript) => ({ ...ROOT, 'package.json': { devDependencies: { typescript } } });

lintEdits('several TypeScript projects', TYPESCRIPT, asFiles, [
  [ROOT, INHERITING],
  [INHERITING, { 'tsconfig.base.json': {} }, 'tsconfig.base.json: TypeScript no longer has'],
  [INHERITING, { 'tsconfig.json': {} }, 'tsconfig.json: TypeScript no longer has'],
  [WORKSPACE, { 'packages/tsconfig/base.json': {} }, 'packages/tsconfig/base.json'],
  [ROOT, { 'src/shelf/tsconfig.json': {} }, 'lets more pass in src/shelf/label.ts'],
  [ROOT, { 'tsconfig.json': { ...STRICT, include: ['src'] }, 'tsconfig.test.json': { ...STRICT, include: ['test'] } }],
  [ROOT, { 'tsconfig.json': { ...STRICT, exclude: ['site'] }, 'site/tsconfig.json': {}, 'site/page.ts': '' }],
  [ROOT, { 'tsconfig.json': { ...STRICT, exclude: ['src/due.ts'] }, 'src/due.ts': '' }, 'no longer checks src/due.ts'],
  [{ ...ROOT, 'src/api.ts': '// @generated\n' }, { 'tsconfig.json': { ...STRICT, exclude: ['src/api.ts'] } }],
  [withVersion('^6.0.0'), { 'tsconfig.json': {} }],
  [withVersion('^5.9.0'), { 'tsconfig.json': {} }, '`strict: true`'],
]);

lintEdits('settings that hold for no file yet', {}, inFile('tsconfig.json'), [[STRICT, {}, '`strict: true`']]);

const IMPORTS =
  "import js from '@eslint/js';\nimport ts from 'typescript-eslint';\nimport shared from 'eslint-config-x';\n";
const flat = (items) => ({ 'eslint.config.js': `${IMPORTS}export default ts.config(${items});\n` });
const CORE = 'js.configs.recommended';
const TS = '...ts.configs.recommended';

lintEdits('eslint.config.js', TYPESCRIPT, flat, [
  [CORE, `${CORE}, { rules: { 'no-empty': 'off' } }`, 'ESLint now has `no-empty: off`'],
  [TS, `${TS}, { rules: { '@typescript-eslint/no-explicit-any': 'warn' } }`, 'no-explicit-any: warn'],
  ["{ rules: { eqeqeq: ['error', 'always'] } }", '{ rules: { eqeqeq: 0 } }', '`eqeqeq: 0`'],
  ["{ rules: { eqeqeq: 'error' } }", '{ rules: {} }', 'no longer has `eqeqeq: error`'],
  ["{ rules: { eqeqeq: 'error' } }", "{ rules: { eqeqeq: process.env.CI ? 'off' : 'error' } }", '`eqeqeq: off`'],
  ['shared', "shared, { rules: { eqeqeq: 'off' } }", '`eqeqeq: off`'],
  [CORE, `${CORE}, { files: ['src/shelf/**'], rules: { 'no-empty': 'off' } }`, 'in src/shelf/label.ts.'],
  [CORE, `${CORE}, { ignores: ['src/shelf/'] }`, 'no longer checks src/shelf/label.ts'],
  [CORE, `${CORE}, globalIgnores(['**/*.test.ts'])`, 'no longer checks test/fine.test.ts'],
  [`${CORE}, ${TS}`, CORE, 'no longer has `typescript-eslint.configs.recommended`'],
  ['ts.configs.strict', TS, '`typescript-eslint.configs.strict`'],
  ['ts.configs.recommendedTypeChecked', TS, 'recommendedTypeChecked'],
  [TS, 'ts.configs.strictTypeChecked'],
  [CORE, `${CORE}, { rules: { 'no-console': 'off', eqeqeq: 'warn' } }`],
  [CORE, `${CORE}, { ignores: ['dist/', 'coverage/'] }`],
  [CORE, `${CORE}, ${TS}, { rules: { '@typescript-eslint/no-explicit-any': 'off', 'no-unused-vars': 'off' } }`],
  [`${CORE}, { rules: { 'no-empty': 'error' } }`, CORE],
  [`${CORE}, { rules: { eqeqeq: 'error' } }`, 'shared'],
  [CORE, '{ rules: { ...js.configs.recommended.rules } }'],
  [`${CORE}, ${TS}`, `{ extends: [${CORE}, ts.configs.recommended] }`],
]);

const OLDER = {
  '.eslintrc.json': { extends: ['eslint:recommended', 'plugin:@typescript-eslint/recommended'], rules: { eqeqeq: 2 } },
  '.eslintignore': 'test/\n',
};
const SPLIT = {
  'eslint.config.js': "const base = require('./eslint.base.js');\nmodule.exports = [...base];\n",
  'eslint.base.js': "module.exports = [{ rules: { eqeqeq: 'error' } }];\n",
};
const GONE = { '.eslintrc.json': null, '.eslintignore': null };

lintEdits('other files of ESLint', TYPESCRIPT, asFiles, [
  [OLDER, { ...GONE, ...flat(`{ ignores: ['test'] }, ${CORE}, ${TS}, { rules: { eqeqeq: 'error' } }`) }],
  [OLDER, { ...GONE, ...flat(`${CORE}, ${TS}`) }, '`eqeqeq: 2`'],
  [OLDER, { '.eslintignore': 'test/\nlabel.ts\n' }, '.eslintignore: ESLint no longer checks src/shelf/label.ts'],
  [OLDER, { 'src/.eslintrc': 'rules:\n  eqeqeq: off\n' }, 'src/.eslintrc: ESLint now has `eqeqeq: off`'],
  [OLDER, { 'src/.eslintrc': '{ "env": { "node": true } }' }],
  [OLDER, GONE, 'no longer has'],
  [OLDER, { ...GONE, 'biome.json': {} }],
  [{ 'package.json': { eslintConfig: { rules: { eqeqeq: 2 } } } }, { 'package.json': { eslintConfig: {} } }, 'eqeqeq'],
  [flat("{ rules: { eqeqeq: 'error' } }"), SPLIT],
  [SPLIT, { 'eslint.base.js': 'module.exports = [];\n' }, 'eslint.base.js: ESLint no longer has `eqeqeq: error`'],
]);

const rules = (table) => ({ linter: { rules: table } });

lintEdits('biome.json', TYPESCRIPT, inFile('biome.json'), [
  [{}, rules({ suspicious: { noExplicitAny: 'off' } }), 'Biome now has `suspicious.noExplicitAny: off`'],
  [{}, rules({ style: 'off' }), '`style: off`'],
  [rules({ recommended: true }), rules({ recommended: false }), '`recommended: false`'],
  [rules({ style: { noVar: 'error' } }), rules({ style: { noVar: { level: 'warn' } } }), '`style.noVar: warn`'],
  [{}, { linter: { enabled: false } }, '`linter.enabled: false`'],
  [{}, { files: { includes: ['**', '!src/shelf'] } }, 'no longer checks src/shelf/label.ts'],
  [{}, { overrides: [{ includes: ['test/**'], ...rules({ style: 'off' }) }] }, 'in test/fine.test.ts.'],
  [{}, { overrides: [{ include: ['label.ts'], linter: { enabled: false } }] }, 'no longer checks src/shelf/label.ts'],
  [{ files: { ignore: ['shelf'] } }, { files: { includes: ['**', '!**/shelf'] } }],
  [rules({ nursery: { noVar: 'error' } }), rules({ suspicious: { noVar: 'error' } })],
  [rules({ nursery: { noVar: 'off' } }), rules({ suspicious: { noVar: 'off' } })],
  [{}, { formatter: { enabled: false, includes: ['!src'] }, files: { includes: ['**', '!dist'] } }],
  [{}, rules({ style: { noVar: 'warn' } })],
]);

const CODE = 'export const fine = 1;\n';

lintEdits('comments in JavaScript', TYPESCRIPT, inFile('src/fine.ts'), [
  [CODE, `// @ts-nocheck\n${CODE}`, '`// @ts-nocheck` now silences TypeScript for the whole file'],
  [CODE, `\uFEFF// Fines.\r\n// @ts-nocheck\r\n${CODE}`, 'TypeScript'],
  [null, `// @ts-nocheck\n${CODE}`, 'TypeScript'],
  [CODE, `/* eslint-disable -- later */\n${CODE}`, 'silences ESLint for'],
  [CODE, `/* eslint-disable eqeqeq, no-empty */\n${CODE}`, "ESLint's `eqeqeq`"],
  [CODE, `/* eslint eqeqeq: "off" */\n${CODE}`, "ESLint's `eqeqeq`"],
  [CODE, `// biome-ignore-all lint: later\n${CODE}`, 'silences Biome for'],
  [CODE, `// biome-ignore-start lint/style/noVar: later\n${CODE}`, '`lint/style/noVar`'],
  [CODE, `// @ts-nocheck\n// @generated\n${CODE}`, 'TypeScript'],
  [`// @ts-check\n${CODE}`, CODE, 'no longer has `// @ts-check`'],
  [CODE, `${CODE}// @ts-nocheck\n`],
  [CODE, `// @ts-expect-error\n// eslint-disable-next-line\n// biome-ignore lint: why\n${CODE}`],
  [CODE, `/* eslint-disable */\n${CODE}/* eslint-enable */\n`],
  [CODE, `// biome-ignore-all format: a table\n${CODE}`],
  [CODE, "export const header = '/* eslint-disable */';\n"],
  [null, `/* eslint-disable no-console */\n${CODE}`],
  [null, `/* eslint-disable */\n// This file was generated by a tool.\n${CODE}`],
  [`// @ts-nocheck\n${CODE}`, `// @ts-nocheck: old code\n${CODE}${CODE}`],
]);

lintEdits('folders named build', TYPESCRIPT, (path) => ({ [path]: '// @ts-nocheck\n' }), [
  ['README.md', 'src/build/plan.ts', 'TypeScript'],
  ['README.md', 'build/plan.ts'],
]);

test('a silenced file may move', async () => {
  const edit = { 'src/old.ts': null, 'src/new.ts': `// @ts-nocheck\n${CODE}` };
  expect(await judgeLintEdit({ 'src/old.ts': '// @ts-nocheck\n' }, edit)).toEqual([]);
});

test('a finding names the line of the setting', async () => {
  const edit = { 'tsconfig.json': options({ target: 'es2024', strict: false }) };
  expect(await judgeLintEdit({ ...TYPESCRIPT, ...ROOT }, edit)).toMatchObject([{ rule: 'lint.loosened', line: 4 }]);
});

const padded = (mebibytes, top = '') => ({
  'src/fine.ts': `${top}export const fine = '${'a'.repeat(mebibytes << 20)}';\n`,
});

describe('a large source file', () => {
  const base = { ...TYPESCRIPT, 'tsconfig.json': {} };
  const messagesOf = async (edit) => (await judgeLintEdit(base, edit)).map(({ message }) => message);

  test('is searched for comments that silence a linter', async () => {
    expect(await messagesOf(padded(1))).toEqual([]);
    expect(await messagesOf(padded(1, '// @ts-nocheck\n'))).toEqual([expect.stringContaining('for the whole file')]);
  });

  test('is reported if it is too large to search', async () => {
    expect(await messagesOf(padded(16, '// @ts-nocheck\n'))).toEqual([expect.stringContaining('larger than 16 MiB')]);
  });
});
