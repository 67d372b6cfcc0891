import { build, type Plugin, type Rolldown } from 'vite';
import { unusedParts } from './unused-parts.ts';

const SUFFIX = '?deferred';

/**
 * A service worker cannot call `import()`. `import load from './file?deferred'` bundles that file, with all that it
 * imports, into a function that evaluates it at the first call, so a library costs little until it is used.
 * The bundle has its own copy of what it imports: point it at a file that only re-exports from libraries.
 */
export function deferredImports(): Plugin {
  return {
    name: 'deferred-imports',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const [result] = (await build({
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        plugins: [unusedParts()],
        define: { 'process.env.NODE_ENV': '"production"' },
        build: {
          write: false,
          minify: false,
          target: 'chrome138',
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ['cjs'] },
          rolldownOptions: { treeshake: { moduleSideEffects: false }, output: { codeSplitting: false } },
        },
      })) as Rolldown.RolldownOutput[];
      return `let loaded;
function evaluate(exports) {\n${result!.output[0].code}\nreturn exports; }
export default function load() { return (loaded ??= evaluate({})); }`;
    },
  };
}
