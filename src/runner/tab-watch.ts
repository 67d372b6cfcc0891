import { hostOf, matchesPattern } from '../lib/address';
import { UserError } from '../core/app/errors';
import type { Load } from '../core/pages/pages';
import type { StepRecord } from '../core/runs/run';
import { isSameSite } from '../lib/site';
import type { Tab } from '../core/tabs/tabs';
import type { Session } from './session';
import { text } from './text';

export const TAB_LEFT = 'tab-left';

const isOpen = ({ state }: StepRecord): boolean => state === 'pending' || state === 'running' || state === 'acting';

const tabLeft = (from: string): UserError => new UserError(text.tabLeft({ host: hostOf(from) || from }), TAB_LEFT);

/** Notices the user taking a run's tab to another site, where the request was never meant to act. */
export class TabWatch {
  /** The address at which the run last had each tab. */
  private readonly known = new Map<number, string>();

  /** The tabs that the user has taken elsewhere, each with the address that it was taken from. */
  private readonly taken = new Map<number, string>();
  /** The effect of the step that was acting as each tab's load began. A load from before the run has no entry. */
  private readonly begun = new Map<number, string | undefined>();

  constructor(private readonly session: Session) {}

  async start(): Promise<void> {
    const { run, signal, dependencies } = this.session;
    const { pages, tabs } = dependencies.services;
    const began = (tabId: number): void => void this.begun.set(tabId, this.actingEffect());
    pages.watchLoads({ began, arrived: (load) => this.arrived(load) }, signal);
    const tab = run.workingTabId === undefined ? undefined : await tabs.get(run.workingTabId);
    if (tab) this.check(tab);
  }

  /** Throws if the user has taken this tab away. */
  check({ id, url }: Tab): void {
    const from = this.taken.get(id);
    if (from !== undefined) throw tabLeft(from);
    if (!this.known.has(id)) this.known.set(id, url);
  }

  private effectOf(step: StepRecord): string | undefined {
    return this.session.dependencies.actions.get(step.action)?.effect;
  }

  private actingEffect(): string | undefined {
    const { lastToAct, run } = this.session;
    // The user was asked to take over, as to sign in, and that may lead anywhere.
    if (run.question?.kind === 'handover') return 'tabs';
    const effect = lastToAct?.state === 'acting' ? this.effectOf(lastToAct) : undefined;
    return effect === 'read' || effect === 'steps' ? undefined : effect;
  }

  /** Chrome reports a script's late move as it does a click on a link, so that counts as the user's unless foreseen. */
  private isRunsOwn({ tabId, url, cause }: Load): boolean {
    if (!this.begun.has(tabId)) return true;
    const effect = this.begun.get(tabId);
    if (effect) return effect === 'tabs' || cause !== 'typed';
    const next = this.session.run.steps.find(isOpen);
    return (cause === 'redirect' && !this.taken.has(tabId)) || (!!next?.onPage && matchesPattern(url, next.onPage));
  }

  private arrived(load: Load): void {
    const { session, known, taken } = this;
    const { tabId, url } = load;
    const from = known.get(tabId);
    if (from === undefined || isSameSite(from, url) || this.isRunsOwn(load)) {
      known.set(tabId, url);
      return void taken.delete(tabId);
    }
    taken.set(tabId, from);
    // A run that is only writing its answer may finish. If it turns to the tab again, `check` stops it.
    const hasPageWork = session.run.steps.some(
      (step) => isOpen(step) && /^(?:page|steps)$/.test(this.effectOf(step) ?? ''),
    );
    if (hasPageWork && tabId === session.run.workingTabId) session.stop(tabLeft(from));
  }
}
