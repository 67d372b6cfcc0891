import type { App, Feature } from '../core/app/feature';
import type { Services } from '../core/app/services';
import type { Undo } from '../core/runs/journal';
import agents from '../features/agents/wiring';
import annotations from '../features/agents/annotations/wiring';
import apps from '../features/apps/wiring';
import backup from '../features/backup/wiring';
import chat from '../features/chat/wiring';
import data from '../features/data/wiring';
import embeddedModels from '../features/embedded-models/wiring';
import encoder from '../features/encoder/wiring';
import explore from '../features/explore/wiring';
import knowledge from '../features/knowledge/wiring';
import extraction from '../features/knowledge/extraction/wiring';
import models from '../features/models/wiring';
import obsidian from '../features/obsidian/wiring';
import offscreen from '../features/offscreen/wiring';
import omnibox from '../features/omnibox/wiring';
import page from '../features/page/wiring';
import panel from '../features/panel/wiring';
import rephrase from '../features/rephrase/wiring';
import routines from '../features/routines/wiring';
import batch from '../features/routines/batch/wiring';
import collect from '../features/routines/collect/wiring';
import schedule from '../features/routines/schedule/wiring';
import structure from '../features/routines/structure/wiring';
import teach from '../features/routines/teach/wiring';
import search from '../features/search/wiring';
import selfCheck from '../features/self-check/wiring';
import tabs from '../features/tabs/wiring';

/** Hooks are asked in this order: the first feature that takes a request as its command has it. */
const WIRINGS = [
  agents,
  annotations,
  backup,
  batch,
  data,
  embeddedModels,
  encoder,
  explore,
  extraction,
  knowledge,
  models,
  obsidian,
  offscreen,
  omnibox,
  page,
  panel,
  rephrase,
  routines,
  chat,
  schedule,
  selfCheck,
  structure,
  tabs,
  teach,
  apps,
  search,
  collect,
] as const;

/** The type that is every member of a union at once. */
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Supplied = AllOf<Extract<ReturnType<(typeof WIRINGS)[number]>, { services: object }>['services']>;

/** Makes every feature and joins their services. A service that none supplies is a type error here. */
export function createFeatures(app: App, undo: Undo): { features: Feature[]; services: Services } {
  const features = WIRINGS.map((create) => create(app));
  const supplied: Supplied = Object.assign({}, ...features.map((each) => ('services' in each ? each.services : {})));
  return { features, services: { undo, ...supplied } };
}
