import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DevToolsPipe } from './devtools-pipe';
import { workerTarget } from './worker-target';

/**
 * Resolves with the extension's id. A profile keeps the worker's scripts until the version number changes, so it would
 * run the old code after a rebuild. Loading a second time counts as a reload, which drops them and keeps the data.
 */
export async function loadExtension(devTools: DevToolsPipe, path: string, profile: string): Promise<string> {
  const load = async (): Promise<string> =>
    (await devTools.send<{ id: string }>('Extensions.loadUnpacked', { path })).id;
  const record = join(profile, 'deckhand-build');
  const build = `${path} ${statSync(join(path, 'manifest.json')).ctimeMs}`;
  const lastBuild = existsSync(record) ? readFileSync(record, 'utf8') : build;
  const id = await load();
  if (lastBuild !== build) {
    const stale = await workerTarget(devTools, id);
    await load();
    await workerTarget(devTools, id, stale);
  }
  writeFileSync(record, build);
  return id;
}
