import { defineConfig } from 'vitest/config';
import { deferredImports } from './scripts/vite/deferred-imports.ts';

export default defineConfig({
  plugins: [deferredImports()],
  cacheDir: '.cache/vite',
  test: { include: ['tests/unit/**/*.test.ts'], pool: 'threads', testTimeout: 60_000 },
});
