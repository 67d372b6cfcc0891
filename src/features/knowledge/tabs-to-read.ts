import type { ActionContext } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import { pagesInContext } from '../../core/knowledge/knowledge';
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
