// The scripts that several task runners keep in pyproject.toml, in much the same form.
import type { Call, CallContext } from '../../config-diff/commands/call.ts';
import { enterFile, IGNORED, ignoringFailure, placeholderCall } from '../../config-diff/commands/call.ts';
import { callsOf } from '../../config-diff/commands/shell-calls.ts';
import { dig, tableAt, texts } from '../../config-diff/formats/data.ts';
import { resolved } from '../../config-diff/path-names.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { shellWord } from '../../model/text.ts';
import { isFlag } from '../../shell/words.ts';

/** `{args}` or `{args:default}`. */
const PLACEHOLDER = /\{args:?([^{}]*)\}/g;

/** A line that starts with the name of another script runs that, by way of `runner`. */
export function scriptCalls(
  scripts: Record<string, unknown>,
  name: string,
  args: readonly string[],
  runner: string,
  context: CallContext,
): Call[] {
  const script = scripts[name];
  const lines = [script, ...['cmd', 'shell', 'composite', 'sequence'].map((key) => dig(script, key))];
  const given = args.map(shellWord).join(' ');
  const calls = texts(lines).flatMap((written) => {
    const line = written.replace(/^- */, '');
    const filled = line.includes('{args')
      ? line.replace(PLACEHOLDER, (_, usual) => given || usual)
      : `${line} ${given}`;
    const [program = ''] = line.split(' ');
    const isScript = program !== name && Object.hasOwn(scripts, program);
    return callsOf(isScript ? runner + filled : filled, ignoringFailure(context, written.startsWith('-') && IGNORED));
  });
  return [placeholderCall(context), ...calls];
}

/** Reads the scripts under `[tool.TOOL.TABLE]`. */
export function pyprojectScriptReader(tool: string, table: string): TaskReader {
  return async (project, call) => {
    const file = resolved(call.cwd, 'pyproject.toml');
    const scripts = tableAt(await project.data(file), 'tool', tool, table);
    const words = call.words.slice(1);
    const [name = '', ...args] = words.slice(words.findIndex((word) => !isFlag(word) && word !== 'run'));
    if (!Object.hasOwn(scripts, name)) return undefined;
    return scriptCalls(scripts, name, args, `${tool} `, enterFile(call, file));
  };
}
