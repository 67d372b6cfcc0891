import { handle } from '../../core/endpoint';
import { listSelfCheck, runSelfCheckTask, stopSelfCheck } from '../../core/endpoints/self-check';
import type { App, Feature } from '../../core/feature';
import { SelfCheck } from '../../features/self-check/self-check';
import { TASKS } from '../../features/self-check/tasks';

export default function selfCheck(app: App): Feature {
  const check = new SelfCheck(app);
  return {
    command: (_, context) => check.plan(context),
    handlers: [
      handle(listSelfCheck, () => TASKS.map(({ request }) => request)),
      handle(runSelfCheckTask, ({ index, consent }) => check.runTask(index, consent)),
      handle(stopSelfCheck, () => check.stop()),
    ],
  };
}
