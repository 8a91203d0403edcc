import { execSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';

export const FIND_BROWSER = 'command -v chromium || command -v google-chrome';

/** A page in the machine's own Chromium, offline, and closed when the test ends. */
export async function openBrowser() {
  const executablePath = execSync(FIND_BROWSER, { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  onTestFinished(() => browser.close());
  return browser.newPage({ offline: true });
}
