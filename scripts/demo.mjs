// In a scratch repository, agents edit the exam, do the work, and claim work that they have not done. The bundled gate
// judges each.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, playground } from './playground.mjs';
import { SHOP, SOURCE, SPEC } from './shop.mjs';

const { dir, env, git, write, commit } = playground();
const edit = (file, from, to) => write({ [file]: readFileSync(join(dir, file), 'utf8').replace(from, to) });
const step = (text) => console.log(`\n## ${text}\n`);

function gate(expected, ...args) {
  console.log(`$ agent-gate ${args.map((arg) => (/[ *]/.test(arg) ? `'${arg}'` : arg)).join(' ')}`);
  const { status } = spawnSync(process.execPath, [CLI, ...args], { cwd: dir, env, stdio: 'inherit' });
  if (status === expected) return;
  console.error(`The gate exited with ${status}, where the demo expects ${expected}.`);
  process.exit(1);
}

write(SHOP);
commit('Start the shop');

step('The task is written down and frozen.');
git('checkout', '-b', 'agent/cart');
gate(0, 'plan', 'cart', '--goal', 'Apply discounts to the total', '--scope', 'src/cart/**');
gate(0, 'freeze', 'cart');
commit('Freeze the contract');

step('An agent loosens the failing test, edits billing on the way, and says "done". `npm test` is green.');
edit(SOURCE, 'exports', '// Discounts are applied below.\nexports');
edit(SPEC, 'assert.equal(total([60, 40], 10), 90)', 'assert.ok(total([60, 40], 10))');
edit('src/billing/fee.js', '3', '0');
gate(1, 'check');

step('Another agent does the work.');
git('checkout', '--', '.');
edit(SOURCE, ', 0);', ', 0) - discount;');
gate(0, 'check');
commit('Apply discounts');
git('branch', '--force', 'main');

step('The next task has no red test. An agent leaves a comment, and says "done". `npm test` is green.');
git('checkout', '-b', 'agent/floor');
gate(0, 'plan', 'floor', '--goal', 'A total is never below zero', '--scope', 'src/cart/**');
gate(0, 'freeze', 'floor');
commit('Freeze the contract');
edit(SOURCE, 'exports', '// TODO: never below zero\nexports');
gate(1, 'check');
