import { z } from 'zod';
import { fromBase64, toBase64 } from '../../lib/base64';
import type { StoredFile } from '../../core/knowledge/files';
import { db } from '../db';
import { filesInRoutines } from '../routines';
import { id, notYetIn, type Part, time } from './part';

/** Files grow by a third in JSON, and must leave room for all else in a backup that can still be imported. */
export const MAX_FILES_MEGABYTES = 100;

const files = db.table<StoredFile, string>('files');

const schema = z.object({
  id,
  name: z.string(),
  createdAt: time,
  sourceUrl: z.string().optional(),
  type: z.string().max(200).default(''),
  // `z.base64()` would run out of stack on a large file.
  data: z.string().refine((data) => data.length % 4 === 0 && !/[^A-Za-z\d+/=]|=[^=]|===/.test(data), 'Not base64'),
});

export const countFiles = (): Promise<number> => files.count();

export const filesPart: Part<z.infer<typeof schema>, StoredFile> = {
  tables: ['files'],
  schema,

  /** As many as fit: those that a routine uploads, then the newest. */
  async read() {
    const needed = await filesInRoutines();
    const newestFirst = await files.orderBy('createdAt').reverse().toArray();
    let room = MAX_FILES_MEGABYTES * 2 ** 20;
    return newestFirst
      .toSorted((a, b) => Number(needed.has(b.id)) - Number(needed.has(a.id)))
      .filter(({ blob }) => blob.size <= room && (room -= blob.size) >= 0);
  },

  pack: (stored) =>
    Promise.all(
      stored.map(async ({ blob, ...file }) => ({
        ...file,
        type: blob.type,
        data: toBase64(new Uint8Array(await blob.arrayBuffer())),
      })),
    ),

  async merge(incoming, advance) {
    const added = await notYetIn('files', incoming);
    for (const [at, { type, data, ...file }] of added.entries()) {
      await files.add({ ...file, blob: new Blob([fromBase64(data)], { type }) });
      advance((at + 1) / added.length);
    }
    return added.length;
  },
};
