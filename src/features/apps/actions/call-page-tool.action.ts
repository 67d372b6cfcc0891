import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { checkArguments } from '../arguments';
import { argumentsSchema, intentsOfCall, showResult } from '../calls';
import { text } from './text';

const inputSchema = z.object({ tool: z.string().min(1).max(200), arguments: argumentsSchema });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    callPageTool: typeof inputSchema;
  }
}

export default defineAction({
  name: 'callPageTool',
  description: 'Run a tool that this page offers through WebMCP.',
  input: inputSchema,
  effect: 'page',
  commands: ['/call page add_todo {"text": "milk"}'],
  label: ({ tool }) => text.callPage({ tool }),
  async ground(input, context) {
    const tab = await context.tab();
    const tool = (await context.services.pageTools.list(tab.id)).find(({ name }) => name === input.tool);
    if (!tool) throw new UserError(text.noPageTool({ tool: input.tool }), 'not-found');
    checkArguments(tool, input.arguments);
    return { tab, tool };
  },
  intents: (input, { tab, tool }) => intentsOfCall(tool, input.arguments, tab.url),
  run: async (input, context, { tab, tool }) =>
    showResult(tool, await context.services.pageTools.call(tab.id, tool.name, input.arguments), tab.url, context),
});
