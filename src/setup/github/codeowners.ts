// A pull request runs its own version of the workflows, so only a code owner's review keeps it from replacing the check.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import ignore from 'ignore';
import type { DoctorResult } from '../../model/doctor-result.ts';
import { GateError } from '../../model/error.ts';
import { CONFIG_FILE, GATE_FOLDER, SIGNERS_FILE } from '../../model/layout.ts';
import { readText } from '../../system/files.ts';
import type { Integration, Managed, Site } from '../files/managed.ts';
import { block } from '../files/stamped.ts';
import { ACTION_FOLDER } from './action-copy.ts';
import { WORKFLOW_FILE } from './workflow.ts';

/** GitHub reads the first of these that exists. */
export const CODEOWNERS_FILES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'] as const;
/** Contracts, records and approvals come with everyday changes, and need no owner. */
const OWNED = ['.github/workflows/', ...CODEOWNERS_FILES, `${ACTION_FOLDER}/`, `${GATE_FOLDER}/config.*`, SIGNERS_FILE];
const OFFER = 'Run `agent-gate init --owner @NAME`, and require a review from code owners on GitHub.';

function placeIn({ root }: Site): string {
  return CODEOWNERS_FILES.find((path) => existsSync(join(root, path))) ?? CODEOWNERS_FILES[0];
}

function wishedOwners({ wishes }: Site): string | undefined {
  const owners = wishes.owners
    ?.flatMap((owner) => owner.match(/[^\s,]+/g) ?? [''])
    .map((owner) => {
      if (/^[\w.+-]+@[\w.-]+$/.test(owner)) return owner;
      if (/^@?[\w-]+(\/[\w.-]+)?$/.test(owner)) return owner.replace(/^@?/, '@');
      throw new GateError(`\`--owner\` takes @LOGIN, @ORGANISATION/TEAM or an email address, not "${owner}".`);
    });
  return owners?.join(' ');
}

function entry(site: Site, path: string): Managed {
  const wished = path === placeIn(site) ? wishedOwners(site) : undefined;
  const present = (text = ''): string | undefined => /agent-gate:begin.*\n\S+ +(.+)/.exec(text)?.[1];
  const content = (current?: string): string =>
    OWNED.map((pattern) => `/${pattern} ${wished ?? present(current) ?? ''}\n`).join('');
  const file = block({ path, purpose: "owners for the gate's files", wanted: wished !== undefined, content });
  return {
    ...file,
    // `init --owner` may name other owners in an untouched entry.
    standing: (text) =>
      wished && wished !== present(text) && file.standing(text) === 'intact' ? 'absent' : file.standing(text),
  };
}

/** The last line that matches decides, and it may name nobody. */
export function hasOwner(text: string, path: string): boolean {
  const lines = text.split('\n').map((line) =>
    line
      .replace(/(^|\s)#.*/, '')
      .trim()
      .split(/\s+/),
  );
  const decisive = lines.findLast(([pattern = '']) => {
    const matcher = ignore({ ignorecase: false }).add(pattern);
    // Unlike in a .gitignore, `folder/*` does not reach into subfolders.
    return (
      matcher.ignores(path) && !(pattern.endsWith('/*') && path.includes('/') && matcher.ignores(posix.dirname(path)))
    );
  });
  return decisive !== undefined && decisive.length > 1;
}

function prove(site: Site): DoctorResult[] {
  if (!existsSync(join(site.root, '.github/workflows'))) return [];
  const place = placeIn(site);
  const text = readText(join(site.root, place)) ?? '';
  const copy = existsSync(join(site.root, ACTION_FOLDER)) ? [`${ACTION_FOLDER}/main`] : [];
  const needed = [
    // Any workflow can bring a job with the required name.
    ['the workflows', WORKFLOW_FILE, '.github/workflows/*.yml', '.github/workflows/*.yaml'],
    ['CODEOWNERS', place],
    ['the policy', CONFIG_FILE],
    ["the Action's copy", ...copy],
  ];
  const open = needed.filter(([, ...paths]) => paths.some((path) => !hasOwner(text, path))).map(([name]) => name);
  if (open.length === 0) return [{ id: 'codeowners', status: 'ok', message: `${place} covers the gate's files.` }];
  const message = `A pull request could replace the check, as no code owner covers ${open.join(', ')}.`;
  return [{ id: 'codeowners', status: 'warning', message, remedy: OFFER }];
}

export const codeowners: Integration = {
  files: (site) => CODEOWNERS_FILES.map((path) => entry(site, path)),
  advice: (site) =>
    prove(site).flatMap(({ status }) =>
      status === 'ok' ? [] : `A pull request can replace the check unless its files have a code owner. ${OFFER}`,
    ),
  prove,
};
