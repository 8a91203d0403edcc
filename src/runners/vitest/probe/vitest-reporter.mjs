import { createRequire } from 'node:module';

// Vite may load this file by its own means. The probe's state is in the modules that Node has loaded.
const require = createRequire(import.meta.url);
const record = require('./record.cjs');
const probe = require('./vitest.cjs');

const STATUSES = { passed: 'passed', failed: 'failed', pass: 'passed', fail: 'failed' };

/** A file, suite or test as `onTestRunEnd` gets it, from Vitest 3 on. */
function fromEntity(entity) {
  const { name, location } = entity;
  if (entity.type === 'test') return { name, location, ...entity.result() };
  return { name, location, errors: entity.errors(), children: [...entity.children].map(fromEntity) };
}

/** The same as `onFinished` gets it, before Vitest 3. */
function fromTask({ name, location, result, tasks }) {
  return { name, location, state: result?.state, errors: result?.errors, children: tasks?.map(fromTask) };
}

/** `pattern` is the run's filter on names. Versions differ in how they join the titles for it. */
function report({ name, location, state, errors, children }, file, titles, pattern) {
  const place = { file, line: location?.line, titles };
  const error = errors?.[0];
  if (!children) {
    const status = STATUSES[state] ?? 'skipped';
    record.test({ ...place, status, error: status === 'failed' ? error : undefined });
    const isFilteredOut = pattern && !titles.join(' ').match(pattern) && !titles.join(' > ').match(pattern);
    if (status === 'skipped' && isFilteredOut) record.filtered(file, name);
    return;
  }
  // A suite's own errors come from loading it, or from its hooks.
  if (error) record.test({ ...place, status: 'failed', error });
  else if (titles.length + children.length === 0) record.empty(file);
  for (const child of children) report(child, file, [...titles, child.name], pattern);
}

export default class Reporter {
  #pattern;
  #hasFiles = false;
  #hasEnded = false;

  onInit = record.contained((vitest) => {
    record.attached();
    this.#pattern = vitest.config.testNamePattern;
    // Vitest before 3 exits without another word when it finds no test file.
    if (Number.parseInt(probe.version, 10) < 3) process.once('exit', () => this.#hasFiles || this.#end([]));
    // For a DOM environment, Vite refuses set-up files that lie outside the project.
    for (const project of vitest.projects ?? []) {
      (project.vite ?? project.server)?.config.server.fs.allow.push(probe.lender);
    }
  });

  onTestRunEnd = record.contained((modules) => this.#end(modules.map((one) => [one.moduleId, fromEntity(one)])));

  onPathsCollected = () => {
    this.#hasFiles = true;
  };

  onFinished = record.contained((files = []) => this.#end(files.map((one) => [one.filepath, fromTask(one)])));

  /** Vitest 3 sends both events. */
  #end(files) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    for (const [file, tree] of files) report(tree, file, [], this.#pattern);
    record.end();
  }
}
