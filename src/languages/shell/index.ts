import type { TestLanguage } from '../language.ts';

export const shell: TestLanguage = {
  id: 'shell',
  extensions: ['.sh', '.bash', '.bats', '.zsh'],
  shebang: /^#!.*\b(sh|bash|zsh|dash|ksh|bats)\b/,
  testFiles: [
    /\.bats$/,
    // cart_test.sh, cart.test.sh
    /[._]test\.(ba)?sh$/,
  ],
  focusMarker: /bats:focus/,
  testReader: async () => (await import('./test-reader.ts')).SHELL_TESTS,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
