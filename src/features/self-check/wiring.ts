import { serveSite } from '../../browser/pages/own-site';
import { handle } from '../../core/endpoints/endpoint';
import { listSelfCheck, runSelfCheckTask, stopSelfCheck } from '../../core/endpoints/self-check';
import type { App, Feature } from '../../core/app/feature';
import { SelfCheck } from './self-check';
import { TASKS } from './tasks';

export default function selfCheck(app: App): Feature {
  const check = new SelfCheck(app, serveSite);
  return {
    stepStarted: (step, context) => check.guard(step, context),
    handlers: [
      handle(listSelfCheck, () => TASKS.map(({ request }) => request)),
      handle(runSelfCheckTask, (order) => check.runTask(order)),
      handle(stopSelfCheck, () => check.stop()),
    ],
  };
}
