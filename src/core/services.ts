import type { Encoder } from './encoder';
import type { Explorer } from './explorer';
import type { Files } from './files';
import type { Chats, Undo } from './journal';
import type { Knowledge } from './knowledge';
import type { Memories } from './memory';
import type { Models } from './model';
import type { Network } from './network';
import type { Notes } from './notes';
import type { PageViews } from './page-view';
import type { Pages } from './pages';
import type { Reader } from './reader';
import type { Recipes } from './recipe';
import type { Routines } from './routine';
import type { Schedules } from './schedule';
import type { SettingsStore } from './settings';
import type { TabSets } from './tab-sets';
import type { Tabs } from './tabs';
import type { Apps, PageTools } from './tools';
import type { Topics } from './topics';
import type { WebSearch } from './web-search';

/** What actions and the planner may use. `background/services.ts` says which feature supplies each. */
export interface Services {
  apps: Apps;
  chats: Chats;
  encoder: Encoder;
  explorer: Explorer;
  files: Files;
  knowledge: Knowledge;
  memories: Memories;
  models: Models;
  network: Network;
  notes: Notes;
  pageTools: PageTools;
  pages: Pages;
  reader: Reader;
  recipes: Recipes;
  routines: Routines;
  schedules: Schedules;
  settings: SettingsStore;
  tabSets: TabSets;
  tabs: Tabs;
  topics: Topics;
  undo: Undo;
  views: PageViews;
  webSearch: WebSearch;
}
