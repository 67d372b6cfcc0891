import { dirname, relative, resolve, sep } from 'node:path';

const source = resolve(import.meta.dirname, '../src');
const logic = [
  'actions',
  'planner',
  'providers',
  'policy',
  'routines',
  'knowledge',
  'integrations',
  'runner',
  'features',
];

/** What each folder of `src/` may import, besides itself. */
const allowed = {
  core: [],
  ...Object.fromEntries(logic.map((folder) => [folder, ['core']])),
  runner: ['core', 'planner', 'policy', 'routines'],
  features: ['core', 'planner', 'routines'],
  browser: ['core'],
  store: ['core'],
  page: [],
  inference: ['core', 'browser/messaging'],
  background: ['core', ...logic, 'browser', 'store'],
  sidepanel: ['core', 'store', 'browser/messaging'],
  bridge: ['core'],
};

/** The planner's own folders, from the bottom up. Each imports only those before it. */
const plannerLayers = ['words', 'lexicons', 'tabs', 'page', 'commands', 'widgets', 'judge', 'read', 'pursue'];

function layerOf(path) {
  const [folder, layer] = path.split('/');
  return folder === 'planner' ? plannerLayers.indexOf(layer) : -1;
}

/** Folders that reach the browser only through the ports in `core/`. */
export const browserFreeFolders = ['core', ...logic, 'bridge'];

const inSource = (path) => relative(source, path).split(sep).join('/');

export const folderImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const [folder] = inSource(context.filename).split('/');
    function check(node) {
      const path = node.source?.value;
      if (typeof path !== 'string' || !allowed[folder]) return;
      if (!path.startsWith('.')) {
        if (folder === 'core' && !['zod', 'tldts'].includes(path))
          context.report({ node, message: 'core/ imports only zod and tldts.' });
        return;
      }
      // An `?iife` import is the address of a script to inject, not its code.
      if (path.endsWith('?iife') && folder === 'browser') return;
      const target = `${inSource(resolve(dirname(context.filename), path))}/`;
      const own = layerOf(inSource(context.filename));
      if (own >= 0 && layerOf(target) > own)
        return context.report({ node, message: `planner/${plannerLayers[own]}/ may not import a folder above it.` });
      const typesOnly = node.importKind === 'type' || node.exportKind === 'type';
      const places = [folder, ...allowed[folder], ...(typesOnly ? ['core'] : [])];
      if (places.some((place) => target.startsWith(`${place}/`))) return;
      context.report({ node, message: `${folder}/ may not import ${target.slice(0, -1)}: use a port in core/.` });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
