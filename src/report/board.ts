import type { BoardRow, ProjectBoard } from '../model/board.ts';
import { plainLines } from './knowledge.ts';

const HEADINGS = { person: 'Waiting for a person', agent: 'Waiting for an agent' } as const;

function cellsOf({ contract = '(no contract)', state, branch = '', worktree }: BoardRow): string[] {
  return [contract, state, worktree === undefined ? branch : `${branch || 'detached'} in ${worktree}`];
}

export function formatBoard({ contracts, notes }: ProjectBoard): string {
  const widths = [0, 1].map((column) => Math.max(...contracts.map((row) => cellsOf(row)[column]?.length ?? 0)));
  const rowLines = (row: BoardRow): string[] => {
    const cells = cellsOf(row).map((cell, column) => cell.padEnd(widths[column] ?? 0));
    return [`  ${cells.join('  ')}`.trimEnd(), ...[row.goal, row.detail].filter(Boolean).map((line) => `    ${line}`)];
  };
  const sections = Object.entries(HEADINGS).flatMap(([who, heading]) => {
    const rows = contracts.filter(({ waitingFor }) => waitingFor === who);
    return rows.length > 0 ? [[heading, ...rows.flatMap(rowLines)]] : [];
  });
  const blocks = [...(sections.length > 0 ? sections : [['No contract is open on any branch.']]), notes];
  return blocks
    .filter((lines) => lines.length > 0)
    .map(plainLines)
    .join('\n');
}
