import { relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { bundleAlone } from './bundle-alone.ts';

const SUFFIX = '?iife';
const PREFIX = '\0page-script:';

/**
 * `import file from './script?iife'` gives the path of a script to inject. CRXJS does this for the dev server. In a
 * build it would also ship each script twice, and open it to all sites, by which any page could detect the extension.
 */
export function pageScripts(): Plugin {
  return {
    name: 'page-scripts',
    apply: 'build',
    resolveId: {
      order: 'pre',
      filter: { id: /\?iife$/ },
      async handler(id, importer) {
        const source = await this.resolve(id.slice(0, -SUFFIX.length), importer);
        return source && PREFIX + source.id;
      },
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const entry = id.slice(PREFIX.length);
      const fileName = normalizePath(relative(this.environment.config.root, entry)).replace(/\.ts$/, '.js');
      this.emitFile({ type: 'asset', fileName, source: await bundleAlone(entry, 'iife') });
      return `export default ${JSON.stringify(fileName)};`;
    },
  };
}
