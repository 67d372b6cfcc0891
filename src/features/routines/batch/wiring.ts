import { handle } from '../../../core/endpoints/endpoint';
import { createBatch, markBatchRows, startBatch, stopBatch } from '../../../core/endpoints/routines';
import type { App, Feature } from '../../../core/app/feature';
import { BatchRunner } from './batch-runner';
import { closeOwnTabs, isBatchRow, isFromEarlierSession } from '../unattended';
import { batchStore } from '../../../store/batches';

export default function batches(app: App): Feature {
  const runner = new BatchRunner(app, batchStore);
  return {
    handlers: [
      handle(createBatch, async ({ routineId, fileName, content }) =>
        runner.create(await app.services.routines.find(routineId), fileName, content),
      ),
      handle(startBatch, ({ batchId, ...selection }) => runner.start(batchId, selection)),
      handle(stopBatch, ({ batchId, now }) => runner.stop(batchId, now)),
      handle(markBatchRows, ({ batchId, indexes, state }) => runner.mark(batchId, indexes, state)),
    ],
    async runEnded(run) {
      if (isBatchRow(run) && !isFromEarlierSession(run)) await closeOwnTabs(run, app.services.tabs);
    },
  };
}
