import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBrowser } from '../../scripts/ensure-browser';

/**
 * Runs the `*<suffix>` files of a folder: those named on the command line, or else all. Each default-exports a
 * function of the remaining arguments.
 */
export async function runSuites(folder, suffix, args = process.argv.slice(2)) {
  ensureBrowser();
  const all = readdirSync(folder)
    .filter((file) => file.endsWith(suffix))
    .map((file) => file.slice(0, -suffix.length));
  const firstFlag = args.findIndex((arg) => arg.startsWith('--'));
  const named = firstFlag < 0 ? args : args.slice(0, firstFlag);
  const unknown = named.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${all.join(', ')}.`);
  for (const name of named.length ? named : all) {
    console.log(`\n## ${name}`);
    const { default: suite } = await import(pathToFileURL(join(folder, name + suffix)).href);
    await suite(args.slice(named.length));
  }
}
