import type { ActionName, ActionRegistry } from '../../core/actions/action';
import { hostOf, isWebAddress, toWebAddress } from '../../lib/address';
import type { ElementSignature, Target } from '../../core/pages/element';
import { type Draft, isSavedWhole, type RoutineStep, savableSteps } from '../../core/routines/routine';
import type { Run, StepRecord } from '../../core/runs/run';
import { holdsSecretToken } from '../../lib/secrets';
import type { TabQuery } from '../../core/tabs/tab-query';
import { catalogue } from '../../lib/text';
import { fold } from '../../lib/words';
import { DraftBuilder } from './draft';
import { kindOf, rowHolds } from './heal/kinds';
import { addWhole, asWritten } from './loops';
import { mapTargets } from './targets';

const text = catalogue('routineFromRuns', {
  byNumber: '“{label}” was left out: it names tabs by number, and those change.',
  secret: '“{label}” was left out: it holds a password or a card number.',
});

/** After these, the working tab is whichever they lead to. */
const CHOOSES_THE_PAGE = new Set<ActionName>([
  'openTab',
  'navigateTo',
  'switchTab',
  'duplicateTab',
  'usePage',
  'closeTab',
]);

type Field = { target?: Target; value: string };

class RunReader {
  readonly draft = new DraftBuilder();
  private request = '';
  /** The replay will be on the next step's page without being sent there. */
  private isOnCourse = false;

  constructor(private readonly actions: ActionRegistry) {}

  read(run: Run, previous?: Run): void {
    const steps = savableSteps(run);
    // A replayed step's values were parameters once, so they are again.
    this.request = fold(steps.some((step) => step.tag) ? JSON.stringify(steps.map((step) => step.input)) : run.prompt);
    const firstUrl = steps.find((step) => step.page)?.page?.url;
    if (previous && firstUrl) this.isOnCourse &&= this.continues(previous, run, firstUrl);
    for (const step of steps) this.add(step);
  }

  /** Between two turns the user may have gone elsewhere, or the last click may have led somewhere only later. */
  private continues(previous: Run, run: Run, url: string): boolean {
    const left = this.draft.pageUrl ?? previous.visited.at(-1);
    if (left === url) return true;
    const { action, input, expect } = this.draft.steps.at(-1) ?? {};
    const mayLeadOn = !expect?.url && (action === 'clickElement' || action === 'pressKey' || Boolean(input?.submit));
    const isSameSite = left !== undefined && hostOf(left) === hostOf(url);
    return mayLeadOn && isSameSite && previous.workingTabId === run.workingTabId;
  }

  private add(step: StepRecord): void {
    const { draft } = this;
    // A variable is saved as such, and not as the value that it had this time.
    const written = step.carriesPageText ? asWritten(step).input : step.input;
    const { tab, ...withoutTab } = written as { tab?: TabQuery };
    if ((step.input.tabs as TabQuery | undefined)?.ids)
      return void draft.notes.push(text.byNumber({ label: step.label }));
    const isOnPage = step.page && isWebAddress(step.page.url) && this.actions.get(step.action)?.effect !== 'tabs';
    const followsQuery = tab !== undefined && !tab.ids && tab.which !== 'current';
    const pageUrl = isOnPage && !followsQuery ? step.page?.url : undefined;
    if (pageUrl && (!this.isOnCourse || (tab && draft.pageUrl !== pageUrl))) draft.usePage(pageUrl);
    draft.pageUrl = pageUrl;

    const given = followsQuery ? written : withoutTab;
    const input = mapTargets(given, (target, position) => this.recordedAs(target, step.elements?.[position]));
    if (isSavedWhole(step)) {
      addWhole(draft, step);
      this.isOnCourse = true;
      return void (draft.pageUrl = undefined);
    }
    const before = draft.steps.length;
    const saved = this.save(step, input);
    if (!saved) return;
    if (followsQuery) for (const added of draft.steps.slice(before)) added.input.tab = tab;
    saved.asks = step.approvals;
    if (step.expect?.text) saved.expect = { text: step.expect.text };
    // A list's last page is another from one day to the next.
    if (draft.pageUrl && step.page?.urlAfter && step.action !== 'extractData') draft.arrivedAt(step.page.urlAfter);
    this.isOnCourse = CHOOSES_THE_PAGE.has(step.action)
      ? step.action !== 'closeTab'
      : this.isOnCourse || Boolean(draft.pageUrl);
  }

  private save(step: StepRecord, input: StepRecord['input']): RoutineStep | undefined {
    const { draft } = this;
    const [recorded] = step.elements ?? [];
    if (step.action === 'fillForm') {
      const fields = input.fields as Field[];
      const submitsAt = input.submit ? fields.length - 1 : -1;
      return fields
        .map(({ target, value }, index) =>
          draft.type(target, value, { fixed: !this.wasAsked(value), submit: index === submitsAt }),
        )
        .at(-1);
    }
    if (holdsSecretToken(JSON.stringify(input))) return void draft.notes.push(text.secret({ label: step.label }));
    if (step.action === 'selectOption') {
      const { target } = step.input as Field;
      const { value } = input as Field;
      // Among radio buttons the element is the option itself, which would be the wrong one for another value.
      const isList = recorded !== undefined && kindOf(recorded) !== 'toggle' && fold(recorded.name) !== fold(value);
      return draft.select(isList ? ((input as Field).target ?? { recorded }) : target, value, {
        fixed: !this.wasAsked(value),
      });
    }
    if (step.action === 'submitForm' && recorded) return draft.addOnPage('clickElement', { target: { recorded } });
    if (typeof input.url === 'string')
      return draft.add(step.action, { ...input, url: this.withSearchParameter(input.url) });
    return draft.addOnPage(step.action, input);
  }

  private wasAsked(value: string): boolean {
    return value.trim() !== '' && !value.includes('{{') && this.request.includes(fold(value));
  }

  private recordedAs(target: Target, recorded?: ElementSignature): Target {
    if (!recorded) return target;
    const within = typeof target === 'object' ? target.within : undefined;
    const isValue = within && this.wasAsked(within) && rowHolds(recorded, within);
    return isValue ? { recorded, within: this.draft.parameter('row', within) } : { recorded };
  }

  /** The words of `/g weather` are a value of the request; those of an address typed in full are not. */
  private withSearchParameter(address: string): string {
    const url = toWebAddress(address);
    if (!url || this.request.includes(fold(new URL(url).search))) return address;
    return url.replace(/(?<=[?&][^=&]+=)[^&#]+/g, (encoded) => {
      const value = new URLSearchParams(`value=${encoded}`).get('value');
      return value && this.wasAsked(value) ? this.draft.parameter('query', value) : encoded;
    });
  }
}

/** The successful steps of some turns, oldest first, as a routine. */
export function draftFromRuns(runs: Run[], actions: ActionRegistry): Draft {
  const reader = new RunReader(actions);
  const useful = runs.filter((run) => savableSteps(run).length > 0);
  useful.forEach((run, index) => reader.read(run, useful[index - 1]));
  return reader.draft;
}
