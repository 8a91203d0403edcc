import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { messageOf } from '../model/error.ts';
import type { Results, TestResult } from '../model/run.ts';

const MAX_DEPTH = 100;

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function testCase(element: XmlElement, suite: Record<string, string>, sourceOf: SourceFinder): TestResult {
  const { name = '', classname = suite.name ?? '', file = suite.file, line, status = '' } = element.attributes;
  const children = childrenOf(element);
  const failure = children.find((child) => child.name === 'failure' || child.name === 'error');
  const skipped = children.some((child) => child.name === 'skipped') || /^(skipped|notrun|disabled)$/.test(status);
  const source = file ? undefined : sourceOf(classname);
  // A class whose file is known goes by its own name, as it does in that file.
  const classes = source ? (classname.split('.').at(-1) ?? '').split('$') : [classname];
  return {
    runner: 'junit',
    file: file ?? source,
    line: /^[1-9]\d{0,8}$/.test(line ?? '') ? Number(line) : undefined,
    name: [...classes.filter((one) => one !== '' && one !== name), name.replace(/\(\)$/, '') || '""'].join(' > '),
    // A todo that fails is both.
    status: skipped ? 'skipped' : failure ? 'failed' : 'passed',
    message: failure && (failure.attributes.message || failure.text.trim()).slice(0, 2000),
  };
}

/** The file that declares a class, given its full name. */
type SourceFinder = (classname: string) => string | undefined;

export function classFinder(files: readonly string[]): SourceFinder {
  const byName = new Map<string, string[]>();
  for (const file of files) {
    const name = /([^/]+)\.(java|kt|scala|groovy|cs|php)$/.exec(file)?.[1];
    if (name) byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  return (classname) => {
    const path = classname.replace(/\$.*/, '').split(/[.\\]/);
    const named = byName.get(path.at(-1) ?? '') ?? [];
    return named.length === 1 ? named[0] : named.find((file) => `/${file}`.includes(`/${path.join('/')}.`));
  };
}

export function readJUnit(path: string, text: string, sourceOf: SourceFinder): Results {
  const visit = (element: XmlElement, suite: Record<string, string>, depth: number): TestResult[] => {
    if (depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} deep`);
    if (element.name === 'testcase') return [testCase(element, suite, sourceOf)];
    return childrenOf(element).flatMap((child) => visit(child, element.attributes, depth + 1));
  };
  try {
    // Runners copy colour codes from a test's output into the report, where XML forbids them.
    const { root } = parseXml(text.trimStart().replace(/(?![\t\n\r])\p{Cc}|&#(?:27|x1b|0);/giu, ''));
    return { tests: root ? visit(root, {}, 0) : [], runners: ['junit'], unfinished: [] };
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    return { tests: [], runners: ['junit'], unfinished: [`${path} cannot be read as JUnit XML: ${cause}.`] };
  }
}
