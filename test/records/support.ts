import Ajv from 'ajv';
import { expect } from 'vitest';
import answers from '../../schemas/knowledge.json';
import { lint } from '../../src/gate/lint.ts';
import { scratch } from '../support/repo.ts';

export const BUNDLE = '.agent-gate/knowledge';
const ajv = new Ajv().addSchema(answers, 'answers');

/** A record's text. JSON is YAML, so each field is written as JSON. */
export const page = (fields, body = 'Text.') =>
  `---\n${Object.entries(fields)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`)
    .join('')}---\n${body}\n`;

export const inBundle = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${BUNDLE}/${path}`, text]));

/** A project without git, with `records` in its bundle. */
export const project = (records = {}, files = {}) =>
  scratch().write({ '.agent-gate/config.yaml': 'version: 1\n', ...inBundle(records), ...files });

export const worklog = (fields) =>
  page({
    type: 'Worklog',
    title: 'Worked',
    task: 'T1',
    state: 'in-progress',
    timestamp: '2026-03-01T10:00:00Z',
    ...fields,
  });
export const wiki = (title, body, fields) => page({ type: 'WikiEntry', title, status: 'active', ...fields }, body);
export const experience = (fields) =>
  page({ type: 'Experience', title: 'Tried', status: 'success', timestamp: '2026-03-01T10:00:00Z', ...fields });

export const places = ({ findings }) =>
  findings.map(({ rule, path, line }) => `${rule} ${path.replace(`${BUNDLE}/`, '')}${line ? `:${line}` : ''}`);
export const linted = async (folder, ...paths) => places(await lint(folder.dir, paths));

export function expectShape(shape, result) {
  const validate = ajv.getSchema(`answers#/definitions/${shape}`);
  expect(validate(JSON.parse(JSON.stringify(result))), JSON.stringify(validate.errors)).toBe(true);
  return result;
}

/** The JSON that a command prints, held to its part of the schema. */
export function answer(folder, shape, command) {
  const { stdout, output } = folder.run(`agent-gate ${command} --format json`);
  const validate = ajv.getSchema(`answers#/definitions/${shape}`);
  expect(validate(JSON.parse(stdout)), output + JSON.stringify(validate.errors)).toBe(true);
  return JSON.parse(stdout);
}
