// The packages that run tests or hold assertions. Other code in their place can make any test pass.

const TEST_TOOLS = [
  ...['jest(-[a-z-]+)?', '@jest[/+]\\w+', 'expect', 'vitest', '@vitest[/+]\\w+'],
  ...['mocha', 'chai', 'ava', 'tape?', '(node:)?assert', 'supertest'],
].join('|');

export const TEST_TOOL_PACKAGE = RegExp(`^(${TEST_TOOLS})$`);
export const INSTALLED_TEST_TOOL = RegExp(`(^|/)node_modules/(\\.bin/|(${TEST_TOOLS})/)`);
/** A patch as patch-package, pnpm and Yarn name it, such as `patches/chai+5.1.0.patch`. */
export const PATCH_OF_TEST_TOOL = RegExp(`(^|/)patches/(${TEST_TOOLS})[+@.-](npm|\\d|patch)`);
/** The left side of an alias for such a package, which may be a regular expression such as `^chai$`. */
export const TEST_TOOL_ALIAS = /^\W*(node:)?(assert|chai|expect|test|vitest|@jest\/globals|supertest)\b[^-]*$/;
