import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { browserFreeFolders, folderImports, wiringFiles } from './scripts/import-rules.mjs';

export default defineConfig(
  { ignores: ['dist', 'dist-node', '.cache', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.webextensions } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_$', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    plugins: { deckhand: { rules: { 'folder-imports': folderImports } } },
    rules: {
      'deckhand/folder-imports': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: browserFreeFolders.map((folder) => `src/${folder}/**`),
    ignores: [wiringFiles],
    rules: { 'no-restricted-globals': ['error', { name: 'chrome', message: 'Use a port in core/.' }] },
  },
  // Playwright reads a fixture's dependencies from its first parameter, even when there are none.
  { files: ['tests/**'], rules: { 'no-empty-pattern': 'off' } },
);
