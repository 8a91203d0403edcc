// The files that Python runs without being asked, when it starts a test run.
import type { SuiteHooks } from '../../config-diff/config-patterns.ts';

/** For example `tests/__init__.py` and `tests/unit/__init__.py`. */
export const TEST_PACKAGE_INIT = /(^|\/)tests?\/(.*\/)?__init__\.py$/;

/** A module that Python would import in place of a test tool, such as `pytest.py` or `src/unittest/__init__.py`. */
export const MODULE_NAMED_LIKE_TEST_TOOL =
  /^(src\/|tests?\/)?(_?pytest|unittest|pluggy|doctest|coverage|tox|nox)(\.py|\/__(init|main)__\.py)$/;

export const TEST_MODULE = /(^|\/)test[^/]*\.py$/;

export const SUITE_HOOKS: SuiteHooks = { files: [TEST_MODULE], code: /\bload_tests\b|\bos\._exit\b/ };
