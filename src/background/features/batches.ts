import { handle } from '../../core/endpoint';
import { createBatch, startBatch, stopBatch } from '../../core/endpoints/routines';
import type { App, Feature } from '../../core/feature';
import { BatchRunner } from '../../routines/batch/batch-runner';
import { closeOwnTabs, isBatchRow, isFromEarlierSession } from '../../routines/unattended';
import { batchStore } from '../../store/batches';

export default function batches(app: App): Feature {
  const runner = new BatchRunner(app, batchStore);
  return {
    handlers: [
      handle(createBatch, async ({ routineId, fileName, content }) =>
        runner.create(await app.services.routines.find(routineId), fileName, content),
      ),
      handle(startBatch, ({ batchId, retryFailed }) => runner.start(batchId, retryFailed)),
      handle(stopBatch, ({ batchId }) => runner.stop(batchId)),
    ],
    async runEnded(run) {
      if (isBatchRow(run) && !isFromEarlierSession(run)) await closeOwnTabs(run, app.services.tabs);
    },
  };
}
