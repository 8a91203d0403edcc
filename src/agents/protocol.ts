// What all agents have in common. Each agent's own file translates to and from these.

export type Payload = Readonly<Record<string, unknown>>;

/** Foretells a file's new text. It gives nothing for an edit that does not fit exactly, which a tool may still apply. */
export type Rewrite = (before: string) => string | undefined;

export interface FileAction {
  readonly kind: 'write' | 'delete';
  readonly path: string;
  /** Where the tool's input is enough for that. */
  readonly rewrite?: Rewrite;
}

export interface ShellAction {
  readonly kind: 'shell';
  readonly line: string;
  readonly cwd?: string;
  readonly isPowerShell?: boolean;
}

export type Action = FileAction | ShellAction;

export type HookShell = 'sh' | 'bash' | 'powershell' | 'cmd';

/** A shell command that has ended. */
export interface CommandResult {
  readonly line: string;
  readonly output: string;
  /** False also where the agent does not tell. */
  readonly hasFailed: boolean;
}

export type HookEvent =
  | { readonly kind: 'other' }
  /** `hasForgotten` says that the conversation goes on without its earlier text. */
  | { readonly kind: 'start'; readonly prompt?: string; readonly hasForgotten?: boolean }
  /** For agents that cannot be briefed right after a compaction, only at a later prompt or result. */
  | { readonly kind: 'compact' }
  | { readonly kind: 'prompt'; readonly prompt?: string }
  /** A tool is about to run. */
  | { readonly kind: 'tool'; readonly actions: readonly Action[] }
  /** A tool has run. */
  | { readonly kind: 'result'; readonly command?: CommandResult }
  /** `held` says that the agent is only still working because an earlier stop was held back. */
  | { readonly kind: 'stop'; readonly held: boolean; readonly lastWords?: string };

/** `brief`, `refuse` and `hold` speak to the agent. `notice` lets it go on, and speaks to the person. */
export interface Answer {
  readonly kind: 'brief' | 'refuse' | 'hold' | 'notice';
  readonly text: string;
}

export interface TurnRequest {
  /** The conversation to carry on. */
  readonly session?: string;
  /** Commands that the agent must be able to run without asking. */
  readonly commands: readonly string[];
  /** What is left of the budget. */
  readonly dollars?: number;
  /** The user's own arguments. */
  readonly extra: readonly string[];
}

/** What a CLI has told of its turn so far. */
export interface TurnFacts {
  readonly session?: string;
  /** Its last words. */
  readonly said?: string;
  readonly dollars?: number;
}

export interface Headless {
  /** The prompt goes to standard input. */
  argv(request: TurnRequest): readonly [string, ...string[]];
  readonly env?: Readonly<Record<string, string>>;
  /** Takes in one JSON value that the CLI printed. */
  read(message: Payload, facts: TurnFacts): TurnFacts;
  /** What `dollars` covers, if the CLI reports any. */
  readonly cost?: 'turn' | 'conversation';
}

export interface Agent {
  readonly title: string;
  /** A variable that it sets for the commands that it runs. */
  readonly commandVariable: string;
  /** For an agent whose events may lack `hook_event_name` and the other usual fields. */
  withUsualNames?(payload: Payload): Payload;
  read(payload: Payload): HookEvent;
  /** The events whose answer can carry a `brief`. One that arises at another event waits for the next of these. */
  readonly contextEvents: readonly string[];
  /** Nothing is printed where nothing is returned. */
  reply(answer: Answer | undefined, payload: Payload): object | undefined;
  /** Where the project's hooks are kept, and our entry for each event. OpenCode has a plugin instead. */
  readonly settings?: {
    readonly path: string;
    readonly defaults?: Payload;
    /** What it runs a hook's command in. */
    readonly shells: { readonly posix: HookShell; readonly windows: HookShell };
    /** Where hooks start in whichever folder the agent has changed to: the variable that names the project's. */
    readonly projectVariable?: string;
    hooks(command: string): Readonly<Record<string, object>>;
  };
  readonly headless?: Headless;
}

/** How long an agent waits for a hook, in seconds. At stop the tests run. */
export const PATIENCE = { quick: 60, stop: 1800 } as const;
