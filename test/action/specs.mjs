// GitHub's own descriptions of its API and its events, which .ci/install-tools puts below .tools/.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SPECS = join(import.meta.dirname, '../../.tools/specs');
const loaded = new Map();

export function spec(name) {
  if (!loaded.has(name)) loaded.set(name, JSON.parse(readFileSync(join(SPECS, name), 'utf8')));
  return loaded.get(name);
}

export const openApi = () => spec('api.github.com.json');

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** `example` with our values in it. A field that GitHub's example lacks, or has with another type, is refused. */
export function overlay(example, values, path = '') {
  const merged = { ...example };
  for (const [key, value] of Object.entries(values)) {
    assert.ok(key in example, `GitHub's example has no ${path}${key}`);
    const comparable = value !== null && example[key] !== null;
    if (comparable) assert.equal(typeof value, typeof example[key], `${path}${key}`);
    merged[key] = comparable && isObject(value) ? overlay(example[key], value, `${path}${key}.`) : value;
  }
  return merged;
}

/** The payload of an event, made from the first of GitHub's examples that has all of these fields. */
export function payload(event, values) {
  const { examples } = spec('index.json').find(({ name }) => name === event);
  const alike = examples.filter(({ action }) => action === values.action);
  return overlay(alike.find((example) => Object.keys(values).every((key) => key in example)) ?? examples[0], values);
}
