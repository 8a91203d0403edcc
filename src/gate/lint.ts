import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseLock } from '../contract/lock.ts';
import { onDisk } from '../contract/on-disk.ts';
import { parsePolicyFile } from '../contract/parse-policy.ts';
import { readPolicy } from '../contract/policy.ts';
import { type GoverningFile, readSource } from '../contract/source.ts';
import { versionOf } from '../contract/version.ts';
import { GateError } from '../model/error.ts';
import { type Observation, toFinding } from '../model/finding.ts';
import { CONFIG_FILES, CONTRACTS_FOLDER, GATE_FOLDER } from '../model/layout.ts';
import { DEFAULT_POLICY } from '../model/policy.ts';
import type { Problem } from '../model/problem.ts';
import { makeReport, type Report, verdictOf } from '../model/report.ts';
import { count } from '../model/text.ts';
import { contractInvalid } from '../rules/contract.ts';
import { applyPolicy, grade } from '../rules/levels.ts';
import { namesIn, pathWithin } from '../system/files.ts';
import { projectRoot } from '../system/project-root.ts';
import { lintKnowledge } from './records/check.ts';

const isFolder = (path: string): boolean => statSync(path).isDirectory();

function contractsIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => /\.(ya?ml|lock)$/.test(name))
    .map((name) => join(folder, name));
}

function gateFilesOf(root: string): string[] {
  return [
    ...CONFIG_FILES.map((path) => join(root, path)).filter(existsSync),
    ...contractsIn(join(root, CONTRACTS_FOLDER)),
  ];
}

async function problemsIn(root: string, source: GoverningFile): Promise<readonly Problem[]> {
  const file = resolve(root, source.path);
  if (file.endsWith('.lock')) return parseLock(source).problems ?? [];
  const isConfig = /^config\.ya?ml$/.test(basename(file)) && basename(join(file, '..')) !== 'contracts';
  if (isConfig) return (await parsePolicyFile(source)).problems ?? [];
  // The lock decides whether text that cannot be decoded is a problem.
  const lockPath = `${source.path.replace(/\.ya?ml$/, '')}.lock`;
  const lock = source.fault === 'undecodable' ? await readSource(onDisk(root), lockPath) : undefined;
  const { problems } = await versionOf(source.path, source, lock);
  return problems.filter(({ path }) => path === source.path);
}

async function lintFile(root: string, file: string): Promise<Observation[]> {
  const path = pathWithin(root, file) ?? file;
  const problems = await problemsIn(root, (await readSource(onDisk(root), path)) ?? { path, text: '' });
  return problems.map((problem) => contractInvalid({ ...problem, path }));
}

/** Sorts what the user named into projects, files of the gate's, and knowledge. */
function sortOut(cwd: string, paths: readonly string[]): { projects: string[]; files: string[]; knowledge: string[] } {
  const sorted = { projects: [] as string[], files: [] as string[], knowledge: [] as string[] };
  for (const typed of paths) {
    const path = resolve(cwd, typed);
    if (!existsSync(path)) throw new GateError(`There is no file or folder ${typed}. Check the path.`);
    if (!isFolder(path)) sorted[/\.md$/i.test(path) ? 'knowledge' : 'files'].push(path);
    else if (basename(path) === GATE_FOLDER) sorted.projects.push(join(path, '..'));
    else if (existsSync(join(path, GATE_FOLDER)) || path === projectRoot(cwd)) sorted.projects.push(path);
    else if (basename(path) === 'contracts') sorted.files.push(...contractsIn(path));
    else sorted.knowledge.push(path);
  }
  return sorted;
}

/** Validates config, contracts and bundles as they are on disk: the project's, or those that `paths` name. */
export async function lint(cwd: string, paths: readonly string[]): Promise<Report> {
  const root = projectRoot(cwd);
  const policyOf = async (folder: string) => (await readPolicy(onDisk(folder))).value ?? DEFAULT_POLICY;
  const policy = await policyOf(root);
  const { projects, files, knowledge } = sortOut(cwd, paths.length > 0 ? paths : [root]);
  const gateFiles = [...new Set([...projects.flatMap(gateFilesOf), ...files])];
  const bundles = await Promise.all([
    ...projects.map(async (project) => lintKnowledge(project, (await policyOf(project)).knowledge)),
    ...(knowledge.length > 0 ? [lintKnowledge(root, policy.knowledge, knowledge)] : []),
  ]);
  const observations = [
    ...(await Promise.all(gateFiles.map((file) => lintFile(root, file)))).flat(),
    ...bundles.flatMap((bundle) => bundle.observations),
  ];

  const findings = applyPolicy(grade(observations, []), policy).map(toFinding);
  const checked = bundles.reduce((sum, bundle) => sum + bundle.files, gateFiles.length);
  const verdict = verdictOf(findings);
  return makeReport({
    verdict,
    findings,
    notes: [checked > 0 ? `Read ${count(checked, 'file')}.` : 'Found no config, contract or record to read.'],
    next: verdict === 'pass' ? 'Nothing stands in the way.' : 'Mend the files, and run `agent-gate lint` again.',
  });
}
