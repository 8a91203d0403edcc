// The types of the one syntax tree that every language is converted to. It has no comments, types, quotes or layout.
// Make nodes with the functions of build.ts.

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

export interface Span {
  readonly source: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** What every node has. Code that knows a node's kind uses its named fields, and code that walks any tree uses these. */
export interface BaseNode<Kind extends string> {
  readonly kind: Kind;
  /** The node's own word, such as a name, an operator or the value of a literal. Empty if it has none. */
  readonly text: string;
  readonly children: readonly Node[];
  /** Equal for equal trees, wherever they stand. */
  readonly hash: number;
  /** Where the node was written. A node that was computed may have no place. */
  readonly at?: Span;
}

/**
 * A node that is fully described by its `text`.
 * - `constant`: true, false, null, undefined, or `unset` for a field that a struct literal leaves out.
 * - `token`: punctuation or a keyword inside an `unmodelled` node.
 * - `jump`: `break` or `continue`.
 * - `nothing`: stands where an optional part is missing, such as the `else` of an `if`.
 * - `empty`: any empty collection or string, as the expected value of an assertion.
 * - `parameter`: an argument that comes from code which cannot be read, such as the test runner.
 * - `swallow`: a decorator that catches the failures of its test.
 */
export type LeafNode = {
  [Kind in LeafKind]: BaseNode<Kind>;
}[LeafKind];
export type LeafKind =
  | ('name' | 'string' | 'number' | 'constant' | 'regex' | 'token' | 'jump' | 'nothing')
  | ('empty' | 'parameter' | 'swallow');

/**
 * A node around one value. From the source: `not`, `await`, `spread`, `return`, `throw`, `yield`, `new`, `borrow`,
 * `keys` (what `for … in` iterates over) and `mark` (a decorator of unknown meaning). From the interpreter: `size`,
 * `outcome` (a value that was recorded already), `variable` (one that may change later), `element` (any row of a table)
 * and `entered` (what a `with` statement binds).
 */
export type WrapperNode = {
  [Kind in WrapperKind]: BaseNode<Kind> & { readonly value: Node };
}[WrapperKind];
export type WrapperKind =
  | ('not' | 'await' | 'spread' | 'return' | 'throw' | 'yield' | 'new' | 'borrow' | 'keys' | 'mark')
  | ('size' | 'outcome' | 'variable' | 'element' | 'entered');

/**
 * A node around any number of items. From the source: `list`, `map` (of `pair` and `spread`), `block`, `template`,
 * `slice`, `array`, `markup` (JSX), `macro`, `attribute`, `export`, `expects` (the test must throw), `word` (one step of
 * a chain such as `test.skip.each`) and `error` (what could not be parsed). From the interpreter: `action` (what a
 * callback does), `results` (the values that a function may return), `request`, `facet` (a part of an assertion's
 * subject), `guarded` (a step and its conditions), `another` (a later result of the same call), `maybe` (a value that
 * is assigned on a condition) and `part` (of a destructured value).
 */
export type SequenceNode = {
  [Kind in SequenceKind]: BaseNode<Kind> & { readonly items: readonly Node[] };
}[SequenceKind];
export type SequenceKind =
  | ('list' | 'map' | 'block' | 'template' | 'slice' | 'array' | 'markup' | 'macro' | 'attribute' | 'export')
  | ('expects' | 'word' | 'error')
  | ('action' | 'results' | 'request' | 'facet' | 'guarded' | 'another' | 'maybe' | 'part');

/** `object.property` */
export interface MemberNode extends BaseNode<'member'> {
  readonly object: Node;
  readonly property: string;
}

/** `object[key]` */
export interface IndexNode extends BaseNode<'index'> {
  readonly object: Node;
  readonly key: Node;
}

/** `callee(...args)`. A keyword argument is a `pair`. */
export interface CallNode extends BaseNode<'call'> {
  readonly callee: Node;
  readonly args: readonly Node[];
}

/** `left + right` */
export interface BinaryNode extends BaseNode<'op'> {
  readonly operator: string;
  readonly left: Node;
  readonly right: Node;
}

/** `-operand`, and every other prefix operator but `not`. */
export interface UnaryNode extends BaseNode<'unary'> {
  readonly operator: string;
  readonly operand: Node;
}

/** `key: value` */
export interface PairNode extends BaseNode<'pair'> {
  readonly key: Node;
  readonly value: Node;
}

/**
 * `target = value`: a declaration (`let`), an assignment (`assign`), a declaration outside any function
 * (`definition`), or a pattern with a default value (`default`).
 */
export type BindingNode = {
  [Kind in BindingKind]: BaseNode<Kind> & { readonly target: Node; readonly value: Node };
}[BindingKind];
export type BindingKind = 'let' | 'assign' | 'definition' | 'default';

/** `import { importedName as localName } from module`. An empty `importedName` stands for the module itself. */
export interface ImportNode extends BaseNode<'import'> {
  readonly localName: string;
  readonly module: string;
  readonly importedName: string;
}

export interface FunctionNode extends BaseNode<'fn'> {
  /** Empty for an anonymous function. */
  readonly name: string;
  readonly parameters: readonly Node[];
  readonly body: Node;
  /** Decorators, annotations, attributes, and modifiers such as `async`. */
  readonly decorators: readonly Node[];
}

export interface ClassNode extends BaseNode<'class'> {
  readonly name: string;
  readonly bases: readonly Node[];
  readonly body: Node;
  readonly decorators: readonly Node[];
}

/** An `if` statement, or the expression `condition ? consequence : alternative` (`choice`). */
export type ConditionalNode = {
  [Kind in ConditionalKind]: BaseNode<Kind> & {
    readonly condition: Node;
    readonly consequence: Node;
    readonly alternative: Node;
  };
}[ConditionalKind];
export type ConditionalKind = 'if' | 'choice';

/** `for (pattern of rows) body`. In a loop that runs on a condition, `rows` is a `while` node. */
export interface LoopNode extends BaseNode<'loop'> {
  readonly pattern: Node;
  readonly rows: Node;
  readonly body: Node;
}

export interface WhileNode extends BaseNode<'while'> {
  readonly condition: Node;
}

/** `with resource as pattern: body` */
export interface WithNode extends BaseNode<'with'> {
  readonly pattern: Node;
  readonly resource: Node;
  readonly body: Node;
}

export interface TryNode extends BaseNode<'try'> {
  readonly body: Node;
  readonly finalizer: Node;
  readonly handlers: readonly Node[];
}

/** `catch (types pattern) body` */
export interface CatchNode extends BaseNode<'catch'> {
  readonly types: Node;
  readonly pattern: Node;
  readonly body: Node;
}

/** A marker that takes a test out of the run while `condition` holds. Its `text` says how: see `skip` in build.ts. */
export interface SkipNode extends BaseNode<'skip'> {
  readonly condition: Node;
}

/** A construct that has no kind of its own. It is compared part by part, and keeps the grammar's name for it. */
export interface UnmodelledNode extends BaseNode<'unmodelled'> {
  readonly grammarType: string;
}

export type Node =
  | LeafNode
  | WrapperNode
  | SequenceNode
  | MemberNode
  | IndexNode
  | CallNode
  | BinaryNode
  | UnaryNode
  | PairNode
  | BindingNode
  | ImportNode
  | FunctionNode
  | ClassNode
  | ConditionalNode
  | LoopNode
  | WhileNode
  | WithNode
  | TryNode
  | CatchNode
  | SkipNode
  | UnmodelledNode;

export type Kind = Node['kind'];
export type NodeOf<Wanted extends Kind> = Extract<Node, { readonly kind: Wanted }>;
