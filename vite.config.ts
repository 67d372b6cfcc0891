import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import tailwind from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import { classicWorker } from './scripts/vite/classic-worker.ts';
import { deferredImports } from './scripts/vite/deferred-imports.ts';
import { encoderFiles } from './scripts/vite/encoder-files.ts';
import { lazySuffixList } from './scripts/vite/lazy-suffix-list.ts';
import { licences, noteBundled } from './scripts/vite/licences.ts';
import { noRemoteCode } from './scripts/vite/no-remote-code.ts';
import { pageScripts } from './scripts/vite/page-scripts.ts';

export default defineConfig(({ command }) => {
  // For the dev server CRXJS hands these options to Rollup, which has no `checks`.
  const quiet = command === 'build' ? { checks: { pluginTimings: false } } : {};
  return {
    plugins: [
      deferredImports(),
      lazySuffixList(),
      pageScripts(),
      tailwind(),
      crx({ manifest: manifest as ManifestV3Export }),
      encoderFiles(),
      noRemoteCode(),
      classicWorker(),
      // Its reset and utilities are in the stylesheet, which is no module.
      licences(['tailwindcss']),
    ],
    cacheDir: '.cache/vite',
    server: { cors: { origin: [/^chrome-extension:\/\//] } },
    worker: { plugins: () => [noteBundled()], rolldownOptions: { ...quiet } },
    build: {
      target: 'chrome138',
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { ...quiet, input: { offscreen: 'src/inference/offscreen.html' } },
    },
  };
});
