// Builds dist/. Whatever the source loads with import() becomes a chunk that a run reads only when it needs it.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'rolldown';
import { embed } from './embed.mjs';
import { notices } from './notices.mjs';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');
const assets = new Set();

// Each file costs a static check time, so what it always loads together is one chunk. An earlier one keeps what they share.
const TOGETHER = {
  engine: ['system/engine.ts', 'cli/plain-hook.ts', '../package.json'],
  // An agent's hook needs these too, and most of its events need no judge.
  git: [
    'gate/check.ts',
    'model/report.ts',
    'model/layout.ts',
    'model/collections.ts',
    'model/glob.ts',
    'model/digest.ts',
    'model/contract.ts',
    'model/proof.ts',
    'setup/hooks/probe.ts',
    'model/progress.ts',
    'model/approval.ts',
    'records/bundles.ts',
    'records/provenance/pins.ts',
    'report/plain.ts',
  ],
  text: ['report/text.ts'],
  program: ['cli/output.ts', 'cli/change-flags.ts'],
  judge: ['gate/judge/judge.ts'],
  contracts: ['gate/judge/resolve-contracts.ts', 'contract/parse-policy.ts'],
  'agent-hook': ['cli/agent-hooks.ts', 'agents/agents.ts', 'agents/conversation.ts', 'agents/guard/context.ts'],
  lessons: ['agents/lessons/offer.ts'],
  'text-index': ['records/search/lesson-index/match-words.ts'],
  shell: ['shell/walk.ts'],
  parser: ['syntax/parser.ts', 'syntax/lower.ts', 'syntax/values.ts', 'syntax/flow.ts', 'syntax/blocks.ts'],
  'test-diff': ['gate/static/test-edits.ts', 'test-diff/changes.ts'],
};
const groups = Object.entries(TOGETHER).map(([name, modules], index) => ({
  name,
  test: (id) => modules.some((module) => id === join(root, 'src', module)),
  priority: 100 - index,
}));
// Each tool loads these two files on demand, and all tools do so at the same moment.
for (const file of ['config', 'execution']) {
  const test = RegExp(`[\\\\/]src[\\\\/](runners|toolchains|languages|ci)[\\\\/][\\w-]+[\\\\/]${file}\\.ts$`);
  groups.push({ name: `tools-${file}`, test, priority: 100 - groups.length });
}

// This module reads two globals that we do not use, and Node then loads its web streams for every hook.
const withoutWebStreams = {
  name: 'without-web-streams',
  transform: {
    filter: { id: /encoding-browser\.browser\.js$/ },
    handler: (code) => code.replace('= globalThis', '= { TextDecoder: globalThis.TextDecoder }'),
  },
};

rmSync(dist, { recursive: true, force: true });
const { output } = await build({
  cwd: root,
  input: { cli: 'src/cli/main.ts', action: 'src/action/main.ts' },
  platform: 'node',
  plugins: [embed(assets), withoutWebStreams],
  resolve: {
    alias: {
      // The ES module build of yaml is the same code, and lets the bundler drop what we do not call.
      yaml: join(root, 'node_modules/yaml/browser/index.js'),
      // The default build of jsonc-parser is UMD, whose `require` calls the bundler cannot follow.
      'jsonc-parser': join(root, 'node_modules/jsonc-parser/lib/esm/main.js'),
      // This build uses Node's own TextDecoder, and leaves out the tables of legacy encodings.
      '@exodus/bytes/encoding-browser.js': join(root, 'node_modules/@exodus/bytes/encoding-browser.browser.js'),
    },
  },
  onLog(level, log, report) {
    report(level === 'warn' && log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
  },
  checks: { pluginTimings: false, eval: false },
  output: {
    dir: dist,
    format: 'cjs',
    strict: true,
    minify: true,
    // With one other character in it, V8 would decode a whole chunk slowly, and keep two bytes for each of its characters.
    charset: 'ascii',
    codeSplitting: { groups },
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: 'chunks/[name].cjs',
  },
});

/** Chunks that import each other would see each other's constants as undefined while they load. */
function refuseCycles(name, path = [], checked = new Set()) {
  if (path.includes(name)) throw new Error(`These chunks import each other: ${[...path, name].join(' > ')}`);
  if (checked.has(name)) return;
  const imports = output.find(({ fileName }) => fileName === name)?.imports ?? [];
  for (const imported of imports) refuseCycles(imported, [...path, name], checked);
  checked.add(name);
}
for (const { fileName } of output) refuseCycles(fileName);

mkdirSync(join(dist, 'assets'));
for (const file of assets) writeFileSync(join(dist, 'assets', basename(file)), readFileSync(file));
const modules = output.flatMap((chunk) => chunk.moduleIds ?? []).filter((id) => !id.startsWith('\0'));
writeFileSync(join(dist, 'NOTICES.txt'), notices([...modules, ...assets]));
chmodSync(join(dist, 'cli.cjs'), 0o755);
