// The default value of a type, as far as its name tells.

const BY_NAME: Readonly<Record<string, string>> = {
  '()': '()',
  bool: 'false',
  char: "'\\0'",
  f32: '0.0',
  f64: '0.0',
  Option: 'None',
};
const HAS_DEFAULT: ReadonlySet<string> = new Set([
  ...['String', 'Vec', 'VecDeque', 'HashMap', 'HashSet', 'BTreeMap', 'BTreeSet', 'PathBuf', 'OsString', 'Duration'],
]);
const INTEGER = /^[iu](\d+|size)$/;
const BORROWED_TEXT = /^&('\w+ )?str$/;
const BORROWED_SLICE = /^&('\w+ )?\[[^;]*\]$/;
/** For example `io::Result<Vec<u8>, Error>` has the name `Result` and the arguments `Vec<u8>, Error`. */
const GENERIC = /^(?:\w+::)*(?<name>\w+|\(\))(?:<(?<args>.*)>)?$/s;

function firstArgument(args: string): string {
  let depth = 0;
  for (const [index, character] of [...args].entries()) {
    if ('<(['.includes(character)) depth++;
    if ('>)]'.includes(character)) depth--;
    if (character === ',' && depth === 0) return args.slice(0, index);
  }
  return args;
}

export function defaultOf(type = '()'): string | undefined {
  if (INTEGER.test(type)) return '0';
  if (BORROWED_TEXT.test(type)) return '""';
  if (BORROWED_SLICE.test(type)) return '&[]';
  const { name = '', args = '()' } = GENERIC.exec(type)?.groups ?? {};
  if (name === 'Result') {
    const inner = defaultOf(firstArgument(args).trim());
    return inner && `Ok(${inner})`;
  }
  if (HAS_DEFAULT.has(name)) return 'Default::default()';
  return Object.hasOwn(BY_NAME, name) ? BY_NAME[name] : undefined;
}
