import { saveToDownloads } from '../../../browser/downloads';
import type { Supplier } from '../../../core/app/feature';
import { harvestStore } from '../../../store/harvests';
import { routineStore } from '../../../store/routines';
import { readTag } from '../replay';
import { Keeper } from './keeper';

export default function collect(): Supplier<'results'> {
  const results = new Keeper({
    store: harvestStore,
    saveFile: saveToDownloads,
    async routineOf({ tag }) {
      const source = readTag(tag);
      return source && routineStore.get(source.routineId);
    },
  });
  return { services: { results } };
}
