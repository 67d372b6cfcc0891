import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const NONCHARACTER = /[\ufdd0-\ufdef\ufffe\uffff]/g;

/**
 * Chrome refuses to inject a file that holds a Unicode noncharacter, saying that it is not UTF-8. The minifier writes
 * a library's `\uffff` as that character, so this turns it back into its escape.
 */
export function injectableScripts(): Plugin {
  let folder = '';
  return {
    name: 'injectable-scripts',
    apply: 'build',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    closeBundle(error) {
      if (error) return;
      const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
      for (const name of names.filter((one) => /^src.page\b.*\.js$/.test(one))) {
        const code = readFileSync(join(folder, name), 'utf8');
        writeFileSync(
          join(folder, name),
          code.replace(NONCHARACTER, (found) => `\\u${found.charCodeAt(0).toString(16)}`),
        );
      }
    },
  };
}
