import type { ToolExecution } from '../../execution/tools.ts';
import { scanAttributedTests } from '../scanning.ts';

/** `#[test]` or `#[tokio::test]`. */
const TEST_ATTRIBUTE = /[[:]test\b/;

export const EXECUTION: ToolExecution = {
  testSource: {
    files: /\.rs$/,
    scan: (text) =>
      scanAttributedTests(
        text,
        (head) => TEST_ATTRIBUTE.test(head) && !head.includes('cfg'),
        (head) => head.includes('#[ignore'),
      ),
    // Any file can be a module of another.
    exportsCode: () => true,
    testTargets: /(^|\/)tests\/[^/]+\.rs$/,
    loadErrors: {
      missingModule: [],
      missingName: [
        /(?:unresolved imports?|could not find|cannot find [\w ,]+?|no [\w ]+? named|no field) `(?:\w+::)*(\w+)`/g,
        /this (?:function|method) takes \d+ arguments? [\s\S]{0,2000}?\bfn (\w+)/g,
      ],
    },
  },
};
