// Three kinds of import that the bundler and the test runner resolve alike:
//   FILE?raw        the file's text
//   FILE?path       an absolute path to a copy of the file, for what has to stay a file (WebAssembly)
//   FILE?validator  an ajv validator compiled from a JSON Schema, so that no run pays for compiling it
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const QUERY = /\?(raw|path|validator)$/;
const VIRTUAL = /^\0embed:(\w+):(.*)\.js$/;

function validator(file) {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    coerceTypes: true,
    verbose: true,
    inlineRefs: false,
    code: { source: true, esm: true },
  });
  const code = standalone(ajv, ajv.compile(JSON.parse(readFileSync(file, 'utf8'))));
  // Standalone code reaches its few helpers with require(), which an ES module lacks.
  const helpers = [];
  const body = code.replace(/require\("(ajv\/[^"]+)"\)\.default/g, (_, helper) => {
    const name = `helper${helpers.length}`;
    helpers.push(`import ${name} from '${helper}.js';`);
    return `(${name}.default ?? ${name})`;
  });
  return [...helpers, body].join('\n');
}

/** With `assets`, a set, the files behind `?path` are added to it and expected in `../assets/` at run time. */
export function embed(assets) {
  return {
    name: 'embed',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (importer?.startsWith('\0embed:')) return this.resolve(source, import.meta.filename);
      const kind = QUERY.exec(source)?.[1];
      const file = kind && (await this.resolve(source.replace(QUERY, ''), importer));
      if (kind === 'path' && !file) this.error(`${source.replace(QUERY, '')} is not installed. Run npm install.`);
      return file ? `\0embed:${kind}:${file.id}.js` : null;
    },
    load(id) {
      const [, kind, file] = VIRTUAL.exec(id) ?? [];
      if (!kind) return null;
      if (kind === 'validator') return validator(file);
      if (kind === 'raw') return `export default ${JSON.stringify(readFileSync(file, 'utf8'))};`;
      if (!assets) return `export default ${JSON.stringify(file)};`;
      assets.add(file);
      return `import { join } from 'node:path';
        export default join(__dirname, '../assets', ${JSON.stringify(basename(file))});`;
    },
  };
}
