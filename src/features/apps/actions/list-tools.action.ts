import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { toolList } from '../calls';
import { text } from './text';

const inputSchema = z.object({ of: z.enum(['apps', 'page']) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    listTools: typeof inputSchema;
  }
}

export default defineAction({
  name: 'listTools',
  description: 'List the tools of the connected apps, or those that this page offers through WebMCP.',
  input: inputSchema,
  effect: 'read',
  commands: ['list app tools', 'list page tools'],
  label: ({ of }) => (of === 'apps' ? text.listApps() : text.listPage()),
  async run({ of }, context) {
    const { apps, pageTools } = context.services;
    const tools = await (of === 'apps'
      ? apps.tools(undefined, context.signal)
      : pageTools.list((await context.tab()).id));
    context.say(toolList(tools));
    return { summary: '', data: tools };
  },
});
