import validate from '../../schemas/config.json?validator';
import { parseDuration } from '../model/duration.ts';
import { DEFAULT_POLICY, type Policy } from '../model/policy.ts';
import type { Parsed } from '../model/problem.ts';
import { listOf } from '../model/schema.ts';
import { checkCommand } from './command.ts';
import { type Document, type OneOrMany, readDocument } from './document.ts';
import type { GoverningFile } from './source.ts';
import { unreadable } from './unreadable.ts';

interface Config extends Partial<Pick<Policy, 'mode' | 'test' | 'setup' | 'retries' | 'isolate' | 'rules'>> {
  report?: OneOrMany;
  timeout?: string | number;
  mutate?: string | number | false;
  require_contract?: { branches?: OneOrMany; authors?: OneOrMany; approved?: boolean };
  approvers?: OneOrMany;
  protected?: OneOrMany;
  always_in_scope?: OneOrMany;
  copy?: OneOrMany;
  tests?: { include?: OneOrMany; exclude?: OneOrMany };
  knowledge?: OneOrMany;
  learning?: Partial<Policy['learning']>;
  pre_push?: Policy['prePush'];
}

function logins(written: OneOrMany): string[] {
  return listOf(written).map((login) => login.trim().replace(/^@/, '').toLowerCase());
}

function bundles(document: Document<Config>): readonly string[] {
  const { knowledge } = document.data;
  if (knowledge === undefined) return DEFAULT_POLICY.knowledge;
  const segments = (folder: string): string[] => folder.split(/[\\/]/).filter((name) => name !== '' && name !== '.');
  return document.patterns(['knowledge'], knowledge).map((folder) => segments(folder).join('/'));
}

function timeForMutants(document: Document<Config>): Policy['mutate'] {
  const { mutate } = document.data;
  if (mutate === undefined) return undefined;
  const word = String(mutate).trim().toLowerCase();
  if (['off', 'false', 'no', '0', '0s'].includes(word)) return 'off';
  const duration = parseDuration(word);
  if (duration === undefined) {
    const remedy = 'Write it as 30s or 2m, or as off. Without it, mutants get as long as the tests took.';
    document.addProblem(['mutate'], `\`mutate\` is "${mutate}", which is neither a duration nor off.`, remedy);
  }
  return duration;
}

export async function parsePolicy(path: string, text: string): Promise<Parsed<Policy>> {
  const { value: document, problems } = readDocument<Config>(path, text, validate);
  if (!document) return { problems };
  const config = document.data;
  const test = config.test?.trim() || undefined;
  if (test) await checkCommand(document, ['test'], test);
  const required = config.require_contract;
  if (required && listOf(required.branches).length + listOf(required.authors).length === 0 && required.approved) {
    const remedy = 'Say whom it applies to, for example with `branches: ["**"]`.';
    document.addProblem(['require_contract'], '`require_contract` has neither `branches` nor `authors`.', remedy);
  }
  return document.result<Policy>({
    mode: config.mode ?? DEFAULT_POLICY.mode,
    test,
    report: document.patterns(['report'], config.report),
    setup: config.setup?.trim() || undefined,
    copy: document.patterns(['copy'], config.copy),
    timeoutMs: document.duration(['timeout'], config.timeout) ?? DEFAULT_POLICY.timeoutMs,
    retries: config.retries ?? DEFAULT_POLICY.retries,
    mutate: timeForMutants(document),
    requireContract: {
      branches: document.patterns(['require_contract', 'branches'], required?.branches),
      authors: logins(required?.authors),
      approved: required?.approved ?? false,
    },
    approvers: logins(config.approvers),
    protected: document.patterns(['protected'], config.protected),
    alwaysInScope: document.patterns(['always_in_scope'], config.always_in_scope),
    tests: {
      include: document.patterns(['tests', 'include'], config.tests?.include),
      exclude: document.patterns(['tests', 'exclude'], config.tests?.exclude),
    },
    knowledge: bundles(document),
    learning: { ...DEFAULT_POLICY.learning, ...config.learning },
    prePush: config.pre_push ?? DEFAULT_POLICY.prePush,
    isolate: config.isolate ?? DEFAULT_POLICY.isolate,
    rules: config.rules ?? {},
  });
}

export async function parsePolicyFile(file: GoverningFile): Promise<Parsed<Policy>> {
  return unreadable(file) ?? parsePolicy(file.path, file.text);
}
