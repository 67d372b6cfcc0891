import type { Aliases, JournalStore } from '../core/runs/journal';
import { type Arrangement, NO_GROUP } from '../core/tabs/tabs';

type Kind = 'tab' | 'window' | 'group';

const ALIASES_KEPT = 10_000;

/** Follows tabs, windows and groups that were made again under new ids, so that older turns can still be undone. */
export class AliasBook {
  private constructor(
    private readonly store: JournalStore,
    private readonly aliases: Aliases,
  ) {}

  static async open(store: JournalStore): Promise<AliasBook> {
    return new AliasBook(store, await store.aliases());
  }

  get(kind: Kind, id: number): number {
    const next = this.aliases[`${kind}:${id}`];
    return next === undefined ? id : this.get(kind, next);
  }

  set(kind: Kind, oldId: number, newId: number): void {
    if (this.get(kind, newId) !== oldId) this.aliases[`${kind}:${oldId}`] = newId;
  }

  update({ tabs, groups }: Arrangement): Arrangement {
    return {
      tabs: tabs.map((tab) => ({
        ...tab,
        id: this.get('tab', tab.id),
        windowId: this.get('window', tab.windowId),
        groupId: tab.groupId === NO_GROUP ? NO_GROUP : this.get('group', tab.groupId),
      })),
      groups: groups.map((group) => ({ ...group, id: this.get('group', group.id) })),
    };
  }

  save(): Promise<void> {
    return this.store.saveAliases(Object.fromEntries(Object.entries(this.aliases).slice(-ALIASES_KEPT)));
  }
}
