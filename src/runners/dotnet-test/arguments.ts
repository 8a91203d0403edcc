// Rewrites the arguments of `dotnet test`, so that a filter reads the same for VSTest and Microsoft.Testing.Platform.

/** A property for MSBuild, such as `/p:CollectCoverage=true`, or a run setting such as `NUnit.Where=...`. */
const SETTING = /^(?:(?:--?|\/)(?:p|property):|(?=\w+(\.\w+)+=))(.*)$/s;
/** A setting that picks tests, or keeps them from running. */
const BEARS_ON_TESTS = /(filter|where|istestproject|settings\w*|skiptests?|listtests|CommandLineArguments)=/i;
/** Other options that MSBuild takes after a slash, such as `/nologo` and `/v:m`. */
const SLASH_OPTION = /^\/\w+(:.*)?$/;
const NOT_EQUAL = /^[\w.]+![=~][^|()]+$/;

/** `Category!=Slow&Category!=Db` leaves out two groups, each of which is compared by itself. */
function filterArguments(filter: string): string[] {
  const parts = filter.split('&').map((part) => part.trim());
  return parts.every((part) => NOT_EQUAL.test(part))
    ? parts.map((part) => `--filter-not=${part}`)
    : [`--filter=${filter}`];
}

function rewritten(arg: string): string[] {
  const setting = SETTING.exec(arg)?.[2];
  if (setting !== undefined) return BEARS_ON_TESTS.test(setting) ? [arg.replace(/^-+/, '/')] : [];
  return SLASH_OPTION.test(arg) ? [] : [arg];
}

export function rewriteArguments(args: readonly string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    if (arg === '--filter' || arg === '--filter-trait') result.push(...filterArguments(args[++at] ?? ''));
    else if (arg === '--filter-not-trait') result.push(...filterArguments((args[++at] ?? '').replace('=', '!=')));
    else if (arg.startsWith('--filter=')) result.push(...filterArguments(arg.slice('--filter='.length)));
    else if (arg === '-v') result.push(`--verbosity=${args[++at]}`);
    else result.push(...rewritten(arg));
  }
  return result;
}
