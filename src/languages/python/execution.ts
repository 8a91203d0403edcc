import type { SkipConditionSyntax } from '../../execution/skip-conditions.ts';
import { assignedValues, wholeWord } from '../../execution/skip-conditions.ts';
import type { ScannedTest } from '../../execution/test-source.ts';
import type { ToolExecution } from '../../execution/tools.ts';

const DOCSTRING = /("""|''').*?(\1|$)/gs;
const BEFORE_TOP_LEVEL_BLOCK = /^(?=(?:class|def|async def|if|try|for|with)\b)/m;
const FIXTURE_DECORATOR = /^@.*fixture/m;
const TEST_CLASS = /^class (Test|.*TestCase)/;
const TEST_METHOD = /(?<!fixture.{0,200}\n)^(?: {4}|\t)(?:async )?def (test\w*)/gm;
const TEST_FUNCTION = /^(?:async )?def (test\w*)/g;

export const PYTHON_FILE = /\.py$/;

function scan(text: string): ScannedTest[] {
  const blocks = text.replace(DOCSTRING, '""').split(BEFORE_TOP_LEVEL_BLOCK);
  return blocks.flatMap((block, index) => {
    // A function's decorators end the block before it.
    if (FIXTURE_DECORATOR.test(blocks[index - 1] ?? '')) return [];
    const tests = block.matchAll(TEST_CLASS.test(block) ? TEST_METHOD : TEST_FUNCTION);
    return [...tests].map(([, title = '']) => ({ title, isSuite: false }));
  });
}

const SKIP_CONDITIONS: SkipConditionSyntax = {
  neutralNames: [
    ...['True', 'False', 'None', 'not', 'and', 'or', 'is', 'in', 'if', 'else', 'hasattr', 'getattr', 'int'],
    ...['sys', 'os', 'platform', 'shutil', 'sysconfig', 'pytest', 'unittest'],
  ],
  async isFixedImport(name, text, { conditions, depth }) {
    const pattern = `^from \\.*([\\w.]+) import (?:\\([^)]*|.*)${wholeWord(name)}(?! as)`;
    const module = RegExp(pattern, 'm').exec(text)?.[1];
    if (!module) return undefined;
    if (assignedValues(name, text).length > 0) return false;
    const ending = `/${module.replaceAll('.', '/')}.py`;
    const [source, another] = (await conditions.tree.list()).filter(({ path }) => `/${path}`.endsWith(ending));
    if (!source || another || conditions.isChanged(source.path)) return false;
    return conditions.isFixed(name, source.path, depth);
  },
};

export const EXECUTION: ToolExecution = {
  testSource: {
    files: PYTHON_FILE,
    scan,
    skipConditions: SKIP_CONDITIONS,
    supportFiles: /(^|\/)(conftest|__init__)\.py$/,
    needsTaskInterpreter: true,
    loadErrors: {
      missingModule: [/No module named '([\w.]+)'/g],
      missingName: [/(?:cannot import name|has no attribute) '([\w$]+)'/g],
      filesOfModule: (stem) => [`${stem}.py`],
    },
  },
};
