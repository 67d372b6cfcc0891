import { z } from 'zod';
import type { ActionContext } from '../../core/actions/action';
import { delay } from '../../lib/async';
import type { PageElement, Target, Use } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import type { DialogHandlers, PageControl } from '../../core/pages/pages';
import { tabQuerySchema, type TabQuery } from '../../core/tabs/tab-query';
import type { Tab } from '../../core/tabs/tabs';
import { text } from './text';

/** What a step may bring about a little later, the next one waits for. */
const LATE_ARRIVAL_MS = 3000;
const POLL_MS = 100;

export const onTab = z.object({ tab: tabQuerySchema.optional() });

/** A step's hold on its page. */
export interface Page {
  context: ActionContext;
  tab: Tab;
  control: PageControl;
  /** How many dialogs earlier steps have reported. */
  dialogsBefore: number;
}

const reported = new WeakMap<PageControl['dialogs'], number>();

export function noteDialogsReported({ dialogs }: PageControl): void {
  reported.set(dialogs, dialogs.length);
}

/** A dialog freezes its page, so a step that says how to answer it is heeded before its own turn. */
function deciderFor(context: ActionContext): DialogHandlers['decide'] {
  return async ({ type, message }) => {
    const { steps, tier } = context.run;
    const next = steps.find(({ state }) => state === 'pending');
    const given = next?.action === 'answerDialog' ? (next.input as { accept?: boolean; text?: string }) : undefined;
    if (given?.accept === false) return { accept: false };
    if (!given || tier !== 'command')
      await context.authorize({ kind: 'dialog', message: type === 'beforeunload' ? text.leavePage() : message });
    return { accept: true, text: given?.text };
  };
}

export async function takePage(context: ActionContext, query?: TabQuery): Promise<Page> {
  const tab = await context.tab(query);
  const control = await context.services.pages.control(tab.id, context, {
    decide: deciderFor(context),
    announce: ({ message }) => context.status(text.answerInTab({ message })),
  });
  return { context, tab, control, dialogsBefore: reported.get(control.dialogs) ?? 0 };
}

export const isNotFound = (error: unknown): boolean => error instanceof UserError && error.code === 'not-found';

async function changesInTime({ context, tab, control }: Page, before: string): Promise<boolean> {
  // It looks at least once, as the search that failed may itself have used up the time.
  do {
    await delay(POLL_MS, context.signal);
    if ((await context.services.pages.fingerprint(tab.id, context.signal)) !== before) return true;
  } while (Date.now() < control.actedAt + LATE_ARRIVAL_MS);
  return false;
}

/** A field's label may belong to no control that is shown, as over the boxes of a code or an editor in a frame. */
async function standInFor({ context, tab }: Page, target: Target, use: Use): Promise<PageElement | undefined> {
  if (typeof target !== 'string' || (use !== 'type' && use !== 'select')) return undefined;
  const labelled = await context.services.pages.select(tab.id, `caption=${target}`, context.signal);
  const [only, ...others] = labelled.filter(({ visible, state }) => visible && (use === 'select' || state.editable));
  return others.length === 0 ? only : undefined;
}

export async function locate(page: Page, target: Target, use: Use): Promise<PageElement> {
  const { context, tab, control } = page;
  const { ref, pageId, recorded } = typeof target === 'object' ? target : ({} as Exclude<Target, string>);
  for (;;) {
    const mayArrive = !ref && !recorded && Date.now() < control.actedAt + LATE_ARRIVAL_MS;
    const before = mayArrive ? await context.services.pages.fingerprint(tab.id, context.signal) : undefined;
    try {
      const element = await context.element(tab, target, use);
      if (ref && pageId && pageId !== element.pageId) throw new UserError(text.stale({ number: ref }), 'not-found');
      return element;
    } catch (error) {
      if (!isNotFound(error)) throw error;
      const standIn = await standInFor(page, target, use);
      if (standIn) return context.element(tab, { ref: standIn.ref }, use);
      if (before === undefined || !(await changesInTime(page, before))) throw error;
    }
  }
}

export interface Located {
  page: Page;
  element: PageElement;
}

/** The whole `ground` of an action that has one target. */
export function locating(
  use: Use,
): (input: { target: Target; tab?: TabQuery }, context: ActionContext) => Promise<Located> {
  return async ({ target, tab }, context) => {
    const page = await takePage(context, tab);
    return { page, element: await locate(page, target, use) };
  };
}

export async function elementsOf({ context, tab }: Page): Promise<PageElement[]> {
  return (await context.services.pages.index(tab.id, context.signal)).elements;
}

export function focusedIn({ context, tab }: Page): Promise<PageElement | undefined> {
  return context.services.pages.focused(tab.id, context.signal);
}

/** An element as it is now, or undefined once it or its page has gone. */
export async function lookAgain({ context, tab }: Page, element: PageElement): Promise<PageElement | undefined> {
  const now = await context.services.pages.byRef(tab.id, element.ref, context.signal).catch(() => undefined);
  context.signal.throwIfAborted();
  return now?.pageId === element.pageId ? now : undefined;
}
