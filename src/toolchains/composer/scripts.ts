// The commands that `composer test` and `composer exec` start.
import { type Call, type CallContext, enterFile, placeholderCall } from '../../config-diff/commands/call.ts';
import { callsOf } from '../../config-diff/commands/shell-calls.ts';
import { tableAt, texts } from '../../config-diff/formats/data.ts';
import { resolved } from '../../config-diff/path-names.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { shellWord } from '../../model/text.ts';
import { isFlag, splitAtDashes, takeFlag } from '../../shell/words.ts';

/** A method that Composer calls itself, such as `Composer\Config::disableProcessTimeout`. */
const CALLBACK = /^[\w\\]+::\w+$/;
const SETS_VARIABLE = /^@putenv (\w+)=(.*)$/;
/** `@php` and `@composer` stand for those programs. Any other name after an `@` is that of a script. */
const PROGRAM = /^@(?=(php|composer) )/;
/** Marks for where the arguments go. Without one, they go at the end. */
const ARGUMENT_MARKS = / @(no_)?additional_args\b/g;

function scriptCalls(lines: readonly string[], args: readonly string[], outer: CallContext): Call[] {
  let context = outer;
  const calls = [placeholderCall(context)];
  for (const line of lines) {
    const [, variable, value = ''] = SETS_VARIABLE.exec(line) ?? [];
    if (variable !== undefined) {
      context = { ...context, env: context.env.with(variable, value) };
      continue;
    }
    const command = line
      .replace(ARGUMENT_MARKS, '')
      .replace(PROGRAM, '')
      .replace(/^@(\S+)/, 'composer run $1 --');
    const passed = line.includes('@no_additional_args') ? [] : args.map(shellWord);
    calls.push(...callsOf([command, ...passed].join(' '), context));
  }
  return calls;
}

export const composerScript: TaskReader = async (project, call) => {
  const [own, passed] = splitAtDashes(call.words.slice(1));
  const { values: folders, rest } = takeFlag(own, /^(-d|--working-dir)$/);
  const cwd = resolved(call.cwd, folders[0] ?? '');
  const [first = '', second = ''] = rest.filter((word) => !isFlag(word));
  if (first === 'exec') {
    const words = [...rest.filter((word) => !isFlag(word)).slice(1), ...passed];
    return words.length > 0 ? [{ ...call, cwd, words }] : undefined;
  }

  const manifest = resolved(cwd, 'composer.json');
  const name = first === 'run' || first === 'run-script' ? second : first;
  const scripts = tableAt(await project.data(manifest), 'scripts');
  if (!Object.hasOwn(scripts, name)) return undefined;
  const written = texts(scripts[name]);
  const lines = written.filter((line) => !CALLBACK.test(line));
  if (lines.length === 0 && written.length > 0) return undefined;
  project.countAsRead(lines.join('').length);
  return scriptCalls(lines, [...rest.slice(rest.indexOf(name) + 1), ...passed], { ...enterFile(call, manifest), cwd });
};
