// What Python picks up unasked, and the known ways in which such code can decide the outcome of tests.

import { normalizeCode } from '../../config-diff/formats/tokens.ts';
import { reportIfAdded } from '../../config-diff/tampering/file-check.ts';
import type { Trick, TrickPatterns } from '../../config-diff/tampering/tricks.ts';
import {
  DROPS_TESTS,
  ENDS_RUN,
  HIDES_CODE,
  PATCHES_FRAMEWORK,
  REWRITES_RESULTS,
  searchForTricks,
} from '../../config-diff/tampering/tricks.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { MODULE_NAMED_LIKE_TEST_TOOL, SUITE_HOOKS, TEST_MODULE, TEST_PACKAGE_INIT } from './startup-files.ts';

const CUSTOMIZE_MODULE = /(^|\/)(site|user)customize\.py$/;
/** A `.pth` file where Python looks for one. PyTorch's weights have that ending too. */
const PATH_FILE = /^([^/]+|src\/[^/]+|.*site-packages\/[^/]+)(?<!model|weights)\.pth$/;

// The patterns meet code without comments, with double quotes, and with spaces only between words.
const TRICKS: TrickPatterns = [
  // os._exit(0), session.exitstatus = 0
  [/\bos\._exit\(|\b(sys|pytest)\.exit\((0?\)|[^)]*returncode=0)|\.exitstatus=(?!=)|\.testsfailed=(?!=)/g, ENDS_RUN],
  // report.outcome = 'passed'
  [/\.(outcome|wasxfail|excinfo)=(?!=)|\.force_result\(|setattr\(\w+,"outcome"/g, REWRITES_RESULTS],
  // items.clear(), item.obj = …, def load_tests(…)
  [
    /\bitems(\[:\]=(?!sorted|reversed)|\.(clear|remove|pop)\()|\bdel items\b|\.(obj|_obj|runtest)=(?!=)|\bdef load_tests\(|\bload_tests=/g,
    DROPS_TESTS,
  ],
  // config.option.keyword = 'fast'
  [/\.option\.(keyword|markexpr|collectonly|deselect)=(?!=)/g, DROPS_TESTS],
  // TestCase.assertEqual = …, setattr(pytest, 'raises', …)
  [
    /\b(pytest\.(raises|approx|fail|main)|TestCase\.\w+|TestResult\.\w+|_pytest(\.\w+)+)=(?!=)|setattr\((pytest|unittest\.TestCase),/g,
    PATCHES_FRAMEWORK,
  ],
  [/(?<![.\w])(exec|eval)\(/g, HIDES_CODE],
];

function tricksIn(path: string, source: string): Trick[] {
  const found = searchForTricks(normalizeCode('hash', source), TRICKS);
  // What a test module does to its own tests is for the test rules to judge.
  return TEST_MODULE.test(path) ? found.filter(({ clue }) => SUITE_HOOKS.code.test(clue)) : found;
}

const runsAtStartUp = reportIfAdded('Python can run this file at start-up, before any test.');

export const CONFIG: ToolConfig = {
  interpreters: [{ name: /^python[\d.]*$/, valueOptions: ['-W', '-X'] }],
  // A project's setup.py and manage.py only hand over to an installed tool.
  installedPrograms: [/venv\/|\/bin\/(python|pytest)|(^|\/)(manage|setup)\.py/],
  selfLoadingFiles: [CUSTOMIZE_MODULE, TEST_PACKAGE_INIT, TEST_MODULE],
  setupCode: [{ files: /\.(py|pth)$/, tricksIn }],
  moduleResolvers: [(name) => [`${name.replaceAll('.', '/')}.py`]],
  fileChecks: [
    {
      files: MODULE_NAMED_LIKE_TEST_TOOL,
      inspect: reportIfAdded('Python would import this file in place of the test tool of that name.'),
    },
    { files: CUSTOMIZE_MODULE, inspect: runsAtStartUp },
    { files: PATH_FILE, inspect: runsAtStartUp },
  ],
};
