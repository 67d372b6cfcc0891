import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import tailwind from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import { deferredImports } from './scripts/vite/deferred-imports.ts';
import { encoderFiles } from './scripts/vite/encoder-files.ts';
import { injectableScripts } from './scripts/vite/injectable-scripts.ts';
import { noRemoteCode } from './scripts/vite/no-remote-code.ts';
import { privateResources } from './scripts/vite/private-resources.ts';

export default defineConfig({
  plugins: [
    deferredImports(),
    tailwind(),
    crx({ manifest: manifest as ManifestV3Export }),
    encoderFiles(),
    noRemoteCode(),
    privateResources(),
    injectableScripts(),
  ],
  cacheDir: '.cache/vite',
  server: { cors: { origin: [/^chrome-extension:\/\//] } },
  build: {
    target: 'chrome138',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { checks: { pluginTimings: false }, input: { offscreen: 'src/inference/offscreen.html' } },
  },
});
