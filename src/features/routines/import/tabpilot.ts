import { z } from 'zod';
import type { ActionName } from '../../../core/actions/action';
import { hostOf, isWebAddress } from '../../../lib/address';
import type { Draft } from '../../../core/routines/routine';
import { soundsSecret } from '../../../lib/secrets';
import type { TabQuery } from '../../../core/tabs/tab-query';
import { DraftBuilder } from '../draft';
import type { RecordedTarget } from '../targets';
import { addressField, checkStepCount, type CommandParser, stepsOfCommand, valueField } from './fields';
import { parseField, stepProblem, text } from './problems';
import { importedTarget } from './selectors';

const words = z.string().max(2000).nullish();
const duration = z.number().min(0).max(600_000);
const entrySchema = z.object({
  action: z.union([z.string().min(1).max(4000), z.looseObject({})]),
  savedTabUrl: z.string().max(4000).nullish(),
});
const elementFields = z.object({
  selector: words,
  descriptor: z.object({ intent: words, label: words, role: words }).nullish(),
});
const scrollFields = z.object({
  direction: z.enum(['up', 'down', 'left', 'right', 'top', 'bottom']).default('down'),
  pixels: z.number().positive().max(100_000).optional(),
});
const groupFields = z.object({ title: z.string().max(300).optional(), tabIds: z.array(z.unknown()).default([]) });

type Fields = Record<string, unknown>;

class TabPilotReader {
  readonly draft = new DraftBuilder();
  private number = 0;
  private savedUrl?: string;
  /** The working tab: its stale id, which tells tabs apart within the file, and its address. */
  private working?: { id?: unknown; url?: string };

  constructor(private readonly parseCommand: CommandParser) {}

  read(entry: unknown): void {
    this.number++;
    const { action, savedTabUrl } = parseField(
      entrySchema,
      typeof entry === 'string' ? { action: entry } : entry,
      this.number,
    );
    this.savedUrl = savedTabUrl && isWebAddress(savedTabUrl) ? new URL(savedTabUrl).href : undefined;
    if (typeof action !== 'string') return this.readAction(action);
    this.enterTab({});
    for (const step of stepsOfCommand(action, this.number, this.parseCommand)) this.draft.addStep(step);
  }

  private parse<Value>(schema: z.ZodType<Value>, action: Fields): Value {
    return parseField(schema, action, this.number);
  }

  private readAction(action: Fields): void {
    const { draft } = this;
    const { type } = this.parse(z.object({ type: z.string().max(100) }), action);
    switch (type) {
      case 'openTab':
      case 'navigateTo':
        return this.load(type, action);
      case 'switchTab':
        draft.usePage(this.requiredUrl());
        this.working = { id: action.tabId, url: this.savedUrl };
        return;
      case 'closeTab':
        draft.add('closeTab', { tabs: this.tabsOf(action) });
        this.working = undefined;
        return;
      case 'groupTabs':
        return this.group(action);
      case 'waitMs':
        return void draft.add('waitMs', this.parse(z.object({ ms: duration }), action));
      case 'fillForm':
        return this.fill(action);
      case 'clickElement':
        return this.onPage('clickElement', action, { target: this.targetOf(action) });
      case 'waitForSelector': {
        const { timeoutMs } = this.parse(z.object({ timeoutMs: duration.optional() }), action);
        return this.onPage('waitFor', action, { target: this.targetOf(action), ...(timeoutMs && { timeoutMs }) });
      }
      case 'scroll':
        if (action.selector && !action.direction)
          return this.onPage('scrollTo', action, { target: this.targetOf(action) });
        return this.onPage('scroll', action, {
          ...this.parse(scrollFields, action),
          ...(action.selector ? { target: this.targetOf(action) } : {}),
        });
      case 'getPageContent':
        return this.onPage('getPageContent', action, {});
      default:
        throw stepProblem(this.number, 'type', text.unknownAction({ action: type }));
    }
  }

  private requiredUrl(): string {
    if (!this.savedUrl) throw stepProblem(this.number, 'savedTabUrl', text.needsTab());
    return this.savedUrl;
  }

  /** A list is saved after it has run, so a tab's address may be the one that it ended on: its id says more. */
  private enterTab({ tabId }: Fields): void {
    const { working, savedUrl } = this;
    const isSameTab = working !== undefined && tabId !== undefined && working.id === tabId;
    const isJustOpened =
      working !== undefined && working.id === undefined && hostOf(working.url ?? '') === hostOf(savedUrl ?? '');
    const staysOnSite =
      hostOf(working?.url ?? '') === hostOf(savedUrl ?? '') || this.draft.steps.at(-1)?.action === 'clickElement';
    if (savedUrl && savedUrl !== working?.url && !isJustOpened && !(isSameTab && staysOnSite))
      this.draft.usePage(savedUrl);
    this.working = { id: tabId, url: savedUrl ?? working?.url };
    this.draft.pageUrl = savedUrl && new URL(savedUrl).origin;
  }

  private onPage(name: ActionName, action: Fields, input: Fields): void {
    this.enterTab(action);
    this.draft.addOnPage(name, input);
  }

  private load(type: 'openTab' | 'navigateTo', action: Fields): void {
    const { url } = this.parse(z.object({ url: addressField }), action);
    if (type === 'navigateTo') this.enterTab(action);
    this.draft.add(type, { url });
    this.working = { id: type === 'navigateTo' ? action.tabId : undefined, url };
  }

  private targetOf(action: Fields): RecordedTarget {
    const { selector, descriptor } = this.parse(elementFields, action);
    const label = descriptor?.label?.trim() || (selector?.trim() ? '' : descriptor?.intent?.trim());
    if (!selector?.trim() && !label) throw stepProblem(this.number, 'selector', text.missing());
    return importedTarget(selector?.trim(), label, descriptor?.role?.toLowerCase());
  }

  private fill(action: Fields): void {
    const target = this.targetOf(action);
    const { value } = this.parse(z.object({ value: valueField }), action);
    this.enterTab(action);
    const added = this.draft.type(target, value, {
      secret: soundsSecret(JSON.stringify([action.selector, action.descriptor])),
    });
    if (added.action === 'askToType') this.draft.notes.push(text.password({ number: this.number }));
  }

  private tabsOf(action: Fields): TabQuery {
    const url = this.requiredUrl();
    const isWorkingTab = this.working?.id !== undefined && this.working.id === action.tabId;
    return isWorkingTab ? { which: 'current' } : { url };
  }

  /** The file keeps one address at most for a whole set of tabs. */
  private group(action: Fields): void {
    const { title, tabIds } = this.parse(groupFields, action);
    const hasOpened = this.draft.steps.some((step) => step.action === 'openTab');
    if (!this.savedUrl && !hasOpened) return void this.draft.notes.push(text.tabsUnknown({ number: this.number }));
    const siteUrl = !hasOpened || tabIds.length <= 1 ? this.savedUrl : undefined;
    const tabs: TabQuery = siteUrl ? { match: [new URL(siteUrl).host] } : { which: 'opened' };
    this.draft.add('groupTabs', { tabs, ...(title && { title }) });
    this.draft.notes.push(
      (siteUrl ? text.tabsOfSite : text.tabsOpened)({ number: this.number, site: hostOf(this.savedUrl ?? '') }),
    );
  }
}

/** Reads TabPilot's list of `{ action, savedTabUrl }`. An action may also be a command, such as `click:3`. */
export function readTabPilotList(entries: unknown[], parseCommand: CommandParser): Draft {
  checkStepCount(entries.length);
  const reader = new TabPilotReader(parseCommand);
  for (const entry of entries) reader.read(entry);
  return reader.draft;
}
