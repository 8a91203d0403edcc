// The ways in which Ruby projects start their programs.
import { enterFile } from '../../config-diff/commands/call.ts';
import { nameOf, resolved } from '../../config-diff/path-names.ts';
import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';
import { rakeTask } from './rakefile.ts';
import { TEST_TASK } from './test-commands.ts';

const LOADS_PROGRAM = /^[ \t]*(load Gem\.bin_path\(|require ["']rails\/commands["']|Rake\.application\.run)/m;
const CHANGES_OUTCOME = /^[^#\n]*(\b(at_)?exit\b|\bARGV\b|\bSPEC_OPTS\b|\brescue (SystemExit|Exception)\b)/m;
const PROGRAMS: ReadonlySet<string> = new Set(['rspec', 'rake', 'rails', 'ruby', 'bundle']);

/** A file such as `bin/rspec` stands for the gem's program, as long as it does no more than load it. */
const binstub: TaskReader = async (project, call) => {
  const [program = '', ...args] = call.words;
  const file = resolved(call.cwd, program);
  const code = (await project.textIfSmall(file)) ?? '';
  if (!LOADS_PROGRAM.test(code) || CHANGES_OUTCOME.test(code)) return undefined;
  return [{ ...enterFile(call, file), words: [nameOf(file), ...args] }];
};

/** `appraisal rspec`, and `appraisal rails-7 rspec` for one set of gems. */
const appraisal: TaskReader = async (_, call) => {
  const at = call.words.slice(0, 3).findIndex((word) => PROGRAMS.has(word));
  return at < 0 ? undefined : [{ ...call, words: call.words.slice(at) }];
};

export const CONFIG: ToolConfig = {
  runners: [TEST_TASK],
  taskRunners: [
    { command: /^rake( |$)/, read: rakeTask },
    { command: /^(\.\/)?bin\/(rspec|rake|rails)( |$)/, read: binstub },
    { command: /^appraisal /, read: appraisal },
  ],
  opaqueTaskCommands: [/rake/, /rails/],
};
