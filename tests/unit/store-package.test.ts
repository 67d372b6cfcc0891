import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../manifest.json';
import { licencesOf } from '../../scripts/vite/licences';

test('the privacy policy gives a reason for each permission, and for no other', () => {
  const table = readFileSync('PRIVACY.md', 'utf8').split('## Permissions')[1].split('\n## ')[0];
  const named = [...table.matchAll(/^\| ([^|]+)/gm)].flatMap(([, cell]) => cell.match(/(?<=`)\w+(?=`)/g) ?? []);
  expect(named.sort()).toEqual(manifest.permissions.toSorted());
});

test('a bundled file brings the licence of its package, and of what that carries', () => {
  const files = [
    'src/lib/text.ts',
    'node_modules/unpdf/dist/pdfjs.mjs',
    'node_modules/@cfworker/json-schema/dist/a.js',
  ];
  const text = licencesOf(files.map((file) => resolve(file)));
  expect(text.match(/(?<=^## )\S+/gm)).toEqual(['@cfworker/json-schema', 'PDF.js', 'unpdf']);
  expect(text).toMatch(/Copyright \(c\) Jeremy Danyow.*Apache License.*Johann Schopplich/s);
});
