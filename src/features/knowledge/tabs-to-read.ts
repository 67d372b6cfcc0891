import type { ActionContext } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import { isReadable } from '../../core/knowledge/reader';
import type { TabQuery } from '../../core/tabs/tab-query';
import type { Tab } from '../../core/tabs/tabs';
import { text } from './actions/text';

const MOST_TABS = 20;

export async function tabsToRead(query: TabQuery | undefined, context: ActionContext): Promise<Tab[]> {
  if (!query) return pagesInContext(context);
  if (query.single) return [await context.tab(query)];
  const { tabs } = await context.tabs(query);
  if (tabs.length > MOST_TABS)
    throw new UserError(text.tooManyTabs({ count: tabs.length, limit: MOST_TABS }), 'too-long');
  return tabs;
}

/** "This page", unless the user turned it off, and the tabs that they added with `@`. */
export async function pagesInContext(context: ActionContext): Promise<Tab[]> {
  const { tabIds = [], withoutPage = !context.settings.pageContext } = context.run.attachments ?? {};
  if (tabIds.length === 0) return [await context.tab()];
  const own = withoutPage ? undefined : await context.tab().catch(() => undefined);
  const tabs = own && isReadable(own.url) && !tabIds.includes(own.id) ? [own] : [];
  for (const id of tabIds) tabs.push(await context.tab({ ids: [id] }));
  return tabs;
}
