import type { Contract } from '../model/contract.ts';
import { globs, isExclusion } from '../model/glob.ts';

/** `title` may be a test's own title, a suite's, or several of them, joined as its runner joins them. */
function namesTest(title: string, test: string): boolean {
  const parts = test.split(' > ');
  const wanted = title.trim().replaceAll('::', ' > ');
  return parts.some((_, start) =>
    parts.slice(start).some((__, length) => {
      const run = parts.slice(start, start + length + 1);
      // A row of a table belongs to its test.
      return [' > ', ' ', '.', '/'].some(
        (joint) =>
          [run.join(joint), run.join(joint).replace(/\[.*\]$/, '')].includes(wanted) || run.join(joint) === title,
      );
    }),
  );
}

/** Whether a list of a contract covers a test, or without `test`, the whole file. */
type Covers = (path: string, test?: string) => boolean;

export function mayChange(contract: Contract): Covers {
  return coveredBy(contract.mayChange);
}

export function mayUpdate(contract: Contract): Covers {
  return coveredBy(contract.mayUpdate);
}

function coveredBy(entries: readonly string[]): Covers {
  const compiled = entries.map((entry) => {
    const [pattern = '', ...title] = entry.replace(/^!/, '').split('::');
    return { excludes: isExclusion(entry), matches: globs([pattern]), title: title.join('::') };
  });
  return (path, test) => {
    const applying = compiled.filter(
      ({ matches, title, excludes }) =>
        matches(path) && (title === '' || (test === undefined ? excludes : namesTest(title, test))),
    );
    return applying.length > 0 && !applying.some(({ excludes }) => excludes);
  };
}
