import { KNOWLEDGE_FOLDER } from './layout.ts';
import type { Level, RuleId } from './rules.ts';

/** `config.yaml` with its defaults filled in. */
export interface Policy {
  readonly mode: 'enforce' | 'observe';
  readonly test?: string;
  /** Patterns of the JUnit XML files that `test` writes. */
  readonly report: readonly string[];
  readonly setup?: string;
  /** Patterns of ignored files that commands get in the throwaway checkout. */
  readonly copy: readonly string[];
  readonly timeoutMs: number;
  readonly retries: number;
  /** The time for mutants, in milliseconds. If left out, it follows from how long the tests took. */
  readonly mutate?: number | 'off';
  readonly requireContract: {
    readonly branches: readonly string[];
    readonly authors: readonly string[];
    readonly approved: boolean;
  };
  readonly approvers: readonly string[];
  readonly protected: readonly string[];
  readonly alwaysInScope: readonly string[];
  readonly tests: { readonly include: readonly string[]; readonly exclude: readonly string[] };
  readonly knowledge: readonly string[];
  /** How many new experiences make a wiki pass and a skill pass due. */
  readonly learning: { readonly wiki: number; readonly skill: number };
  readonly prePush: 'full' | 'static';
  readonly isolate: 'auto' | 'required' | 'off';
  readonly rules: Readonly<Partial<Record<RuleId, Level | 'off'>>>;
}

export const DEFAULT_POLICY: Policy = {
  mode: 'enforce',
  report: [],
  copy: [],
  timeoutMs: 600_000,
  retries: 0,
  requireContract: { branches: [], authors: [], approved: false },
  approvers: [],
  protected: [],
  alwaysInScope: [],
  tests: { include: [], exclude: [] },
  knowledge: [KNOWLEDGE_FOLDER],
  learning: { wiki: 3, skill: 6 },
  prePush: 'full',
  isolate: 'auto',
  rules: {},
};
