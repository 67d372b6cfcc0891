import { z } from 'zod';
import { UserError } from '../../core/app/errors';
import type { Services } from '../../core/app/services';
import type { TabSet } from '../../core/tabs/tab-sets';
import { fold } from '../../lib/words';
import { text } from './text';

export const setNameSchema = z.string().trim().min(1).max(100);

export function describeSets(sets: TabSet[]): string {
  return sets.length > 0
    ? text.savedSets({ names: sets.map((set) => `${set.name} (${set.tabs.length})`).join(', ') })
    : text.noSets();
}

export async function findSet(name: string, { tabSets }: Services): Promise<TabSet> {
  const sets = await tabSets.all();
  // The grammar drops "my" and "tabs" from "restore my work tabs", though they may be part of the name.
  const bare = (key: string): string => key.replace(/^(my|the) | (tabs|set|session)$/g, '');
  const set = sets.find(({ key }) => key === fold(name)) ?? sets.find(({ key }) => bare(key) === fold(name));
  if (!set) throw new UserError(`${text.noSuchSet({ name })} ${describeSets(sets)}`, 'not-found');
  return set;
}

export async function putBack(record: unknown, { tabSets }: Services): Promise<void> {
  const { key, earlier } = record as { key: string; earlier?: TabSet };
  await (earlier ? tabSets.put(earlier) : tabSets.remove(key));
}
