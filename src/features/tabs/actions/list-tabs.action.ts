import { defineAction } from '../../../core/actions/action';
import { escapeMarkdown } from '../../../lib/markdown';
import { tabQuerySchema } from '../../../core/tabs/tab-query';
import { describeTabs, tabLine } from '../../../wording/tabs';
import { idsOf } from '../../../core/tabs/tabs';
import { tabsForm } from '../plan-forms';
import { withTabs } from '../shared';
import { text } from '../text';

const inputSchema = withTabs.extend({ tabs: tabQuerySchema.default({ which: 'all' }) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    listTabs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'listTabs',
  description: 'List or count open tabs.',
  input: inputSchema,
  effect: 'read',
  commands: ['list tabs', 'list github tabs'],
  plan: tabsForm({
    examples: [
      { request: 'give me an overview of what is open', fields: { tabs: 'all tabs' } },
      { request: 'have I got any Jira tabs?', fields: { tabs: 'Jira tabs' } },
    ],
  }),
  label: ({ tabs }) => text.list({ tabs: describeTabs(tabs) }),
  async run({ tabs: query }, context) {
    const { tabs } = await context.tabs(query, { mayBeEmpty: true });
    const lines = tabs.map((tab, i) => `${i + 1}. ${escapeMarkdown(tabLine(tab))}`);
    context.say(tabs.length > 0 ? [text.listed({ count: tabs.length }), '', ...lines].join('\n') : text.noneListed());
    return { summary: '', tabIds: idsOf(tabs), data: tabs };
  },
});
