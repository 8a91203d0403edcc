// Which tests a tag is on, going by the annotations and the indentation of the definitions in a file.

interface Definition {
  readonly name: string;
  readonly isClass: boolean;
  readonly indentation: number;
  /** The lines of its own annotations, such as `@Test`. */
  readonly annotations: string;
  /** The class or function that it is in. */
  readonly parent?: Definition;
}

/** A name in backquotes can hold spaces. */
const DEFINITION = /\b(def|class|void|fun) (\w+|`[^`]+`)/;
const COMMENT_LINE = /^\s*(#|\/\/|\/?\*)/;
/** Annotations that switch a test off under no condition. */
const DISABLED = /^@(Disabled|Ignore|(\w+\.)+skip)\b/m;
const SUBCLASS = /\bclass \w+ *(\(\w|extends |implements |(\(\) *)?: *\w)/;
const TEST_ANNOTATION = /^@\w*Test\w*/m;

function definitionsIn(code: string): Definition[] {
  const definitions: Definition[] = [];
  let annotations = '';
  for (const line of code.split('\n').filter((one) => !COMMENT_LINE.test(one))) {
    if (line.trimStart().startsWith('@')) annotations += `${line.trim()}\n`;
    const [, keyword, name] = DEFINITION.exec(line) ?? [];
    if (name === undefined) {
      // The annotations were those of something else, such as a field or a method that returns a value.
      if (/[;{]\s*$/.test(line)) annotations = '';
      continue;
    }
    const indentation = line.search(/\S/);
    let parent = definitions.at(-1);
    while (parent && parent.indentation >= indentation) parent = parent.parent;
    definitions.push({ name, isClass: keyword === 'class', indentation, annotations, parent });
    annotations = '';
  }
  return definitions;
}

/** Whether it, or a class around it, has such an annotation. */
function isAnnotated(definition: Definition, pattern: RegExp): boolean {
  for (let at: Definition | undefined = definition; at; at = at.parent) {
    if (pattern.test(at.annotations)) return true;
  }
  return false;
}

function isTest({ name, isClass, annotations }: Definition): boolean {
  return !isClass && (name.startsWith('test') || TEST_ANNOTATION.test(annotations));
}

/** The names that `code` has, without those that it only defines as disabled. */
function namesInUse(code: string): Set<string> {
  const definitions = definitionsIn(code);
  const names = new Set(code.match(/\w+/g));
  for (const one of definitions) if (isAnnotated(one, DISABLED)) names.delete(one.name);
  for (const one of definitions) if (!isAnnotated(one, DISABLED)) names.add(one.name);
  return names;
}

/** Whether each test in `after` with the tag is one that the `earlier` texts lack, or have disabled. */
export function tagsOnlyTestsThatNeverRan(
  tag: RegExp,
  earlier: readonly string[],
  after: string,
  isNewFile: boolean,
): boolean {
  const inUse = new Set(earlier.flatMap((code) => [...namesInUse(code)]));
  const definitions = definitionsIn(after);
  const tagLines = after.split('\n').filter((line) => tag.test(line) && !COMMENT_LINE.test(line));
  const annotationLines = definitions.flatMap(({ annotations }) => annotations.split('\n'));
  // A tag that annotates no definition, such as one for the whole module, may be on any test of the file.
  if (tagLines.length > annotationLines.filter((line) => tag.test(line)).length) {
    return isNewFile && !definitions.some((one) => isTest(one) && inUse.has(one.name));
  }

  const tagged = definitions.filter((one) => isAnnotated(one, tag));
  // A class can inherit its tests. One that only defines its own is judged by those.
  const withOwnTests = new Set(tagged.filter(isTest).map(({ parent }) => parent));
  const inherits = SUBCLASS.test(after);
  const counts = (one: Definition): boolean =>
    one.isClass ? inherits || !withOwnTests.has(one) : isTest(one) || tag.test(one.annotations);
  return !tagged.some((one) => counts(one) && inUse.has(one.name));
}
