import type { AnnotationStore, StoredAnnotation } from '../core/integrations/annotation';
import { db } from './db';
import { readMeta, writeMeta } from './meta';

const table = db.table<StoredAnnotation, string>('annotations');
const CHOSEN_SESSION = 'annotationSession';

export const annotations: AnnotationStore = {
  list: () => table.orderBy('createdAt').toArray(),
  count: () => table.count(),
  put: async (annotation) => void (await table.put(annotation)),
  remove: (ids) => table.bulkDelete(ids),
  chosenSession: () => readMeta<string>(CHOSEN_SESSION),
  chooseSession: (id) => writeMeta(CHOSEN_SESSION, id),
};
