import type { ActionRegistry } from '../core/action';
import type { RunHooks } from '../core/feature';
import type { JournalStore } from '../core/journal';
import type { Services } from '../core/services';

export interface Dependencies {
  services: Services;
  actions: ActionRegistry;
  hooks: RunHooks[];
  store: JournalStore;
  /** Tells the user, by some way that needs no storage. */
  reportUnstored(message: string): void;
  isPanelOpen(): boolean;
  keepingAlive<T>(work: Promise<T>, isNeeded: () => boolean): Promise<T>;
}
