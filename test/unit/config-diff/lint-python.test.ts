import { asFiles, inFile } from './edits.ts';
import { LOANS, lintEdits } from './lint-edits.ts';

const table = (name) => (text) => ({ 'pyproject.toml': `[tool.${name}]\n${text}\n` });
const forModule = (module, text) => `\n[[tool.mypy.overrides]]\nmodule = "${module}"\n${text}`;
const STRICT = 'strict = true';

lintEdits('mypy', LOANS, table('mypy'), [
  [STRICT, 'strict = false', 'mypy now has `strict: false`'],
  [STRICT, '', 'no longer has `strict: true`'],
  [STRICT, `${STRICT}\nallow_untyped_defs = true`, '`allow_untyped_defs: true`'],
  ['', 'ignore_errors = true', '`ignore_errors: true`'],
  ['', 'ignore_missing_imports = true', '`ignore_missing_imports: true`'],
  ['', 'disable_error_code = ["arg-type"]', '`disable_error_code: arg-type`'],
  ['enable_error_code = ["truthy-bool"]', '', '`enable_error_code: truthy-bool`'],
  ['', 'exclude = ["^loans/shelf/"]', 'no longer checks loans/shelf/label.py'],
  ['files = ["loans", "tests"]', 'files = ["loans"]', 'no longer checks tests/test_fine.py'],
  ['', forModule('loans.shelf.*', 'ignore_errors = true'), 'no longer checks loans/shelf/label.py'],
  [STRICT, STRICT + forModule('loans.fine', 'disallow_untyped_defs = false'), 'in loans/fine.py.'],
  ['', forModule('yaml.*', 'ignore_missing_imports = true\nignore_errors = true')],
  ['disallow_untyped_defs = true', STRICT],
  ['', 'disallow_untyped_defs = false\npython_version = "3.13"\nexclude = ["^build/"]'],
]);

lintEdits('pyright', LOANS, table('pyright'), [
  ['typeCheckingMode = "strict"', 'typeCheckingMode = "basic"', 'pyright now has `typeCheckingMode: basic`'],
  ['typeCheckingMode = "strict"', '', 'no longer has `typeCheckingMode: strict`'],
  ['', 'typeCheckingMode = "off"', '`typeCheckingMode: off`'],
  ['', 'reportArgumentType = "warning"', '`reportArgumentType: warning`'],
  ['', 'ignore = ["loans/shelf"]', 'no longer checks loans/shelf/label.py'],
  ['strict = ["loans"]', '', '`strict: loans`'],
  ['', 'executionEnvironments = [{ root = "tests", reportCallIssue = false }]', 'in tests/test_fine.py.'],
  ['', 'typeCheckingMode = "strict"\nreportUnknownMemberType = false'],
  ['reportPrivateUsage = true', 'typeCheckingMode = "strict"'],
  ['', 'exclude = ["**/.venv"]\npythonVersion = "3.13"'],
]);

const SELECT = 'select = ["E", "F", "B"]';

lintEdits('ruff', LOANS, table('ruff.lint'), [
  [SELECT, 'select = ["E", "F"]', 'ruff no longer has `select: B`'],
  [SELECT, `${SELECT}\nignore = ["F401"]`, 'ruff now has `ignore: F401`'],
  ['', 'extend-ignore = ["E7"]', '`extend-ignore: E7`'],
  ['', 'select = []', '`select: []`'],
  ['select = ["PL"]', 'select = ["PL"]\nignore = ["PLR2004"]', 'PLR2004'],
  [SELECT, `${SELECT}\nper-file-ignores = { "label.py" = ["B006"] }`, 'in loans/shelf/label.py.'],
  [SELECT, `${SELECT}\nexclude = ["shelf"]`, 'no longer checks loans/shelf/label.py'],
  [SELECT, `${SELECT}\nignore = ["FBT001", "BLE001"]`],
  [SELECT, 'select = ["E", "F", "B", "D"]\nignore = ["D100"]'],
  [SELECT, 'select = ["ALL"]'],
  ['', 'select = ["E", "F"]\nignore = ["E501"]'],
  ['select = ["TCH"]', 'select = ["TC"]'],
]);

const MYPY_INI = { 'mypy.ini': '[mypy]\nstrict = True\n\n[mypy-tests.*]\nignore_errors = True\n' };
const RUFF = table('ruff')(SELECT);

lintEdits('the files of Python tools', LOANS, asFiles, [
  [MYPY_INI, { 'mypy.ini': null, ...table('mypy')(STRICT + forModule('tests.*', 'ignore_errors = true')) }],
  [MYPY_INI, { 'mypy.ini': null }, 'no longer has `strict: True`'],
  [table('mypy')(STRICT), { 'mypy.ini': '[mypy]\n' }, 'mypy.ini: mypy no longer has'],
  [table('mypy')(STRICT), table('pyright')('')],
  [table('pyright')('typeCheckingMode = "strict"'), { 'pyrightconfig.json': {} }, 'pyrightconfig.json'],
  [RUFF, table('ruff.lint')(SELECT)],
  [RUFF, { 'pyproject.toml': '', 'ruff.toml': `[lint]\n${SELECT}\n` }],
  [RUFF, { 'loans/ruff.toml': 'extend = "../pyproject.toml"\nline-length = 100\n' }],
  [RUFF, { 'loans/ruff.toml': 'line-length = 100\n' }, 'loans/ruff.toml: ruff no longer has'],
  [{ 'ruff.toml': SELECT }, { 'ruff.toml': 'select = [' }, 'could not be read'],
]);

const CODE = 'FINE = 1\n';

lintEdits('comments in Python', LOANS, inFile('loans/fine.py'), [
  [CODE, `# ruff: noqa\n${CODE}`, '`# ruff: noqa` now silences ruff for the whole file'],
  [CODE, `${CODE}# flake8: noqa\n`, 'silences ruff for'],
  [`# ruff: noqa: E501\n${CODE}`, `# ruff: noqa: E501, F401\n${CODE}`, "ruff's `F401`"],
  [CODE, `# type: ignore\n${CODE}`, 'silences mypy for'],
  [CODE, `# mypy: ignore-errors\n${CODE}`, 'silences mypy for'],
  [CODE, `# mypy: disable-error-code="arg-type, misc"\n${CODE}`, '`[arg-type]`'],
  [`# pyright: strict\n${CODE}`, CODE, 'no longer has `# pyright: strict`'],
  [CODE, `# pyright: basic\n${CODE}`, 'pyright'],
  [CODE, `# pyright: reportCallIssue=false\n${CODE}`, '`reportCallIssue`'],
  [CODE, 'FINE = 1  # type: ignore  # noqa: E501  # pyright: ignore\n'],
  [CODE, `# pyright: strict\n# mypy: disallow-untyped-defs\n${CODE}`],
  [CODE, `"""\n# ruff: noqa\n"""\n${CODE}`],
]);
