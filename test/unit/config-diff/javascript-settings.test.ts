import { expect, test } from 'vitest';
import { ParseError } from '../../../src/config-diff/formats/parse.ts';
import { readSettings } from '../../../src/languages/javascript/read-settings.ts';
import { adding, edits, inFile, NODE, scripts } from './edits.ts';

test.each([
  ['module.exports = { bail: true, roots: ["a", `b`] };', { bail: 'true', roots: ['a', 'b'] }],
  ['export default defineConfig({ test: { retry: 2 } });', { test: { retry: '2' } }],
  ['export default defineConfig(({ mode }) => ({ test: { retry: 2 } }));', { test: { retry: '2' } }],
  ['module.exports = (config) => { config.set({ files: ["a"] }); };', { files: ['a'] }],
  ['const skip = ["a"]; module.exports = { exclude: [...skip, "b"] };', { exclude: ['a', 'b'] }],
  ['module.exports = { retries: process.env.CI ? 2 : 0 };', { retries: ['2', '0'] }],
  ['module.exports = { grep: process.env.GREP };', { grep: '${process.env.GREP}' }],
  ['module.exports = { grep: /fast/i };', { grep: 'fast' }],
  ['module.exports = { offset: -10 };', { offset: '-10' }],
  ['const config = {}; config.retries = 2; module.exports = config;', { retries: '2' }],
  ['module.exports = { bail: 1, bail: 2 };', { bail: ['1', '2'] }],
  ['export default ["packages/*"];', { projects: ['packages/*'] }],
  ['// { exclude: ["a"] }\nmodule.exports = { name: "{ exclude: 1 }" };', { name: '{ exclude: 1 }' }],
])('the settings in %s', async (text, settings) => {
  expect(await readSettings(text, 'tool.config.js')).toEqual(settings);
});

test('types hold no settings', async () => {
  const text = 'type T = { retry: 1 };\nconst config: Config<{ a: 1 }> = { bail: 1 } satisfies Config;\n';
  expect(await readSettings(text, 'tool.config.ts')).toEqual({ bail: '1' });
});

test('a syntax error never hides a setting silently', async () => {
  const result = await readSettings('module.exports = { exclude: ["a"], ', 'tool.config.js').catch((error) => error);
  expect(result instanceof ParseError || result.exclude?.[0] === 'a').toBe(true);
});

edits('a Vitest workspace in JSON', { ...NODE, ...scripts('vitest run') }, inFile('vitest.workspace.json'), [
  [[{ test: {} }], [{ test: { exclude: ['test/label.test.js'] } }], 'test/label.test.js'],
]);

edits(
  'JSON with comments',
  { ...NODE, ...scripts('mocha') },
  (settings) => ({ '.mocharc.jsonc': `{ // Settings\n${settings} }` }),
  adding(['"timeout": 5,', ['"ignore": ["test/label.test.js"],', 'no longer runs test/label.test.js']]),
);
