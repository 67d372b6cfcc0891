import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** CRXJS opens every injected script to all sites, which would let any page detect the extension. */
export function privateResources(): Plugin {
  return {
    name: 'private-resources',
    apply: 'build',
    enforce: 'post',
    async writeBundle({ dir = 'dist' }, bundle) {
      if (!('manifest.json' in bundle)) return;
      const path = join(dir, 'manifest.json');
      const manifest = JSON.parse(await readFile(path, 'utf8')) as Record<string, unknown>;
      delete manifest.web_accessible_resources;
      await writeFile(path, JSON.stringify(manifest, null, 2));
    },
  };
}
