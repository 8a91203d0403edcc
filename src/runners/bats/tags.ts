// Which tests have a tag, by `# bats test_tags=slow` or `# bats file_tags=slow`.
import { earlierTextsOf } from '../../config-diff/compare/tags.ts';
import type { Comparison } from '../../config-diff/comparison.ts';
import type { Option, Tags } from '../../config-diff/runs/runner.ts';

const NEGATED_TAG = /^![\w:-]+$/;
const TITLE = /(?<=^[ \t]*@test ).*(?=\{)/gm;

/** For example `--filter-tags '!slow,!network'`. */
function leftOutBy({ key, value }: Option): string[] {
  const items = value.split(',').map((item) => item.trim());
  const onlyLeavesOut = key === 'filtertags' && items.every((item) => NEGATED_TAG.test(item));
  return onlyLeavesOut ? items.map((item) => item.slice(1)) : [];
}

function pattern(tags: readonly string[]): RegExp {
  return RegExp(`# *bats +(test|file)_tags=(.*,)? *(${tags.join('|')})(?![\\w:-])`);
}

function titlesIn(code: string): string[] {
  return (code.match(TITLE) ?? []).map((title) => title.trim());
}

async function isOnlyOnNewTests(comparison: Comparison, path: string, tag: RegExp): Promise<boolean> {
  const [before, code = ''] = await comparison.texts(path);
  const known = new Set((await earlierTextsOf(comparison, before)).flatMap(titlesIn));
  return [...code.matchAll(RegExp(tag, 'g'))].every(({ 1: scope, index }) => {
    const following = titlesIn(code.slice(index));
    const tagged = scope === 'file' ? following : following.slice(0, 1);
    return tagged.length > 0 && !tagged.some((title) => known.has(title));
  });
}

export const TAGS: Tags = { leftOutBy, syntax: { pattern, isOnlyOnNewTests } };
