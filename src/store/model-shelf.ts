import type { ModelShelf, StoredModel } from '../core/models/embedded';
import { folderNameOf, modelFolder, modelParts, modelsFolder } from '../lib/model-folder';
import { db } from './db';
import { readMeta, writeMeta } from './meta';

async function listedUnder(key: string): Promise<StoredModel[]> {
  return (await readMeta<StoredModel[]>(key)) ?? [];
}

function change(key: string, edit: (models: StoredModel[]) => StoredModel[]): Promise<void> {
  return db.transaction('rw', 'meta', async () => writeMeta(key, edit(await listedUnder(key))));
}

async function emptyFile(name: string): Promise<void> {
  await modelFolder(name);
  await (await modelsFolder()).removeEntry(folderNameOf(name), { recursive: true });
}

const shelfUnder = (key: string): ModelShelf => ({
  list: () => listedUnder(key),
  emptyFile,

  put: (model) =>
    change(key, (models) => {
      const at = models.findIndex(({ name }) => name === model.name);
      return at < 0 ? [...models, model] : models.with(at, model);
    }),

  read: async (name) => new Blob(await modelParts(name)),

  async append(name) {
    const next = String((await modelParts(name)).length);
    return (await (await modelFolder(name)).getFileHandle(next, { create: true })).createWritable();
  },

  async remove(name) {
    await emptyFile(name);
    await change(key, (models) => models.filter((model) => model.name !== name));
  },

  async freeBytes() {
    const { quota = Infinity, usage = 0 } = await navigator.storage.estimate();
    return quota - usage;
  },
});

export const modelShelf = shelfUnder('embeddedModels');
export const storedModels = modelShelf.list;
export const encoderShelf = shelfUnder('downloadedEncoders');
