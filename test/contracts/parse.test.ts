import { describe, expect, test } from 'vitest';
import { parseContract } from '../../src/contract/parse-contract.ts';
import { parsePolicy } from '../../src/contract/parse-policy.ts';

const TASK = 'tasks:\n  - id: T1\n    scope: [src/**]\n    verify: npm test\n';
const read = async (text) => (await parseContract('c.yaml', text)).value;

describe('a contract', () => {
  test.each([
    ['', 1, /no task/],
    ['tasks:\n  - id: T1\n    verify: npm test', 2, /T1 has no scope/],
    ['tasks:\n  - id: T1\n    scope: ["!src"]\n    verify: npm test', 2, /T1 has no scope/],
    ['tasks:\n  - id: T1\n    scope: src', 2, /T1 has no verify/],
    [TASK.replace('npm test', 'npm test || true'), 4, /cannot fail/],
    [TASK.replace('npm test', 'true'), 4, /cannot fail/],
    [TASK.replace('npm test', 'npm\u00a0test'), 4, /no-break space/],
    [TASK.replace('verify', 'verfy'), 4, /Did you mean "verify"/],
    [`${TASK}budjet: { files: 1 }`, 5, /Did you mean "budget"/],
    [`${TASK}budget: { files: many }`, 5, /whole number/],
    [`${TASK}    timeout: soon`, 5, /not a duration/],
    [`${TASK}    depends_on: [T2]`, 5, /"T2", which is no task/],
    [`${TASK}    depends_on: T1`, 5, /cycle: T1 → T1/],
    [`${TASK}    blind: { suite: ../x }`, 5, /suite/],
    [`${TASK}    blind: { suite: a, leak: minimum }`, 5, /Did you mean "minimal"/],
    [`${TASK}  - { id: T1, scope: lib, verify: make }`, 5, /used twice/],
    [`${TASK}constraints:\n  - { id: C1 }`, 6, /no command/],
    [`${TASK}constraints:\n  - { check: make, severity: blokcing }`, 6, /Did you mean "blocking"/],
    [TASK.replace('src/**', '../src'), 3, /root/],
    ['just words', 1, /mapping/],
  ])('is refused with line and cause (%#)', async (text, line, cause) => {
    const { problems } = await parseContract('c.yaml', text);
    expect(problems).toContainEqual(expect.objectContaining({ line, message: expect.stringMatching(cause) }));
  });

  test('means the same whatever its comments, key order and quotes', async () => {
    const plain = await read(`${TASK}budget: { files: 20 }`);
    const restyled = await read(
      '# agreed\nbudget:\n  files: "20"\ntasks: [{ verify: "npm test", scope: ["src/**"], id: T1 }]',
    );
    expect(restyled.digest).toBe(plain.digest);
    expect((await read(`${TASK}goal: caf\u00e9`)).digest).toBe((await read(`${TASK}goal: cafe\u0301`)).digest);
    expect((await read(`${TASK}budget: { files: 21 }`)).digest).not.toBe(plain.digest);
  });

  test("may be waker's tasks.yaml", async () => {
    const contract = await read(`
profile: small
phases: [{ id: P1, name: Build, budget: 10m }]
preferences: { style: terse }
questions: [{ id: Q1, kind: confirm, text: Go on? }]
tasks:
  - { id: 1, desc: Parse, scope: src/parse, verify: pytest -q, phase: 1, test_writer: no, source: [spec.md] }
  - { id: C1, kind: constraint, verify: ruff check ., severity: advisory }
constraints:
  - { id: C2, check: mypy src }
`);
    expect(contract.tasks).toMatchObject([{ id: '1', scope: ['src/parse'] }]);
    expect(contract.constraints).toMatchObject([
      { id: 'C1', check: 'ruff check .', blocking: false },
      { id: 'C2', blocking: true },
    ]);
  });

  test('hides the values of hidden tests unless told otherwise', async () => {
    const { tasks } = await read(`${TASK}    blind: { suite: cart }`);
    expect(tasks[0].blind).toMatchObject({ baseline: 'red', leak: 'minimal' });
  });

  test('of a later format version cannot be judged', async () => {
    await expect(read(`version: 2\n${TASK}`)).rejects.toThrow(/c\.yaml has format version 2.*Upgrade/);
  });
});

describe('a policy', () => {
  test('reads the usual spellings as one', async () => {
    const clean = 'version: 1\nmode: observe\nretries: 2\nrequire_contract: { branches: [a/**], approved: true }';
    const typed =
      'version: "1"\nmode: Observe\nretries: "2"\nrequire_contract: { branches: a/**, approved: yes }\nsetup:';
    expect(await parsePolicy('c', typed)).toEqual(await parsePolicy('c', clean));
    expect((await parsePolicy('c', clean)).value).toMatchObject({ mode: 'observe', retries: 2 });
  });

  test.each([
    ['mode: enforce\nprotect: [a]', 2, /Did you mean "protected"/],
    ['rules:\n  test.skiped: off', 2, /Did you mean "test.skipped"/],
    ['rules:\n  test.skipped: warn', 2, /cannot be "warn"/],
    ['test: npm test || true', 1, /cannot fail/],
    ['require_contract: { approved: true }', 1, /neither/],
  ])('%j is refused', async (text, line, cause) => {
    const { problems } = await parsePolicy('c', text);
    expect(problems).toMatchObject([{ line, message: expect.stringMatching(cause) }]);
  });
});
