import { z } from 'zod';
import { isWebAddress } from '../../lib/address';
import { fold } from '../../lib/words';
import { tabSets } from '../tab-sets';
import { type Part, time } from './part';

const savedTab = z.object({
  url: z.string(),
  title: z.string().default(''),
  pinned: z.boolean().default(false),
  group: z.object({ id: z.int(), title: z.string(), color: z.string().max(20), collapsed: z.boolean() }).optional(),
});

const schema = z.object({
  name: z.string().min(1),
  savedAt: time,
  // No address but a web page's is ever opened on the word of a file.
  tabs: z.array(savedTab).transform((tabs) => tabs.filter(({ url }) => isWebAddress(url))),
});

export const tabSetsPart: Part<z.infer<typeof schema>> = {
  tables: ['tabSets'],
  schema,
  read: async () => (await tabSets.all()).map((set) => schema.parse(set)),
  async merge(incoming) {
    const savedAt = new Map((await tabSets.all()).map((set) => [set.key, set.savedAt]));
    const oldestFirst = incoming.toSorted((a, b) => a.savedAt - b.savedAt);
    const latest = new Map(oldestFirst.map((set) => [fold(set.name), set]));
    const newer = [...latest].filter(([key, set]) => set.savedAt > (savedAt.get(key) ?? -Infinity));
    for (const [key, set] of newer) await tabSets.put({ ...set, key });
    return newer.length;
  },
};
