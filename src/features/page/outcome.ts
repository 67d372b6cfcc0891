import type { Outcome } from '../../core/actions/action';
import type { PageElement } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import type { BadgeState, MouseButton } from '../../core/pages/page-engine';
import type { Change, PageDialog } from '../../core/pages/pages';
import { truncate } from '../../lib/text';
import { type Act, throwIfRefused, weigh } from './evidence';
import { noteDialogsReported, type Page } from './page';
import { text } from './text';

/** What one act on a page came to. */
export interface Result extends Act {
  summary: string;
  unverified?: boolean;
  data?: object;
}

/** For an act that has no value to read back, whose only proof is that something changed. */
export function judgedBy(change: Change, summary: string): Result {
  return change.seen
    ? { summary, change }
    : { summary: `${summary} ${text.nothingChanged()}`, change, unverified: true };
}

/** For an act that should send a form. */
export function sent(change: Change, summary: string): Result {
  if (change.invalid && !change.url) throw new UserError(text.invalid({ problem: change.invalid }), 'invalid-form');
  return { ...judgedBy(change, summary), submits: true };
}

export async function clickOn(
  { control }: Page,
  element: PageElement,
  { button, count, readsBack }: { button?: MouseButton; count?: number; readsBack?: boolean } = {},
): Promise<Change> {
  const spot = await control.pointAt(element);
  return control.observe(() => control.click(spot, button, count), { element, readsBack });
}

/** Does one act, and fails if the site refuses it. Where badges are shown, the element's shows how it goes. */
export async function withBadge(
  page: Page,
  element: PageElement | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const mark = async (state: BadgeState): Promise<void> => {
    if (element && page.context.settings.showBadges)
      await page.control.ask(element, 'markBadge', state).catch(() => undefined);
  };
  await mark('acting');
  try {
    const result = await work();
    throwIfRefused(result);
    await mark(result.unverified ? 'failed' : 'done');
    return result;
  } catch (error) {
    await mark('failed');
    throw error;
  }
}

export function dialogLine({ type, message, accepted }: PageDialog): string {
  if (type === 'alert') return text.alerted({ message });
  const say = accepted === undefined ? text.dialogAsked : accepted ? text.dialogAccepted : text.dialogDismissed;
  return say({ message: message || text.leavePage() });
}

function whereTo({ url, openedTabId, closed, loadError }: Change): string | undefined {
  if (loadError) return loadError;
  if (closed) return text.closedTab();
  if (url?.endsWith('#') && openedTabId === undefined) return undefined;
  // A form sent by GET puts what was typed, secrets too, in the query.
  const address = url && truncate(url.replace(/^https?:\/\/(www\.)?|\?.*/g, '').replace(/\/$/, ''), 80);
  return address && (openedTabId === undefined ? text.nowAt({ address }) : text.openedTab({ address }));
}

/** A step's outcome, from its results. The run follows a tab that one of them opened. */
export function outcomeOf(page: Page, ...results: Result[]): Outcome {
  const { context, control, dialogsBefore } = page;
  const moved = results.findLast(({ change }) => change && whereTo(change))?.change;
  if (moved?.openedTabId !== undefined) context.follow(moved.openedTabId, true);
  const lines = [
    ...results.map(({ summary }) => summary),
    ...new Set(control.dialogs.slice(dialogsBefore).map(dialogLine)),
    moved && whereTo(moved),
    control.input === 'fallback' && text.synthetic(),
  ];
  noteDialogsReported(control);
  const changes = results.flatMap(({ change }) => change ?? []);
  const weighed = results.map((result, i) => weigh(result, i === results.length - 1 && !!context.step.approvals));
  return {
    ...weighed.findLast(({ evidence, doubt }) => evidence ?? doubt),
    summary: lines.filter(Boolean).join(' '),
    unverified: results.some(({ unverified, change }) => unverified || change?.loadError) || undefined,
    tabIds: moved?.openedTabId === undefined ? undefined : [moved.openedTabId],
    data: {
      url: moved?.url,
      openedTabId: moved?.openedTabId,
      sent: changes.flatMap((change) => change.sent ?? []),
      messages: changes.flatMap(({ messages = [] }) => messages.map(({ text, isError }) => ({ text, isError }))),
      confirmation: changes.at(-1)?.confirmation,
      ...results.at(-1)?.data,
    },
  };
}

/** The whole `run` of an action that does one thing to one element. */
export async function actOn(
  page: Page,
  element: PageElement | undefined,
  work: () => Promise<Result>,
): Promise<Outcome> {
  return outcomeOf(page, await withBadge(page, element, work));
}
