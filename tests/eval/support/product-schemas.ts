import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { createServer } from 'vite';
import { deferredImports } from '../../../scripts/vite/deferred-imports';

const SOURCE = resolve(import.meta.dirname, '../../../src');
/** Awkward on purpose: a page's words end up in a grammar. */
const NAMES = ['Save', 'Say "when"', 'C:\\temp', 'Zażółć 日本', 'a|b (c)*'];
const named = NAMES.map((name) => ({ name }));

/** By file, the values that its schemas are built from at run time. */
const SAMPLES = {
  'features/apps/arguments.ts': {
    parameters: [
      { name: 'to address', schema: {}, required: true },
      { name: 'kind', schema: { enum: NAMES } },
    ],
  },
  'features/apps/shortlist.ts': { names: NAMES },
  'features/knowledge/extraction/columns.ts': { offered: named },
  'features/knowledge/answers/find-answer.ts': { most: 4 },
  'features/knowledge/table-questions/ask-model.ts': { offered: named },
  'planner/pursue/site/site-word.ts': { labels: NAMES },
  'planner/page/choose.ts': { names: NAMES },
  'planner/tabs/meaning/model-choice.ts': { tabs: Array(200).fill({}) },
  'features/routines/heal/ask-model.ts': { lines: NAMES },
};
/** The reader's depends on the whole request, so it is checked as the extension sends it. The other passes one on. */
const NOT_BUILT_HERE = ['planner/read/model/ask.ts', 'features/apps/prefer-page-tool.ts'];

function descendants(node) {
  const all = [node];
  node.forEachChild((child) => void all.push(...descendants(child)));
  return all;
}

/** The constants of the functions around an expression that it needs, in the order that they are declared. */
function localsFor(expression, given) {
  const inScope = [];
  for (let block = expression.parent; !ts.isSourceFile(block); block = block.parent)
    for (const statement of ts.isBlock(block) ? block.statements : [])
      if (ts.isVariableStatement(statement) && statement.end <= expression.pos)
        inScope.push(...statement.declarationList.declarations);
  const isVariable = (node) =>
    (ts.isIdentifier(node) && node.parent.name !== node) || ts.isShorthandPropertyAssignment(node.parent);
  const needed = new Set([expression]);
  for (const node of needed)
    for (const { text } of descendants(node).filter(isVariable)) {
      const declaration = inScope.find(({ name }) => name.text === text && !(text in given));
      if (declaration) needed.add(declaration);
    }
  return [...needed].slice(1).sort((a, b) => a.pos - b.pos);
}

/** Each `model.json(request, schema)` of a file, with code that builds its schema. */
function callsIn(file) {
  const source = ts.createSourceFile(file, readFileSync(join(SOURCE, file), 'utf8'), ts.ScriptTarget.Latest, true);
  const given = SAMPLES[file] ?? {};
  return descendants(source)
    .filter((node) => ts.isCallExpression(node) && node.expression.name?.text === 'json' && node.arguments.length > 1)
    .map(({ arguments: [, schema] }) => {
      const locals = localsFor(schema, given).map((declaration) => `const ${declaration.getText()};`);
      const line = source.getLineAndCharacterOfPosition(schema.getStart()).line + 1;
      return {
        place: `${file}:${line}`,
        code: `({ ${Object.keys(given)} }) => { ${locals.join(' ')} return ${schema.getText()}; }`,
      };
    });
}

/**
 * The zod schema of every call for JSON in the source, built by the source's own expression. So a new call is checked
 * without being listed, or else fails here for want of a sample.
 */
export async function productSchemas() {
  const files = readdirSync(SOURCE, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.ts$/.test(file) && !NOT_BUILT_HERE.includes(file))
    .filter((file) => /\.json[(<]/.test(readFileSync(join(SOURCE, file), 'utf8')));
  const calls = new Map(files.map((file) => [file, callsIn(file)]).filter(([, found]) => found.length > 0));
  const exposing = {
    name: 'expose-schemas',
    enforce: 'pre',
    transform(code, id) {
      const found = calls.get(id.slice(SOURCE.length + 1));
      return found && `${code}\nexport const schemaBuilders = [${found.map((call) => call.code)}];`;
    },
  };
  const server = { middlewareMode: true, ws: false, watch: null };
  const plugins = [deferredImports(), exposing];
  const vite = await createServer({
    configFile: false,
    logLevel: 'error',
    server,
    plugins,
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const schemas = [];
    for (const [file, found] of calls) {
      const { schemaBuilders } = await vite.ssrLoadModule(join(SOURCE, file));
      for (const [at, { place }] of found.entries()) {
        try {
          schemas.push({ place, schema: schemaBuilders[at](SAMPLES[file] ?? {}) });
        } catch (cause) {
          throw new Error(`The schema at ${place} needs a sample in product-schemas.ts: ${cause.message}`, { cause });
        }
      }
    }
    return schemas;
  } finally {
    await vite.close();
  }
}
