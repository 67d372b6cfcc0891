import { defineConfig } from '@playwright/test';
import './tests/support/node-20';

export default defineConfig({
  testDir: 'tests/browser',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: [['dot'], ['json', { outputFile: '.cache/browser-report.json' }]],
});
