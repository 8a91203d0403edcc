// Other ways to write a word, which stemming does not bring together.

/** Irregular forms, and the abbreviations that programmers use. */
const GROUPS = [
  'break broke broken',
  'build built',
  'catch caught',
  'choose chose chosen',
  'find found',
  'freeze froze frozen',
  'hang hung',
  'hide hid hidden',
  'keep kept',
  'lose lost loss',
  'pay paid payment',
  'run ran',
  'send sent',
  'show shown',
  'throw threw thrown',
  'write wrote written',
  'child children',
  'index indices',
  'fail failure',
  'expire expiry',
  'verify verification',
  'a11y accessibility',
  'app application',
  'arg argument',
  'auth authentication authorization',
  'config configuration',
  'db database',
  'dep dependency',
  'dev development',
  'dir directory folder',
  'doc documentation',
  'email mail',
  'env environment',
  'i18n internationalization',
  'id identifier',
  'js javascript',
  'k8s kubernetes',
  'lib library',
  'max maximum',
  'min minimum',
  'msg message',
  'param parameter',
  'perf performance',
  'postgres postgresql',
  'prod production',
  'regex regexp',
  'repo repository',
  'temp tmp temporary',
  'ts typescript',
  'var variable',
].map((group) => group.split(' '));

/** Words that programmers use for the same thing. They are a guess at what was meant, and count for less. */
const SYNONYMS = [
  'add insert append',
  'big large huge',
  'bug defect fault',
  'cancel abort',
  'cart basket',
  'check validate verify',
  'concurrent parallel simultaneous',
  'crash panic segfault',
  'cron schedule',
  'customer user client',
  'delete remove drop erase',
  'deploy release rollout',
  'dialog modal popup',
  'duplicate repeat twice double',
  'empty blank',
  'error exception failure',
  'flaky intermittent nondeterministic',
  'hang freeze stuck stall',
  'image photo picture',
  'limit maximum cap quota',
  'login signin authenticate',
  'memory ram heap oom',
  'missing absent lost',
  'mock stub fake',
  'money price amount currency',
  'null undefined none nil',
  'old stale outdated obsolete',
  'permission privilege access',
  'secret credential password',
  'setting option configuration',
  'slow performance latency speed',
  'start boot launch startup',
  'stop shutdown exit terminate',
  'translate localize i18n',
  'update upgrade bump',
  'url link uri',
  'wrong incorrect broken corrupt garbled',
].map((group) => group.split(' '));

/** British spelling, and the American for it. */
const SPELLINGS = [
  [/is(?=(e[drs]?|ers|ing|ations?)$)/, 'iz'],
  [/iz(?=(e[drs]?|ers|ing|ations?)$)/, 'is'],
  [/(?<=.{3})our(?=(s|ed|ing)?$)/, 'or'],
  [/(?<=.{3})or(?=(s|ed|ing)?$)/, 'our'],
] as const;

const LISTED = new Set([...GROUPS, ...SYNONYMS].flat());

function listedWith(groups: readonly string[][], word: string): string[] {
  const singular = word.replace(/ies$/, 'y').replace(/(?<=..)s$/, '');
  const forms = [word, singular, word.replace(/e?d$|ing$/, ''), word.replace(/ed$|ing$/, 'e')];
  if (!forms.some((form) => LISTED.has(form))) return [];
  return groups.filter((group) => forms.some((form) => group.includes(form))).flat();
}

export function synonymsOf(word: string): string[] {
  return [...new Set([word, ...variantsOf(word)].flatMap((form) => listedWith(SYNONYMS, form)))];
}

export function variantsOf(word: string): string[] {
  const listed = listedWith(GROUPS, word);
  const respelt = SPELLINGS.map(([spelling, other]) => word.replace(spelling, other));
  return [...new Set([...listed, ...respelt])].filter((other) => other !== word);
}

const MIN_PART_LENGTH = 3;
const MAX_COMPOUND_LENGTH = 24;

/** Each way in which a word could be two words that were written as one. */
export function splitsOf(word: string): [string, string][] {
  const splits: [string, string][] = [];
  if (word.length > MAX_COMPOUND_LENGTH) return splits;
  for (let at = MIN_PART_LENGTH; at <= word.length - MIN_PART_LENGTH; at++) {
    splits.push([word.slice(0, at), word.slice(at)]);
  }
  return splits;
}

/** Each two neighbouring words as one, as "log in" and "logs in" are also written "login". */
export function compoundsIn(words: readonly string[]): string[] {
  return words.slice(1).flatMap((second, at) => {
    const first = words[at] ?? '';
    return /^[a-z]+$/.test(first + second) && first.length > 1
      ? [first + second, first.replace(/s$/, '') + second]
      : [];
  });
}
