// Audits local clones of the projects in accuracy/, and prints where the verdicts differ from the labels.
// None of their code is run.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { compareFindings, compareWithLabels, LABELS } from './accuracy/compare.mjs';

const USAGE = `Usage: npm run accuracy -- CLONES [NAME...] [--save FOLDER] [--baseline FOLDER]

  CLONES             A folder with one clone for each project, under the repository's name: CLONES/express
  NAME               Audit only these projects
  --save FOLDER      Keep each audit there
  --baseline FOLDER  Also list every finding, warnings included, that differs from the audits saved there

Exits 0 if nothing differs, 1 if something does, and 2 if a project could not be audited.`;

const ROOT = join(import.meta.dirname, '..');
const COLUMNS = ['commits', 'stopped', ...LABELS];
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const nameOf = (project) => basename(project.repository);

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function chosenProjects(names) {
  const folder = join(ROOT, 'accuracy');
  const projects = readdirSync(folder).map((file) => readJson(join(folder, file)));
  const known = projects.map(nameOf);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) refuse(`There are no labels for ${unknown}. The projects are ${known.join(', ')}.`);
  return projects.filter((project) => names.length === 0 || names.includes(nameOf(project)));
}

function audit(project, clone) {
  const args = [join(ROOT, 'dist/cli.cjs'), 'audit', '--last', `${project.commits}`, '--format', 'json', project.tip];
  try {
    return JSON.parse(execFileSync(process.execPath, args, { cwd: clone, maxBuffer: 1 << 28 }));
  } catch {
    // The gate has printed the cause.
    return refuse(`${project.repository} could not be audited in ${clone}.`);
  }
}

function printTable(results) {
  const row = (title, cells) => console.log(title.padEnd(24) + cells.map((cell) => `${cell}`.padStart(9)).join(''));
  row('', COLUMNS);
  for (const set of new Set(results.map(({ project }) => project.set))) {
    const members = results.filter(({ project }) => project.set === set);
    for (const { project, counts } of members) {
      const cells = COLUMNS.map((column) => counts[column]);
      row(project.repository, cells);
    }
    const totals = COLUMNS.map((column) => members.reduce((sum, { counts }) => sum + counts[column], 0));
    row(`All of set "${set}"`, totals);
  }
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { save: { type: 'string' }, baseline: { type: 'string' } },
});
const [clones, ...names] = positionals;
if (!clones) refuse(USAGE);

const projects = chosenProjects(names);
const missing = projects.filter((project) => !existsSync(join(clones, nameOf(project))));
if (missing.length > 0) {
  const commands = missing.map(
    (project) => `  git clone https://github.com/${project.repository} ${join(clones, nameOf(project))}`,
  );
  refuse(['Clone these first:', ...commands].join('\n'));
}

const results = projects.map((project) => {
  const file = `${nameOf(project)}.json`;
  const result = audit(project, join(clones, nameOf(project)));
  const { counts, differences } = compareWithLabels(result, project);
  if (flags.baseline) differences.push(...compareFindings(readJson(join(flags.baseline, file)), result));
  if (flags.save) {
    mkdirSync(flags.save, { recursive: true });
    writeFileSync(join(flags.save, file), JSON.stringify(result));
  }
  for (const difference of differences) console.log(`${project.repository} ${difference}`);
  return { project, counts, differences };
});

printTable(results);
const differing = results.flatMap(({ differences }) => differences).length;
console.log(differing === 0 ? 'Nothing differs.' : `Differences: ${differing}.`);
process.exitCode = differing === 0 ? 0 : 1;
