import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { fillArguments } from '../arguments';
import { chooseTool, rankTools } from '../shortlist';
import { text } from './text';

const inputSchema = z.object({ request: z.string().trim().min(1).max(4000) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    useApp: typeof inputSchema;
  }
}

export default defineAction({
  name: 'useApp',
  description: 'Do something in a connected app, such as mail, a calendar or an issue tracker.',
  input: inputSchema,
  effect: 'steps',
  needsModel: true,
  available: ({ apps }) => apps.length > 0,
  commands: ['/app create an issue about the login bug'],
  plan: {
    fields: { request: 'the whole task for the app, in the user’s words' },
    hint: /\b(e-?mail|calendar|issue|ticket|slack|gmail|github|notion|jira|linear|composio|apps?)\b/i,
    examples: [
      { request: 'email Sam that I am running late', fields: { request: 'email Sam that I am running late' } },
      { request: 'create an issue titled Broken link', fields: { request: 'create an issue titled Broken link' } },
      { request: 'what is on my calendar tomorrow?', fields: { request: 'what is on my calendar tomorrow' } },
    ],
    toInput: ({ request }) => (request ? { request } : undefined),
  },
  label: ({ request }) => text.useApp({ request: truncate(request, 80) }),
  async run({ request }, context) {
    const ranked = await rankTools(request, await context.services.apps.tools(request, context.signal), context);
    const tool = await chooseTool(request, ranked, context);
    const nearest = ranked
      .slice(0, 3)
      .map((fit) => fit.tool.name)
      .join(', ');
    if (!tool) throw new UserError(nearest ? text.noTool({ tools: nearest }) : text.noTools(), 'not-found');
    const { app, name, needsAccount: account } = tool;
    const args = await fillArguments(tool, request, context);
    if (account) await context.perform({ action: 'connectAccount', input: { app, account } });
    const { unverified } = await context.perform({
      action: 'callAppTool',
      input: { app, tool: name, arguments: args },
    });
    return { summary: text.called({ tool: name }), unverified, evidence: text.appAnswered({ app }) };
  },
});
