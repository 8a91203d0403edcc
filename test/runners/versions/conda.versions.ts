import { CELLS } from '../../../.ci/versions.mjs';
import { describeCell } from './cells.ts';
import { PROJECTS } from './projects.ts';

for (const cell of CELLS.filter(({ registry }) => registry === 'conda')) describeCell(cell);

const cargo = PROJECTS['cargo test'];
describeCell(
  { ...CELLS.find(({ runner, age }) => runner === 'cargo test' && age === 'newest'), age: 'new build layout' },
  {
    ...cargo,
    // The second half shows that the layout is in use.
    command: `${cargo.command} && test ! -d target/debug/deps`,
    env: { ...cargo.env, RUSTC_BOOTSTRAP: '1', CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT: 'true' },
  },
);
