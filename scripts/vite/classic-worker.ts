import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { bundleAlone } from './bundle-alone.ts';

/**
 * Joins the worker's modules into one classic script. Chrome compiles a module worker afresh at each wake, but keeps a
 * classic one compiled, and only a classic one has the `importScripts` that loads deferred libraries.
 */
export function classicWorker(): Plugin {
  return {
    name: 'classic-worker',
    apply: 'build',
    async writeBundle({ dir = 'dist' }) {
      const manifestPath = join(dir, 'manifest.json');
      const manifest = JSON.parse(await readFile(manifestPath, 'utf8')) as { background: { service_worker: string } };
      const { service_worker } = manifest.background;
      const loader = join(dir, service_worker);
      const [, ownModule] = /'(.+)'/.exec(await readFile(loader, 'utf8')) ?? [];
      if (!ownModule) throw new Error(`${service_worker} imports no module.`);
      const { minify } = this.environment.config.build;
      await writeFile(loader, await bundleAlone(loader, 'iife', { build: { minify } }));
      await rm(join(dir, ownModule));
      await writeFile(manifestPath, JSON.stringify({ ...manifest, background: { service_worker } }, null, 2));
    },
  };
}
