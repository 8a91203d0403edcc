// How a file plugs into init, upgrade, uninstall and doctor. A managed file only turns text into text: it sees and
// gives LF line ends and no byte order mark, and the caller does all reading and writing.
import type { Location } from '../../git/repository.ts';
import type { DoctorResult } from '../../model/doctor-result.ts';

/** `intact`: as some release wrote it. `edited`: ours, and changed since. `theirs`: the user's own, never touched. */
export type Standing = 'absent' | 'intact' | 'edited' | 'theirs';

/** A file, or a part of one, that the gate looks after. */
export interface Managed {
  /** From the repository's root, or absolute for a file in git's own folder. */
  readonly path: string;
  /** A few words for the list that `init` prints. */
  readonly purpose: string;
  /** Whether `init` adds it. Wherever it is found, it is upgraded and uninstalled all the same. */
  readonly wanted: boolean;
  /** It belongs to a set of files that is there already. */
  readonly isAddedByUpgrade?: boolean;
  readonly executable?: boolean;
  /** What is at `path` now cannot hold our part, and is set aside until ours is removed. */
  readonly displaces?: boolean;
  standing(text: string): Standing;
  /** The file with this release's part in it, in place of any earlier one. */
  install(text: string | undefined): string;
  /** The file as it was without our part; nothing if it should be deleted. */
  remove(text: string): string | undefined;
}

/** What the user asked `init` for. The other commands ask for nothing. */
export interface Wishes {
  readonly agents?: readonly string[];
  /** What the workflow's `uses:` names. */
  readonly action?: string;
  /** The test command of the policy that is about to be written. */
  readonly test?: string;
  /** Who owns the gate's files in CODEOWNERS. */
  readonly owners?: readonly string[];
}

export interface Site extends Location {
  readonly wishes: Wishes;
}

/** One area's share of setting up. */
export interface Integration {
  /** Every file that it may have written, wanted or not. */
  files(site: Site): Managed[] | Promise<Managed[]>;
  /** What is left for the user to do after `init`. */
  advice?(site: Site): string[] | Promise<string[]>;
  prove?(site: Site): DoctorResult[] | Promise<DoctorResult[]>;
}
