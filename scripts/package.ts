import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import { packageVersion } from '../src/bridge/places';
import { SHIPPED_MODELS } from '../src/core/models/text-models';

const version = packageVersion();
// The Web Store refuses a `key`: it gives the extension its own.
const { key, ...manifest } = JSON.parse(readFileSync('dist/manifest.json', 'utf8')) as {
  key?: string;
  version: string;
};
if (manifest.version !== version) {
  console.error(`manifest.json has version ${manifest.version} and package.json has ${version}. Make them the same.`);
  process.exit(1);
}

const files = readdirSync('dist', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .map((path) => [relative('dist', path).split(sep).join('/'), readFileSync(path)] as const)
  .filter(([name]) => !name.startsWith('.'));
if (files.filter(([name]) => name.endsWith('.onnx')).length < Object.keys(SHIPPED_MODELS).length) {
  console.error('This build lacks one of its models. Build again once the model hub can be reached.');
  process.exit(1);
}
const zip = zipSync({ ...Object.fromEntries(files), 'manifest.json': Buffer.from(JSON.stringify(manifest, null, 2)) });

const name = `deckhand-${version}.zip`;
writeFileSync(name, zip);
console.log(`Wrote ${name}: ${files.length} files, ${(zip.length / 1e6).toFixed(1)} MB.`);
