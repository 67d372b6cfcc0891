import type { ActionRegistry } from '../core/actions/action';
import type { RunHooks } from '../core/app/feature';
import type { JournalStore } from '../core/runs/journal';
import type { Services } from '../core/app/services';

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
