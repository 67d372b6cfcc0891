import type { Encoder } from './encoder';
import type { Models } from './model';
import type { Network } from './network';
import type { Pages } from './pages';
import type { SettingsStore } from './settings';
import type { Tabs } from './tabs';

/**
 * What actions and the planner may use. A feature adds its own port beside that port's definition, with
 * `declare module './services'`, and supplies it from its file in `background/features/`.
 */
export interface Services {
  settings: SettingsStore;
  tabs: Tabs;
  pages: Pages;
  models: Models;
  encoder: Encoder;
  network: Network;
}
