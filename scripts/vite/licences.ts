import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { SHIPPED_MODELS, type ShippedModel, type TextModelSource } from '../../src/core/models/text-models.ts';

const LICENCES_FILE = 'THIRD-PARTY-LICENSES.txt';

const ROOT = resolve(import.meta.dirname, '../..');
const LICENCE_NAME = /^(?:licen[cs]e|copying|notice)/i;
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

interface Work {
  name: string;
  licence: string;
  owner: string;
  source: string;
}

const MODEL_TERMS: Record<ShippedModel, Pick<Work, 'licence' | 'owner'>> = {
  encoder: { licence: 'Apache-2.0', owner: 'the Sentence Transformers authors; converted to ONNX by Xenova' },
  ranker: { licence: 'Apache-2.0', owner: 'the Sentence Transformers authors' },
  reader: { licence: 'CC-BY-4.0', owner: 'deepset' },
};

const models = Object.entries(MODEL_TERMS).map(([role, terms]): Work => {
  const { model, shape }: TextModelSource = SHIPPED_MODELS[role as ShippedModel];
  const name = shape ? `${model.repository}, changed by conversion to ONNX and quantising` : model.repository;
  return { ...terms, name, source: `https://huggingface.co/${model.repository}` };
});

/** What a package carries inside its own built files, where the bundler cannot see it: another package, or a work. */
const CARRIED: Record<string, (string | Work)[]> = {
  // The models are bundled wherever their tokenizer is.
  '@huggingface/tokenizers': models,
  '@wllama/wllama': [
    { name: 'llama.cpp', licence: 'MIT', owner: 'The ggml authors', source: 'https://github.com/ggml-org/llama.cpp' },
  ],
  'onnxruntime-web': [
    'onnxruntime-common',
    {
      name: 'ONNX Runtime (the source lists its own third-party notices)',
      licence: 'MIT',
      owner: 'Microsoft Corporation',
      source: 'https://github.com/microsoft/onnxruntime',
    },
  ],
  defuddle: ['mathml-to-latex', 'temml', 'turndown'],
  'read-excel-file': ['saxen'],
  tldts: [
    {
      name: 'Public Suffix List',
      licence: 'MPL-2.0',
      owner: 'its contributors',
      source: 'https://publicsuffix.org/list/',
    },
  ],
  unpdf: [
    { name: 'PDF.js', licence: 'Apache-2.0', owner: 'Mozilla Foundation', source: 'https://github.com/mozilla/pdf.js' },
  ],
};

const installed = (name: string): string => normalizePath(join(ROOT, 'node_modules', name));
const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();

/** For what comes without a licence file. */
function standardText({ name, licence, owner }: Work): string {
  if (licence === 'MIT') return read(ROOT, 'LICENSE').replace(/^Copyright .*/m, `Copyright (c) ${owner}`);
  if (licence === 'Apache-2.0') return `Copyright ${owner}\n\n${read(installed('typescript'), 'LICENSE.txt')}`;
  if (licence === 'CC-BY-4.0') return `By ${owner}, under https://creativecommons.org/licenses/by/4.0/.`;
  if (licence === 'MPL-2.0') return 'Under the Mozilla Public License 2.0, which is at https://mozilla.org/MPL/2.0/.';
  throw new Error(`${name} has no licence file, and scripts/vite/licences.ts has no text for "${licence}". Add one.`);
}

const entry = ({ name, licence, source }: Work, text: string): string =>
  `## ${name} (${licence})\n${source}\n\n${text}\n`;

function entriesOf(folder: string): string[] {
  const { name, version, license, author } = JSON.parse(read(folder, 'package.json')) as {
    name: string;
    version: string;
    license: string;
    author?: string | { name: string };
  };
  const owner = typeof author === 'string' ? author : (author?.name ?? `the authors of ${name}`);
  const work = { name: `${name} ${version}`, licence: license, owner, source: `https://www.npmjs.com/package/${name}` };
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && LICENCE_NAME.test(file.name),
  );
  const carried = (CARRIED[name] ?? []).flatMap((inner) =>
    typeof inner === 'string' ? entriesOf(installed(inner)) : entry(inner, standardText(inner)),
  );
  return [entry(work, files.map((file) => read(folder, file.name)).join('\n\n') || standardText(work)), ...carried];
}

/** The licences of the packages that some bundled files come from, and of `extra` packages. */
export function licencesOf(files: Iterable<string>, extra: string[] = []): string {
  const folders = [...files].flatMap((file) => PACKAGE_FOLDER.exec(normalizePath(file).replace(/^\0/, ''))?.[0] ?? []);
  const packages = [...new Set([...folders, ...extra.map(installed)])].filter((folder) =>
    existsSync(join(folder, 'package.json')),
  );
  const entries = [...new Set(packages.flatMap(entriesOf))].sort();
  return ['# Third-party licences\n\nDeckhand includes these works, each under its own licence.\n', ...entries].join(
    '\n',
  );
}

/** One list for a build and all that it starts: its threads, page scripts and deferred libraries. */
const bundled = new Set<string>();

export function noteBundled(): Plugin {
  return {
    name: 'note-bundled',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle))
        for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames)
          bundled.add(resolve(source.replace(/^\0/, '')));
    },
  };
}

/** Writes the licences of all that was bundled, and Deckhand's own, beside the build. */
export function licences(extra?: string[]): Plugin {
  return {
    ...noteBundled(),
    apply: 'build',
    writeBundle({ dir = 'dist' }) {
      writeFileSync(join(dir, LICENCES_FILE), licencesOf(bundled, extra));
      writeFileSync(join(dir, 'LICENSE.txt'), readFileSync(join(ROOT, 'LICENSE')));
    },
  };
}
