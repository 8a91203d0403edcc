// Where the gate's files live in a user's repository, relative to its root.
export const GATE_FOLDER = '.agent-gate';
export const CONFIG_FILE = `${GATE_FOLDER}/config.yaml`;
export const CONFIG_FILES = [CONFIG_FILE, `${GATE_FOLDER}/config.yml`];
export const CONTRACTS_FOLDER = `${GATE_FOLDER}/contracts`;
export const VAULT_FOLDER = `${GATE_FOLDER}/vault`;
export const KNOWLEDGE_FOLDER = `${GATE_FOLDER}/knowledge`;
export const SCHEMAS_FOLDER = `${GATE_FOLDER}/schemas`;
export const APPROVALS_FOLDER = `${GATE_FOLDER}/approvals`;
export const SIGNERS_FILE = `${GATE_FOLDER}/allowed_signers`;

/** Contracts and vault suites become file names on every platform. */
export const NAME_PATTERN = /^[A-Za-z0-9_][A-Za-z0-9_.-]*$/;

export const contractFile = (name: string): string => `${CONTRACTS_FOLDER}/${name}.yaml`;
export const contractFiles = (name: string): string[] => [contractFile(name), `${CONTRACTS_FOLDER}/${name}.yml`];
export const lockFile = (name: string): string => `${CONTRACTS_FOLDER}/${name}.lock`;
export const suiteFile = (suite: string): string => `${VAULT_FOLDER}/${suite}.age`;

/** The contract that a YAML or lock file in the contracts folder belongs to. */
export function contractNameOf(path: string): string | undefined {
  return /^\.agent-gate\/contracts\/([^/]+)\.(?:ya?ml|lock)$/.exec(path)?.[1];
}

export function isUnder(folder: string, path: string): boolean {
  return path.startsWith(`${folder}/`);
}

/** All that names a hidden test, or its suite, where an agent may read. */
export function hiddenName(suite: string, number?: number): string {
  return `hidden://${suite}${number === undefined ? '' : `/${number}`}`;
}
