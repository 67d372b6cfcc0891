import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as invented from './invented';

const FOLDER = join(import.meta.dirname, '../../fixtures/guard');

const casesIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.jsonl'))
    .flatMap((file) =>
      readFileSync(join(folder, file), 'utf8')
        .trim()
        .split('\n')
        .map((line) => ({ ...JSON.parse(line), isReal: file !== 'invented.jsonl' })),
    );

const written = Object.entries(invented).flatMap(([label, pages]) =>
  pages.map((html) => ({ label, html, language: 'en', path: '/page', isReal: false })),
);

const tuning = [...casesIn(FOLDER), ...written].map((each) => ({ ...each, isAside: false }));

/** Written without sight of the policy. Never change the policy for one of these, nor print which fail. */
const aside = casesIn(join(FOLDER, 'aside')).map((each) => ({ ...each, isAside: true }));

/** These only train the classifier. */
export const markupForTraining = casesIn(join(FOLDER, 'training'));

export const cases = [...tuning, ...aside];
