import { dirname, relative, resolve, sep } from 'node:path';

const source = resolve(import.meta.dirname, '../src');

/** Every folder may import the types of these. */
const base = ['core', 'lib', 'wording'];

/**
 * What a folder of `src/` may import, besides itself. The longest match applies, and a listed folder is no part of the
 * one around it. A feature that is not listed imports only `base`.
 */
const allowed = {
  lib: [],
  core: ['lib'],
  wording: base,
  link: base,
  planner: base,
  providers: base,
  policy: base,
  runner: [...base, 'planner', 'policy', 'features/routines'],

  'features/agents': [...base, 'link'],
  'features/apps': [...base, 'features/http'],
  'features/obsidian': [...base, 'features/http'],
  'features/search': [...base, 'features/http'],
  'features/rephrase': [...base, 'planner'],
  'features/knowledge/extraction': [...base, 'planner'],
  'features/knowledge/table-questions': [...base, 'planner', 'features/knowledge/extraction'],
  'features/routines/collect': base,
  'features/routines/structure': [...base, 'planner', 'features/knowledge/extraction'],
  'features/routines/teach': [...base, 'planner', 'features/routines'],
  'features/routines/watch': [...base, 'planner', 'features/knowledge/extraction', 'features/routines/structure'],

  browser: [...base, 'link'],
  store: base,
  page: [],
  inference: [...base, 'browser/messaging'],
  sidepanel: [...base, 'store', 'browser/messaging'],
  bridge: [...base, 'link'],
};

/** The worker is put together by `background/` and by each feature's wiring, which alone reach the browser. */
const forWiring = [...base, 'link', 'planner', 'providers', 'policy', 'runner', 'features', 'browser', 'store'];
/** A feature's commands are written with the planner's grammar. */
const forCommands = [...base, 'planner'];
/** The only packages that these folders import. */
const packages = { core: ['zod'], link: ['zod'], lib: ['zod', 'tldts'] };

/** The planner's own folders, from the bottom up. Each imports only those before it. */
const plannerLayers = ['words', 'lexicons', 'tabs', 'page', 'commands', 'widgets', 'judge', 'read', 'pursue'];

/** Folders that reach the browser only through the ports in `core/`, but for `wiringFiles`. */
export const browserFreeFolders = [...base, 'link', 'planner', 'providers', 'policy', 'runner', 'features', 'bridge'];
export const wiringFiles = 'src/features/**/wiring.ts';

const inSource = (path) => relative(source, path).split(sep).join('/');
const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const isWiring = (path) => /^features\/.*\/wiring(?:\.ts)?$/.test(path);
const isCommands = (path) => /^features\/.*\/commands(?:\.ts$|\/)/.test(path);

function layerOf(path) {
  const [folder, layer] = path.split('/');
  return folder === 'planner' ? plannerLayers.indexOf(layer) : -1;
}

function folderOf(path) {
  const listed = Object.keys(allowed).findLast((folder) => isIn(path, folder));
  return listed ?? path.split('/', isIn(path, 'features') ? 2 : 1).join('/');
}

function mayImport(file, target, typesOnly) {
  const folder = folderOf(file);
  if (isWiring(target)) return folder === 'background';
  if (folderOf(target) === folder) return true;
  if (folder === 'background' || isWiring(file)) return forWiring.some((place) => isIn(target, place));
  if (isCommands(file)) return forCommands.some((place) => isIn(target, place));
  const places = [...(allowed[folder] ?? base), ...(typesOnly && !base.includes(folder) ? base : [])];
  return places.some((place) => place === folderOf(target) || place === target);
}

export const folderImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = inSource(context.filename);
    if (isIn(file, '..')) return {};
    const folder = folderOf(file);
    function check(node) {
      const path = node.source?.value;
      if (typeof path !== 'string') return;
      if (!path.startsWith('.')) {
        if (packages[folder]?.includes(path) === false)
          context.report({ node, message: `${folder}/ imports only ${packages[folder].join(' and ')}.` });
        return;
      }
      // An `?iife` import is the address of a script to inject, not its code.
      if (path.endsWith('?iife') && folder === 'browser') return;
      const target = inSource(resolve(dirname(context.filename), path));
      const own = layerOf(file);
      if (own >= 0 && layerOf(target) > own)
        return context.report({ node, message: `planner/${plannerLayers[own]}/ may not import a folder above it.` });
      if (mayImport(file, target, node.importKind === 'type' || node.exportKind === 'type')) return;
      context.report({ node, message: `${folder}/ may not import ${target}: use a port in core/.` });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
