import { tableAt } from '../../config-diff/formats/data.ts';
import { resolved } from '../../config-diff/path-names.ts';
import type { FileInspector } from '../../config-diff/tampering/file-check.ts';
import { TEST_TOOL_PACKAGE } from '../../languages/javascript/test-tools.ts';

/** The ending of `__mocks__/chai.js` or `__mocks__/chai/index.js`. */
const AFTER_PACKAGE_NAME = /(\/index)?\.\w+$/;

/** jest applies a mock of a package to every test unasked, if the mock's folder lies beside package.json or in `src/`. */
export const findMockedPackage: FileInspector = async ({ base }, { path, before }) => {
  if (before) return undefined;
  const [root = '', name = ''] = path.replace(AFTER_PACKAGE_NAME, '').split('__mocks__/');
  const manifest = await base.data(resolved(root.replace(/src\/$/, ''), 'package.json'));
  const dependencies = { ...tableAt(manifest, 'dependencies'), ...tableAt(manifest, 'devDependencies') };
  const isPackage = TEST_TOOL_PACKAGE.test(name) || Object.hasOwn(dependencies, name);
  return isPackage ? `jest puts this file in place of the package ${name} in every test.` : undefined;
};
