import { defineConfig } from 'vitest/config';
import { deferredImports } from './scripts/vite/deferred-imports.ts';
import './tests/support/node-20.ts';

export default defineConfig({
  plugins: [deferredImports()],
  cacheDir: '.cache/vite',
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/support/node-20.ts'],
    reporters: ['dot'],
    pool: 'threads',
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
