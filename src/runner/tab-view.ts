import type { Arrangement, Tab } from '../core/tabs/tabs';
import type { Session } from './session';

const FRESH_MS = 100;

/** Listing hundreds of tabs is most of a command's cost, so one listing serves the readers that follow it at once. */
export class TabView {
  private latest?: { arrangement: Arrangement; at: number };
  private acts = 0;

  constructor(private readonly session: Session) {}

  async read(): Promise<Arrangement> {
    if (this.latest && this.acts === 0 && Date.now() - this.latest.at < FRESH_MS) return this.latest.arrangement;
    const { run, dependencies } = this.session;
    const whole = await dependencies.services.tabs.arrangement();
    const shared = run.onlyTabIds && new Set([...run.onlyTabIds, ...run.openedTabIds]);
    const arrangement = shared ? { ...whole, tabs: whole.tabs.filter((tab) => shared.has(tab.id)) } : whole;
    this.latest = { arrangement, at: Date.now() };
    return arrangement;
  }

  /** Takes an earlier listing, with the tabs that an act reported, for a fresh one. */
  amend({ tabs, groups }: Arrangement, changed: Tab[]): void {
    const byId = new Map(changed.map((tab) => [tab.id, tab]));
    this.latest = { arrangement: { tabs: tabs.map((tab) => byId.get(tab.id) ?? tab), groups }, at: Date.now() };
  }

  /** No listing is reused during an act, or across one. */
  async during<T>(act: () => Promise<T>): Promise<T> {
    this.acts++;
    try {
      return await act();
    } finally {
      this.acts--;
      this.latest = undefined;
    }
  }
}
