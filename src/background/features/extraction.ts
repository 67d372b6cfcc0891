import { saveToDownloads } from '../../browser/downloads';
import type { Supplier } from '../../core/feature';
import { Keeper } from '../../features/collect/keeper';
import { extract } from '../../features/extraction/extract';
import { answerFromTable, tableCommand } from '../../features/table-questions/answer';
import { readTag } from '../../routines/replay';
import { harvestStore } from '../../store/harvests';
import { routineStore } from '../../store/routines';

export default function extraction(): Supplier<'extractor' | 'results'> {
  const results = new Keeper({
    store: harvestStore,
    saveFile: saveToDownloads,
    async routineOf({ tag }) {
      const source = readTag(tag);
      return source && routineStore.get(source.routineId);
    },
  });
  return { services: { extractor: { extract, answer: answerFromTable }, results }, command: tableCommand };
}
