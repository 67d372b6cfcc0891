import type { ActionContext } from '../../core/action';
import { UserError } from '../../core/errors';
import { pagesInContext } from '../../core/knowledge';
import type { TabQuery } from '../../core/tab-query';
import type { Tab } from '../../core/tabs';
import { text } from './text';

const MOST_TABS = 20;

export async function tabsToRead(query: TabQuery | undefined, context: ActionContext): Promise<Tab[]> {
  if (!query) return pagesInContext(context);
  if (query.single) return [await context.tab(query)];
  const { tabs } = await context.tabs(query);
  if (tabs.length > MOST_TABS)
    throw new UserError(text.tooManyTabs({ count: tabs.length, limit: MOST_TABS }), 'too-long');
  return tabs;
}
