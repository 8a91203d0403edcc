// What well-known functions and types do, by their names. Most names mean the same in several languages, and a test may
// use them through any library, so all languages share these lists.

const names = (...all: readonly string[]): ReadonlySet<string> => new Set(all);

/** Functions whose result has less detail than their input. */
export const LOSES_DETAIL = names(
  ...['sorted', 'sort', 'toSorted', 'set', 'Set', 'slice'],
  ...['round', 'Round', 'floor', 'ceil', 'trunc', 'toFixed'],
  ...['lower', 'toLowerCase', 'to_lowercase', 'ToLower', 'strip', 'trim', 'TrimSpace'],
  ...['unwrap_or', 'unwrap_or_default', 'unwrap_or_else'],
);
/** Functions that give all of their input, as a plain list or map. */
export const GIVES_PLAIN_DATA = names(
  ...['to_h', 'to_hash', 'to_a', 'toArray', 'ToArray', 'toList', 'ToList', 'toMap', 'toJSON', 'toObject'],
  ...['dict', 'list', 'to_dict', 'as_dict', 'asdict', 'model_dump'],
);
export const CONVERTS_TO_BOOLEAN = names('Boolean', 'bool');
/** Modules whose functions take their subject as an argument, as in `Math.round(a)`. */
export const UTILITY_MODULES = names('Math', 'math', 'Object', 'Number', 'strings', 'np', 'numpy');
/** Functions that any test can call on values of its own, without the code under test. */
export const PLAIN_FUNCTIONS = names(
  ...['sum', 'min', 'max', 'abs', 'str', 'int', 'String', 'Number', 'Math.min', 'Math.max', 'Math.abs'],
);
export const GIVES_TYPE = names('type', 'reflect.TypeOf');
/** For the names of built-in types, the kind of literal that has the type. */
export const KINDS_OF_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({ list: 'list', Array: 'list', dict: 'map', str: 'string', bool: 'boolean' }),
);
export const HOLDS_FOR_ALL = names('all', 'every', 'allMatch');
export const HOLDS_FOR_SOME = names('any', 'some', 'anyMatch');

/** Methods that change their receiver. */
export const MUTATES = names(
  ...[
    'push',
    'push_str',
    'push_back',
    'push_front',
    'append',
    'add',
    'Add',
    'addAll',
    'insert',
    'extend',
    'extend_from_slice',
  ],
  ...['set', 'put', 'update', 'pop', 'shift', 'unshift', 'splice', 'remove', 'clear', 'delete'],
  ...['sort', 'reverse', 'truncate', 'retain'],
);
/** Calls that replace a part of the code under test, wherever their result goes. */
export const PATCHES = names(
  ...['spyOn', 'stub', 'mock', 'doMock', 'patch', 'setattr', 'defineProperty', 'useFakeTimers', 'mockStatic'],
  ...['mockReturnValue', 'mockResolvedValue', 'mockRejectedValue', 'mockImplementation'].flatMap((one) => [
    one,
    `${one}Once`,
  ]),
  'mockReturnThis',
);
/** Calls whose callback may run after the test has ended. */
export const DEFERS = names('setTimeout', 'setImmediate', 'setInterval', 'queueMicrotask', 'process.nextTick');
/** Calls that keep a failure in their arguments to themselves. */
export const KEEPS_FAILURES = names('catch_unwind', 'allSettled', 'Thread', 'runCatching', 'suppress');
export const ENDS_PROCESS = names(
  ...['exit', 'process.exit', 'os._exit', 'sys.exit', 'os.Exit', 'runtime.Goexit', 'System.exit', 'std.process.exit'],
);
/** Calls that prepare a test, and whose errors say nothing about the code under test. A call that looks at a file does. */
export const PREPARES_TEST =
  /^((os|ioutil)\.(Mkdir|Write|Create|Temp|Remove|Rename|Ch|Symlink|Link|Setenv|Unsetenv|Get|Pipe|UserHomeDir)\w*|filepath\.Abs|net\.Listen\w*|sql\.Open|http\.NewRequest\w*)$/;

/** Calls that give the items of what they are applied to. */
export const KEEPS_ITEMS = names(
  'list',
  'tuple',
  'sorted',
  'stream',
  'asList',
  'iter',
  'into_iter',
  'copied',
  'cloned',
);
/** Calls that give some of those items. */
export const DROPS_ITEMS = names(
  ...['slice', 'filter', 'take', 'skip', 'limit', 'step_by', 'splice', 'islice', 'subList', 'sample'],
);
/** Calls that give each item with its index or key. */
export const GIVES_ENTRIES = names('enumerate', 'entries', 'items');
/** Calls that give a collection of their arguments. */
export const COLLECTS_ARGUMENTS = names(
  ...['List.of', 'Set.of', 'Stream.of', 'IntStream.of', 'EnumSet.of', 'Arrays.asList', 'asList'],
  ...['ImmutableList.of', 'ImmutableSet.of', 'ImmutableSortedSet.of'],
);

/** Types that nearly every error has. */
export const GENERAL_TYPES = names(
  ...['Error', 'Exception', 'BaseException', 'StandardError', 'Throwable', 'Object', 'object', 'Any', 'Warning'],
);
/** With these, a helper refuses its own arguments, and says nothing about the code under test. */
export const BAD_ARGUMENT_ERRORS = names(
  ...['ArgumentError', 'ArgumentException', 'ArgumentNullException', 'ArgumentOutOfRangeException'],
  ...['IllegalArgumentException', 'InvalidArgumentException'],
);
export const MOST_GENERAL_ERRORS = names('BaseException', 'Throwable');
/** For some standard errors, a pattern for the names of their subtypes. */
export const SUBTYPES: ReadonlyMap<string, RegExp> = new Map([
  [
    'RuntimeException',
    /^(Illegal|NullPointer|Unsupported|Arithmetic|ClassCast|NumberFormat|NoSuchElement|\w*IndexOutOf)/,
  ],
  ['IllegalArgumentException', /^NumberFormat/],
  ['IOException', /^(FileNotFound|EOF|Socket|Malformed)/],
  ['LookupError', /^(Key|Index)Error/],
  ['ArithmeticError', /^(ZeroDivision|Overflow)Error/],
  ['OSError', /^(File\w+|Permission|Connection\w*|Timeout|\w+ADirectory)Error/],
  ['ValueError', /^(Unicode\w*|JSONDecode)Error/],
]);
