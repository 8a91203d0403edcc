// Programs that only start another: `npx jest`, `uv run pytest`, `python -m pytest`, `env A=1 make test`.
import { isDynamic, nameOf } from '../names.ts';
import type { Call } from './call.ts';

/** Each matches the words before the launcher's own flags. */
const LAUNCHERS = [
  /^(npx|pnpx|bunx|uvx|cross-env(-shell)?|dotenvx?|c8|nyc|istanbul cover|go tool)(?= |$)/,
  /^(env|exec|command(?! -v)|time|timeout|nice|sudo|xvfb-run|xargs|retry)(?= |$)/,
  /^(npm|pnpm|yarn|bundle|mise) (exec|dlx)(?= |$)|^yarn(?= node )/,
  /^(uv|poetry|pipenv|pdm|hatch|rye|pipx|pixi|conda|coverage|rustup) run(?= |$)/,
  /^(python[\d.]*|py|pypy3?)(?=( -\S+| dev| error)* -[A-Z]*m )/,
];
const TAKES_VALUE = [
  /^--(with|with-requirements|group|only-group|extra|package|python|name|directory|project)$/,
  /^--(source|include|exclude|rcfile|reporter|report|lines|branches|functions|statements)$/,
  /^-[nXWer]$/,
];
const NOT_A_PROGRAM = /^(-|\d|stable$|nightly|beta$)/;
const INSTALLED =
  /^\/|^\$.*\/|node_modules\/|venv\/|\/bin\/(go|python|pytest)|(^|\/)(mvnw|gradlew|manage\.py|setup\.py)/;

/** The program's bare name: a path into installed packages, a version or an ending does not matter. */
export function programOf(written: string): string {
  const word = written.replace(/^\$\((?:yarn bin|which|command -v) ([\w-]+)\)$/, '$1');
  const name = INSTALLED.test(word) ? nameOf(word).replace(/\.([cm]?js|exe|cmd)$/, '') : word;
  return name.replace(/(?<=\w)@[\w.^~-]+$/, '').replace(/^\$\{\w+\}(?=[a-z])/, '');
}

/** The command that `call` starts, if it is a launcher. */
export function launched(call: Call): Call | undefined {
  const { words } = call;
  const line = words.join(' ');
  const launcher = LAUNCHERS.map((pattern) => pattern.exec(line)?.[0]).find(Boolean);
  if (!launcher) return undefined;
  const takesValue = (flag: string): boolean =>
    flag === '-p' ? launcher !== 'coverage run' : TAKES_VALUE.some((pattern) => pattern.test(flag));
  const moduleFlagAt = words.indexOf('-m');
  const isFlags = (at: number): boolean =>
    launcher === 'coverage run' && isDynamic(words[at] ?? '') && moduleFlagAt > at;
  let { env } = call;
  for (let at = launcher.split(' ').length; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(word) ?? [];
    if (name) env = env.with(name, value);
    else if (takesValue(word)) at++;
    else if (!NOT_A_PROGRAM.test(word) && !isFlags(at)) return { ...call, env, words: words.slice(at) };
  }
  return undefined;
}
