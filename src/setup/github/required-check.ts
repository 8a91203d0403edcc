// Asks GitHub whether a merge into the default branch has to wait for the check.

import type { DoctorResult } from '../../model/doctor-result.ts';
import { messageOf } from '../../model/error.ts';
import type { Site } from '../files/managed.ts';
import { type Forge, forgesOf } from './remote.ts';

interface Rule {
  readonly parameters?: {
    readonly required_status_checks?: readonly { readonly context: string }[];
    readonly workflows?: readonly { readonly path: string }[];
  };
}

interface Branch {
  readonly protection?: { readonly required_status_checks?: { readonly contexts?: readonly string[] } };
}

const REQUEST_MS = 10_000;
const PAGE = 100;

/** A token goes only to the host that it is meant for. The variables are those of GitHub's own CLI. */
function accessTo({ host }: Forge): { api: string; token: string } | undefined {
  const { GH_TOKEN, GITHUB_TOKEN, GH_HOST, GH_ENTERPRISE_TOKEN, GITHUB_API_URL } = process.env;
  const isPublic = host === 'github.com';
  const token = isPublic ? GH_TOKEN || GITHUB_TOKEN : host === GH_HOST?.toLowerCase() && GH_ENTERPRISE_TOKEN;
  const api = GITHUB_API_URL || (isPublic ? 'https://api.github.com' : `https://${host}/api/v3`);
  return token ? { api, token } : undefined;
}

/** The default branch, and the names of the checks and the paths of the workflows that it requires. */
async function requirements(url: string, token: string): Promise<{ branch: string; required: string[] }> {
  const get = async <T>(path: string, whenRefused?: T): Promise<T> => {
    const headers = { authorization: `Bearer ${token}`, accept: 'application/vnd.github+json' };
    const response = await fetch(url + path, { headers, signal: AbortSignal.timeout(REQUEST_MS) });
    if (response.ok) return (await response.json()) as T;
    if (whenRefused && [403, 404].includes(response.status)) return whenRefused;
    throw new Error(`it answered ${response.status}`);
  };
  const { default_branch: branch } = await get<{ default_branch: string }>('');
  const name = encodeURIComponent(branch);
  const required = [...((await get<Branch>(`/branches/${name}`)).protection?.required_status_checks?.contexts ?? [])];
  for (let page = 1; ; page++) {
    // Some plans and older servers have no rulesets.
    const rules = await get<Rule[]>(`/rules/branches/${name}?per_page=${PAGE}&page=${page}`, []);
    for (const { parameters: { required_status_checks: checks = [], workflows = [] } = {} } of rules) {
      required.push(...checks.map(({ context }) => context), ...workflows.map(({ path }) => path));
    }
    if (rules.length < PAGE) return { branch, required };
  }
}

/** Any of `names`, or the workflow at `path`, will do. */
export async function proveRequired(site: Site, path: string, names: readonly string[]): Promise<DoctorResult> {
  const id = 'required-check';
  const [forge] = await forgesOf(site);
  const access = forge && accessTo(forge);
  if (!access) {
    const remedy = forge
      ? `Set ${forge.host === 'github.com' ? 'GH_TOKEN' : 'GH_HOST and GH_ENTERPRISE_TOKEN'}, and ask again.`
      : 'Add the repository on GitHub as a remote, and set GH_TOKEN.';
    return { id, status: 'skipped', message: 'Only GitHub can tell whether the check is required.', remedy };
  }
  try {
    const { branch, required } = await requirements(`${access.api}/repos/${forge.repository}`, access.token);
    if ([path, ...names].some((name) => required.includes(name))) {
      return { id, status: 'ok', message: `The check is required on ${branch}.` };
    }
    const message = `The check is not required on ${branch}, so a failing pull request can be merged.`;
    return { id, status: 'warning', message, remedy: `Require the status check "${names.at(-1)}" in a ruleset.` };
  } catch (error) {
    const message = `GitHub did not say whether the check is required: ${messageOf(error)}.`;
    return { id, status: 'skipped', message, remedy: 'Check the token and the network.' };
  }
}
