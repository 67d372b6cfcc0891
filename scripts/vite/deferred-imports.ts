import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { bundleAlone } from './bundle-alone.ts';

const SUFFIX = '?deferred';

/**
 * A service worker cannot call `import()`. In the worker's code, `import load from './file?deferred'` gives a function
 * that loads that file at its first call, so a library costs little until it is used.
 * It is bundled with its own copy of what it imports: point it at a file that only re-exports from libraries.
 */
export function deferredImports(): Plugin {
  return {
    name: 'deferred-imports',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const entry = id.slice(0, -SUFFIX.length);
      const isBuild = this.environment.config.command === 'build';
      const code = await bundleAlone(entry, 'cjs', {
        logLevel: 'error',
        resolve: { alias: { '../validation/ajv-provider.js': join(import.meta.dirname, 'mcp-validator.ts') } },
        build: { minify: isBuild, rolldownOptions: { treeshake: { moduleSideEffects: false } } },
      });
      const evaluate = `function (exports) {\n${code}\nreturn exports; }`;
      // The dev server and the unit tests run modules, which have no `importScripts`.
      if (!isBuild) return `let loaded; const evaluate = ${evaluate};\nexport default () => (loaded ??= evaluate({}));`;

      const fileName = `libraries/${basename(entry, '.ts')}-${createHash('sha256').update(code).digest('hex').slice(0, 8)}.js`;
      this.emitFile({ type: 'asset', fileName, source: `self.deferredLibrary = ${evaluate};` });
      // Once it is installed, a worker may import only what it imported while it was being installed.
      return `let loaded; const read = () => importScripts('/${fileName}');
self.addEventListener('install', read);
export default () => (loaded ??= (read(), self.deferredLibrary({})));`;
    },
  };
}
