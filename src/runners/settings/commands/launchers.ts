// Programs that only start another: `npx jest`, `uv run pytest`, `python -m pytest`, `env A=1 make test`.
import { type Call, nameOf } from './call.ts';

/** Each matches the words before the launcher's own flags. */
const LAUNCHER =
  /^(npx|pnpx|bunx|uvx|env|cross-env(-shell)?|dotenvx?|exec|command|time|nice|sudo|xvfb-run|xargs|retry|c8|nyc|timeout|(npm|pnpm|yarn|bundle|mise) (exec|dlx)|(uv|poetry|pipenv|pdm|hatch|rye|pipx|pixi|conda|coverage|rustup) run|istanbul cover|go tool|yarn(?= node)|(python[\d.]*|py|pypy3?)(?=( -\S+| dev| error)* -[A-Z]*m ))(?= |$)/;
const TAKES_VALUE =
  /^(--(with|with-requirements|group|only-group|extra|package|python|source|include|exclude|rcfile|reporter|report|name|directory|project|lines|branches|functions|statements)|-[nXWer])$/;
const NOT_A_PROGRAM = /^(-|\d|stable$|nightly|beta$)/;

/** The program's bare name: a path into installed packages, a version or an ending does not matter. */
export function programOf(written: string): string {
  const word = written.replace(/^\$\((?:yarn bin|which|command -v) ([\w-]+)\)$/, '$1');
  const isInstalled =
    /^\/|^\$.*\/|node_modules\/|venv\/|\/bin\/(go|python|pytest)|(^|\/)(mvnw|gradlew|manage\.py|setup\.py)/.test(word);
  const name = isInstalled ? nameOf(word).replace(/(?<!manage|setup)\.([cm]?js|exe|cmd)$/, '') : word;
  return name.replace(/(?<=\w)@[\w.^~-]+$/, '').replace(/^\$\{\w+\}(?=[a-z])/, '');
}

/** The command that `call` starts, if it is a launcher. */
export function launched(call: Call): Call | undefined {
  const { words } = call;
  const launcher = LAUNCHER.exec(words.join(' '))?.[0];
  if (!launcher || (launcher === 'command' && words[1] === '-v')) return undefined;
  const env = { ...call.env };
  let at = launcher.split(' ').length;
  for (; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(word) ?? [];
    if (name) env[name] = value;
    else if (TAKES_VALUE.test(word) || (word === '-p' && launcher !== 'coverage run')) at++;
    else if (!NOT_A_PROGRAM.test(word)) break;
  }
  return at < words.length ? { ...call, env, words: words.slice(at) } : undefined;
}
