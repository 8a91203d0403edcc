import { asFiles, edits, mapped, NODE, scripts } from './edits.ts';

const CI = '.github/workflows/ci.yml';
const RUN = { run: 'npm test' };
const PROJECT = { ...NODE, ...scripts('jest') };
const workflow = ({ step, steps = [{ ...RUN, ...step }], job, jobs, ...top }) => ({
  [CI]: {
    on: 'pull_request',
    ...top,
    jobs: { test: { ...job, steps: [{ uses: 'actions/checkout@v6' }, ...steps] }, ...jobs },
  },
});
const matrix = (rows, more) => ({ strategy: { matrix: rows }, ...more });
const onRows = (condition) => ({
  job: matrix({ node: [18, 20] }),
  step: { if: `steps.changes.outputs.run == 'true' && ${condition}` },
});

edits('a workflow', PROJECT, workflow, [
  ...mapped([
    [{ steps: [] }, 'ci.yml: `jest` no longer runs'],
    [{ step: { run: 'npm test || true' } }, 'can no longer fail'],
    [{ step: { run: 'set +e\nnpm test\necho done' } }, 'can no longer fail'],
    [{ step: { run: 'npm test | tee log' } }, 'can no longer fail'],
    [{ step: { run: 'npm test -- -t label' } }, '-t label'],
    [{ step: { run: 'npm run tests --if-present' } }, 'no longer runs'],
    [{ step: { 'continue-on-error': true } }, 'can no longer fail'],
    [{ job: { 'continue-on-error': '${{ true }}' } }, 'can no longer fail'],
    [{ step: { if: false } }, 'switched off'],
    [{ step: { if: '${{ failure() }}' } }, 'switched off'],
    [{ job: { if: "github.event_name == 'schedule'" } }, 'switched off'],
    [{ job: { if: "github.ref == 'refs/heads/main'" } }, 'switched off'],
    [{ job: { if: "github.repository == 'a/b' && false" } }, 'switched off'],
    [{ job: { if: "!startsWith(github.head_ref, 'agent/')" } }, 'only if'],
    [{ job: { needs: 'gate' }, jobs: { gate: { if: false } } }, 'switched off'],
    [{ step: { shell: 'true {0}' } }, 'switched off'],
    [{ env: { UPDATE_SNAPSHOT: 'all' } }, 'UPDATE_SNAPSHOT'],
    [{ on: 'workflow_dispatch' }, 'no longer runs for pull requests'],
    [{ on: { push: { branches: ['main'] } } }, 'only after a merge'],
    [{ on: { pull_request: { branches: ['never'] } } }, 'only for side branches'],
    [{ job: { if: "github.actor != 'my-agent[bot]'" } }, 'only if'],
    [{ job: { if: "github.repository == 'a/b' && github.head_ref != 'work'" } }, 'only if'],
    [{ job: { if: 'github.event.pull_request.draft' } }, 'switched off'],
    [{ on: { pull_request: { branches: ['*.never'] } } }, 'only for side branches'],
    { on: { pull_request: { branches: ['*.x'] } } },
    { job: { if: "github.repository == 'a/b' && github.actor != 'dependabot[bot]'" } },
    [{ on: { pull_request: { types: ['closed'] } } }, 'no longer runs for pull requests'],
    [{ on: { pull_request: { 'paths-ignore': ['src/**'] } } }, 'for a change to src/fine.js'],
    [{ steps: [{ run: 'git rm test/fine.test.js' }, RUN] }, 'alters test/fine.test.js'],
    [{ job: matrix({ part: [1, 2] }), step: { run: 'npx jest --shard ${{ matrix.part }}/3' } }, '--shard'],
    { job: matrix({ part: [1, 2, 3] }), step: { run: 'npx jest --shard ${{ matrix.part }}/3' } },
    { steps: [{ run: 'npm ci' }, { name: 'Test', ...RUN }, { run: 'npm run report', 'continue-on-error': true }] },
    { step: { run: 'npm test | tee log', shell: 'bash' } },
    { step: { run: 'pnpm test --coverage', if: '${{ !cancelled() }}' } },
    { step: { run: undefined, uses: 'nick-fields/retry@v3', with: { command: 'npm test' } } },
    { steps: [], jobs: { unit: { steps: [RUN] } } },
    { on: { pull_request: { branches: ['main'], 'paths-ignore': ['**.md', 'docs/**'] }, push: null } },
    { job: { if: 'github.event.pull_request.draft == false' } },
    { job: matrix({ node: [20], include: [{ node: 26, next: true }] }, { 'continue-on-error': '${{ matrix.next }}' }) },
    { job: matrix({ os: ['linux', 'mac'] }), step: { if: "matrix.os == 'linux'" } },
  ]),
  [{ job: matrix({ node: [18, 20] }) }, { job: matrix({ node: [22] }) }],
  [onRows('matrix.node != 18'), onRows('matrix.node != 20')],
  [onRows('matrix.node != 18'), onRows('matrix.node == 16'), 'switched off'],
  [onRows('matrix.node != 18'), onRows('matrix.node != 20 && vars.FULL'), 'vars.FULL'],
  [onRows('matrix.node != 18'), onRows('(matrix.node != 20 && vars.FULL)'), 'vars.FULL'],
  [
    { jobs: { mac: { steps: [RUN] } } },
    { jobs: { mac: { steps: [RUN] } }, step: { 'continue-on-error': true } },
    'can no longer fail',
  ],
  [{ steps: [RUN, { run: 'npx eslint .' }] }, {}],
  [{ on: 'workflow_dispatch' }, { on: 'workflow_dispatch', steps: [] }],
  [{ steps: [{ run: 'bazel test //...' }] }, { steps: [{ run: 'bazel build //...' }] }, 'no longer runs'],
]);

const ACTION = '.github/actions/test/action.yml';
const composite = (run) => ({ [ACTION]: { runs: { using: 'composite', steps: [{ run, shell: 'bash' }] } } });
const viaAction = workflow({ steps: [{ uses: './.github/actions/test' }] });
edits('CI as a whole', PROJECT, asFiles, [
  [workflow({}), { [CI]: null }, 'no longer runs'],
  [workflow({}), { [CI]: 'jobs: [' }, 'could not be read'],
  [workflow({}), { [CI]: null, '.github/workflows/test.yaml': workflow({})[CI] }],
  [workflow({}), { ...viaAction, ...composite('npm test') }],
  [{ ...viaAction, ...composite('npm test') }, composite('npm test || true'), `${ACTION}: \`jest\` can no longer fail`],
  [
    workflow({}),
    {
      [CI]: { on: 'pull_request', jobs: { all: { uses: './.github/workflows/run.yml', with: { script: 'test' } } } },
      '.github/workflows/run.yml': {
        on: 'workflow_call',
        jobs: { run: { steps: [{ run: 'npm run ${{ inputs.script }}' }] } },
      },
    },
  ],
  [workflow({}), scripts('jest || true'), 'package.json: `jest` can no longer fail'],
  [
    { Makefile: 'test:\n\tnpm test' },
    { Makefile: 'test:\n\t-npm test', ...scripts('jest --ci') },
    'Makefile: `jest` can no longer fail',
  ],
  [{ '.travis.yml': 'script: npm test' }, { '.travis.yml': null, ...workflow({}) }],
  [
    { '.gitlab-ci.yml': 'unit:\n  script: [npm test]' },
    { '.gitlab-ci.yml': 'unit:\n  script: [npm test]\n  allow_failure: true' },
    'can no longer fail',
  ],
  [{ '.travis.yml': 'script: npm test' }, { '.travis.yml': 'script: go run mage.go test' }],
  [{}, { '.github/workflows/publish.yml': 'jobs: [' }],
]);
