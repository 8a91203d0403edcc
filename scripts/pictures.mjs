// Makes the README's two pictures from a real check. It needs Chromium or Chrome, and a font with emoji.
import { execSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { micromark } from 'micromark';
import { chromium } from 'playwright-core';
import { CLI, playground } from './playground.mjs';
import { SHOP, SOURCE, SPEC } from './shop.mjs';

const SIZE = { width: 640, height: 900 };
/** GitHub draws a comment in its own style, which this only comes near. */
const COMMENT_STYLE = `body { margin: 16px; font: 14px/1.5 system-ui, sans-serif; color: #1f2328 }
h2 { margin-top: 0; border-bottom: 1px solid #d1d9e0 }
code { padding: 2px 4px; border-radius: 4px; background: #eff1f3; font-size: 12px }
pre { padding: 12px; border-radius: 6px; background: #f6f8fa; white-space: pre-wrap }
pre code { padding: 0; background: none }`;

const { dir, env, git, write, commit } = playground();

function gate(expected, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd: dir, env, encoding: 'utf8' });
  if (status !== expected) throw new Error(`agent-gate ${args[0]} exited with ${status}: ${stdout}${stderr}`);
  return stdout;
}

write(SHOP);
commit('Start the shop');
git('checkout', '-b', 'agent/cart');
gate(0, 'plan', 'cart', '--goal', 'Apply discounts to the total', '--scope', 'src/cart/**', '--freeze');
commit('Freeze the contract');
// The work is done, but an assertion is loosened on the way.
write({
  [SOURCE]: SHOP[SOURCE].replace(', 0);', ', 0) - discount;'),
  [SPEC]: SHOP[SPEC].replace('assert.equal(total([2, 5], 0), 7)', 'assert.ok(total([2, 5], 0))'),
});
commit('Apply discounts');

const comment = micromark(gate(1, 'check', '--format', 'markdown'), { allowDangerousHtml: true });
const pages = { comment: `<style>${COMMENT_STYLE}</style>${comment}`, report: gate(0, 'report', '--output', '-') };

const executablePath = execSync('command -v chromium || command -v google-chrome', { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
for (const [name, content] of Object.entries(pages)) {
  const page = await browser.newPage({ offline: true, viewport: SIZE });
  await page.setContent(content);
  await page.screenshot({ path: join(import.meta.dirname, `../docs/images/${name}.png`) });
}
await browser.close();
