import { keepingAlive } from '../browser/keep-alive';
import { call, serve } from '../browser/messaging';
import { isNewBrowserSession, watchPanels } from '../browser/presence';
import { handle } from '../core/endpoints/endpoint';
import { eraseEverything } from '../core/endpoints/data';
import { showProblem } from '../core/endpoints/runs';
import type { App, Feature } from '../core/app/feature';
import type { Services } from '../core/app/services';
import { setGrammar } from '../planner/commands/parse';
import { RunManager } from '../runner/runner';
import { eraseDatabase } from '../store/db';
import { journalStore } from '../store/journal';
import { createFeatures } from './features';
import { actions, commandSets } from './registry';

setGrammar(commandSets, actions);

// Features need each other's services, so they are handed a stand-in that answers once all of them are made.
const services = new Proxy<Services>(Object.create(null), {
  get: (_, name: keyof Services) => supplied[name],
  ownKeys: () => Reflect.ownKeys(supplied),
  getOwnPropertyDescriptor: (_, name) => Reflect.getOwnPropertyDescriptor(supplied, name),
});
const features: Feature[] = [];
const runner = new RunManager({
  services,
  actions,
  hooks: features,
  store: journalStore,
  isPanelOpen: watchPanels(),
  keepingAlive,
  reportUnstored: (message) => void call(showProblem, { message }).catch(() => undefined),
});
const app: App = { services, actions, runner };

const made = createFeatures(app, runner);
const supplied: Services = made.services;
features.push(...made.features);

async function erase(): Promise<void> {
  await runner.stopAll();
  for (const feature of features) await feature.erase?.();
  await eraseDatabase();
}

serve([...features.flatMap((feature) => feature.handlers ?? []), handle(eraseEverything, erase)]);
runner.recover(isNewBrowserSession());
