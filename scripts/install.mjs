// Plain JavaScript with no imports from packages: it runs before any are installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const read = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const { packages } = read('package-lock.json');
const { dependencies, devDependencies } = packages[''];

const installed = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
  const folder = `node_modules/${name}`;
  return (
    existsSync(join(root, folder, 'package.json')) &&
    read(`${folder}/package.json`).version === packages[folder].version
  );
});

if (!installed) {
  console.log('Installing packages…');
  // As part of `npm install --global` or `npm pack --dry-run`, this would inherit their switches.
  const command =
    'npm ci --global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exit(spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status ?? 1);
}
