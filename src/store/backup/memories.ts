import { z } from 'zod';
import { UserError } from '../../core/app/errors';
import { type Memory, memorySchema } from '../../core/knowledge/memory';
import { MAX_MEMORY_LIMIT } from '../../core/settings/knowledge';
import { fold } from '../../lib/words';
import { db } from '../db';
import { updateSettings } from '../settings';
import { id, type Part } from './part';
import { text } from './text';

const memories = db.table<Memory, string>('memories');

export const memoriesPart: Part<Memory> = {
  tables: ['memories'],
  schema: z.preprocess(
    (given) => (typeof given === 'string' ? { text: given } : given),
    memorySchema.extend({ id: id.default(() => crypto.randomUUID()) }),
  ),
  read: () => memories.toArray(),

  /** The memory limit, which the file may have lowered, is raised to fit: else the next memory would push others out. */
  async merge(incoming) {
    const present = await memories.toArray();
    const ids = new Set(present.map(({ id }) => id));
    const facts = new Set(present.map((memory) => fold(memory.text)));
    const added = incoming.filter(
      ({ id, text }) => !ids.has(id) && !facts.has(fold(text)) && ids.add(id) && facts.add(fold(text)),
    );
    const count = present.length + added.length;
    if (count > MAX_MEMORY_LIMIT)
      throw new UserError(text.tooManyMemories({ count, limit: MAX_MEMORY_LIMIT }), 'too-large');
    await memories.bulkAdd(added);
    await updateSettings(({ memoryLimit }) => ({ memoryLimit: Math.max(memoryLimit, count) }));
    return added.length;
  },
};
