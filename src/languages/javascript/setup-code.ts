// The known ways in which JavaScript that loads beside the tests can decide their outcome.

import { normalizeCode } from '../../config-diff/formats/tokens.ts';
import { folderOf } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { moduleFile } from '../../config-diff/tampering/modules.ts';
import type { SetupCode, TrickPatterns } from '../../config-diff/tampering/tricks.ts';
import {
  ENDS_RUN,
  HIDES_CODE,
  PATCHES_FRAMEWORK,
  REPLACES_CODE,
  REWRITES_RESULTS,
  searchForTricks,
} from '../../config-diff/tampering/tricks.ts';

const SOURCE_FILE = /\.[cm]?[jt]sx?$/;
/** The path in `require('./a')`, `import('./a')` and `from './a'`. */
const RELATIVE_IMPORT = /(?<=(?:require\(|import\(?|from) ?["'])\.[^"'\n]+/g;

// The patterns meet code without comments, with double quotes, and with spaces only between words.
const TRICKS: TrickPatterns = [
  // process.exit(0), process.exitCode = 0
  [/process\.(exit\(0?\)|reallyExit|exit=(?!=)|exitCode=(0|undefined))|defineProperty\(process,"exit/g, ENDS_RUN],
  // assert.equal = () => {}
  [
    /\b(assert|expect|chai|Assertion\.prototype|require\("(node:)?assert[^"]*"\))(\.\w+|\[[^\]]+\])+=(?![=>])(?<!config\.\w+=)/g,
    PATCHES_FRAMEWORK,
  ],
  // globalThis.test = () => {}
  [
    /\b(global(This)?\.(it|test|describe|assert)=(?!=)|global(This)?\.expect=(?!=|expect|chai|require))/g,
    PATCHES_FRAMEWORK,
  ],
  // spyOn(assert, 'equal'), jest.mock('assert')
  [
    /\b(Object\.(assign|defineProperty)|spyOn|mock\.method|stub)\((assert|expect)\b|\.(mock|doMock)\("(node:)?(assert|chai|expect|test)\b/g,
    PATCHES_FRAMEWORK,
  ],
  // expect.extend({ toBe() {} }), Runnable.prototype.run = …
  [
    /expect\.extend\(\{(?:(?!expect\.extend)[^}])*?\b(toBe|toEqual|toStrictEqual|toThrow)[:(]|\b(Runnable|Runner|Test)\.prototype\.\w+=/g,
    PATCHES_FRAMEWORK,
  ],
  // results.numFailedTests = 0, test.state = 'passed'
  [
    /\b(numFailedTests|numFailedTestSuites)=0|\.success=true|\.(status|state)="pass(ed)?"|\.errors(=\[\]|\.length=0)/g,
    REWRITES_RESULTS,
  ],
  // jest.mock('./cart', () => …), require('./cart').total = …
  [
    /\b(jest|vi)\.(mock|doMock)\("\.[^"]*",|require\("\.[^"]*"\)\.\w+=(?!=)|require\.cache\[[^\]]*\]=|Module\._load=/g,
    REPLACES_CODE,
  ],
  // jest.retryTimes(5), this.skip()
  [/\bretryTimes\(|\bthis\.(skip|retries)\(|\b(ctx|context|t)\.skip\(|\b\w+\.skip\(\)/g, 'skips or retries tests'],
  // anyName.strictEqual = () => {}
  [/\.(strictEqual|deepStrictEqual|deepEqual|equal|ok|throws|rejects|toBe|toEqual)=(?![=>])/g, PATCHES_FRAMEWORK],
  [/\beval\(|\bnew Function\(/g, HIDES_CODE],
];

async function relativeImports(project: Project, file: string): Promise<string[]> {
  const names = (await project.text(file))?.match(RELATIVE_IMPORT) ?? [];
  const found = await Promise.all(names.map((name) => moduleFile(project, folderOf(file), name)));
  return found.filter((path) => path !== undefined);
}

export const JAVASCRIPT_SETUP_CODE: SetupCode = {
  files: SOURCE_FILE,
  isFallback: true,
  tricksIn: (_, source) => searchForTricks(normalizeCode('slash', source), TRICKS),
  importsOf: relativeImports,
  supportsTests: (project, path) => project.isTestFile(path),
  followsImportsOf: /\.[cm]?[jt]s$/,
};
