import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const PEERS = resolve(import.meta.dirname, '../../.cache/peers');

/** Installs a program that only a slow check needs, outside the project's dependencies. Returns its folder. */
export function installPeer(name, version) {
  const folder = join(PEERS, 'node_modules', name);
  const manifest = join(folder, 'package.json');
  if (existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version) return folder;
  mkdirSync(PEERS, { recursive: true });
  if (!existsSync(join(PEERS, 'package.json'))) writeFileSync(join(PEERS, 'package.json'), '{"private": true}');
  console.log(`Installing ${name}@${version} into .cache/peers…`);
  const args = [
    'install',
    '--prefix',
    PEERS,
    '--save-exact',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    `${name}@${version}`,
  ];
  execFileSync('npm', args, { stdio: 'inherit', shell: process.platform === 'win32' });
  return folder;
}
