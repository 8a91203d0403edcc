import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TOOLS } from '../../src/mcp/tools.ts';
import { library } from '../support/library.ts';

const page = readFileSync(new URL('../../docs/agents.md', import.meta.url), 'utf8').replace(/ +\|/g, ' |');

test("the hook's example prints what it says", () => {
  const [, line, promised] = /```sh\n(echo [^#]+)# (.*)/.exec(page);
  expect(library().sh(line)).toContain(promised);
});

test("every tool's input is listed", () => {
  for (const [name, { input }] of Object.entries(TOOLS)) {
    const keys = Object.entries(input.shape).map(([key, type]) =>
      type.isOptional() ? `\`${key}\`` : `**\`${key}\`**`,
    );
    expect(page).toContain(`| \`${name}\` | ${keys.join(', ')} |`);
  }
});
