// Where a repository is hosted, as far as its remote tells.
import { gitClient, linesOf } from '../../git/client.ts';
import { gitEnvironment } from '../../system/environment.ts';
import type { Site } from '../files/managed.ts';

export interface Forge {
  readonly host: string;
  /** OWNER/NAME. */
  readonly repository: string;
}

const OTHER_FORGES = /gitlab|bitbucket|codeberg|gitea|forgejo|sr\.ht$|dev\.azure\.com$|visualstudio\.com$/;

/** The remotes that are on some server, origin first. */
export async function forgesOf({ root }: Site): Promise<Forge[]> {
  const git = gitClient(root, gitEnvironment());
  const remotes = linesOf(await git(['config', '--get-regexp', '^remote\\..*\\.url$'], { answers: [1] }));
  const isOrigin = (line: string): number => Number(line.startsWith('remote.origin.url '));
  return remotes
    .sort((a, b) => isOrigin(b) - isOrigin(a))
    .flatMap((line) => {
      const [, host, repository] =
        / (?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(line) ??
        [];
      return host && repository ? { host: host.toLowerCase(), repository } : [];
    });
}

/** An unknown host may be GitHub Enterprise, and a repository without a remote may go to GitHub yet. */
export async function isElsewhere(site: Site): Promise<boolean> {
  const forges = await forgesOf(site);
  return forges.length > 0 && forges.every(({ host }) => OTHER_FORGES.test(host));
}
