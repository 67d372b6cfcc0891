import type { Plugin } from 'vite';
import { bundleAlone } from './bundle-alone.ts';

const MODULE = '\0lazy-tldts';

/** tldts unpacks the public suffix list as it is imported, the costliest step of a wake. This waits for its first call. */
export function lazySuffixList(): Plugin {
  return {
    name: 'lazy-suffix-list',
    apply: 'build',
    resolveId: { order: 'pre', filter: { id: /^tldts$/ }, handler: () => MODULE },
    async load(id) {
      if (id !== MODULE) return undefined;
      const { id: entry } = (await this.resolve('tldts')) ?? this.error('tldts is not installed. Run `npm install`.');
      return `let loaded;
function evaluate(exports) {\n${await bundleAlone(entry, 'cjs')}\nreturn exports; }
export const parse = (...given) => (loaded ??= evaluate({})).parse(...given);`;
    },
  };
}
