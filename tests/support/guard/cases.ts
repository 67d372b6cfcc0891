import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as invented from './invented';

const FOLDER = join(import.meta.dirname, '../../fixtures/guard');

const real = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.jsonl'))
  .flatMap((file) => readFileSync(join(FOLDER, file), 'utf8').trim().split('\n'))
  .map((line) => ({ ...JSON.parse(line), isReal: true }));

const written = Object.entries(invented).flatMap(([label, pages]) =>
  pages.map((html) => ({ label, html, language: 'en', path: '/page', isReal: false })),
);

/** A third, by its markup alone. Never change the policy for one of these, nor print which of them fail. */
const isAside = ({ html }) => createHash('sha256').update(html).digest().readUInt32BE() % 3 === 0;

export const cases = [...real, ...written].map((each) => ({ ...each, isAside: isAside(each) }));
