// Holds both sides of each exchange with the stand-in to GitHub's OpenAPI description.
import Ajv from 'ajv';
import { expect } from 'vitest';
import { openApi } from './specs.mjs';

/** Any operation can answer with these. The description spells them out once, and lists them on only some. */
const GENERAL = {
  401: 'requires_authentication',
  403: 'forbidden',
  429: 'forbidden',
  500: 'internal_error',
  503: 'service_unavailable',
};
const LIMIT_HEADERS = { 'x-ratelimit-remaining': 'x-rate-limit-remaining', 'x-ratelimit-reset': 'x-rate-limit-reset' };

const resolved = (node) =>
  node?.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((at, key) => at[key], openApi())
    : node;
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
const validators = new Map();

/** OpenAPI's `nullable` as JSON Schema, and each reference as one to a schema that ajv has been given. */
function converted(schema) {
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (key === 'example' || key === 'discriminator') return undefined;
    if (key === '$ref') {
      const name = value.split('/').pop();
      if (!validators.has(name)) {
        validators.set(name, null);
        ajv.addSchema(converted(resolved({ $ref: value })), name);
      }
      return name;
    }
    return value?.nullable === true ? { anyOf: [{ type: 'null' }, { ...value, nullable: undefined }] } : value;
  });
}

export function expectValid(schema, data, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(converted(schema)));
  const validate = validators.get(schema);
  expect(validate(data), `${what}: ${ajv.errorsText(validate.errors)}`).toBe(true);
}

const schemaOf = (part) => resolved(part).content['application/json'].schema;
const typed = (text) => (/^\d{1,12}$/.test(text) ? Number(text) : text);

export function expectConforming({ route, query, sent, status, headers = {}, body }) {
  const [method, path] = route.split(' ');
  const operation = openApi().paths[path]?.[method.toLowerCase()];
  expect(operation, `GitHub has no ${route}`).toBeDefined();
  for (const [name, value] of Object.entries(query)) {
    const parameter = operation.parameters.map(resolved).find((one) => one.in === 'query' && one.name === name);
    expect(parameter, `${route} takes no ${name}`).toBeDefined();
    expectValid(parameter.schema, typed(value), `${route} ${name}`);
  }
  if (sent || operation.requestBody?.required) {
    expectValid(schemaOf(operation.requestBody), sent, `the request to ${route}`);
    expect(Object.keys(schemaOf(operation.requestBody).properties)).toEqual(expect.arrayContaining(Object.keys(sent)));
  }
  const response = operation.responses[status] ?? openApi().components.responses[GENERAL[status]];
  expect(response, `${route} never answers ${status}`).toBeDefined();
  expectValid(schemaOf(response), body, `the ${status} from ${route}`);
  if (headers.link) expectValid(resolved(response.headers.Link).schema, headers.link, `${route} link`);
  for (const [sentAs, name] of Object.entries(LIMIT_HEADERS)) {
    if (sentAs in headers) expectValid(openApi().components.headers[name].schema, typed(headers[sentAs]), name);
  }
}
