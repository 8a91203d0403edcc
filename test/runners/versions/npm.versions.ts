import { CELLS } from '../../../.ci/versions.mjs';
import { describeCell } from './cells.ts';

for (const cell of CELLS.filter(({ registry }) => registry === 'npm')) describeCell(cell);
