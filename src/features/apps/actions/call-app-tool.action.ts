import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { checkArguments } from '../arguments';
import { argumentsSchema, intentsOfCall, showResult } from '../calls';
import { text } from './text';

const inputSchema = z.object({
  app: z.string().min(1).max(60),
  tool: z.string().min(1).max(200),
  arguments: argumentsSchema,
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    callAppTool: typeof inputSchema;
  }
}

export default defineAction({
  name: 'callAppTool',
  description: 'Run one tool of a connected app.',
  input: inputSchema,
  effect: 'remote',
  available: ({ apps }) => apps.length > 0,
  commands: ['/call Tracker create_issue {"title": "Broken link"}'],
  label: ({ app, tool }) => text.call({ app, tool }),
  async ground(input, { services, settings, signal }) {
    const tool = await services.apps.find(input.app, input.tool, signal);
    checkArguments(tool, input.arguments);
    const app = settings.apps.find(({ name }) => name === tool.app);
    if (!app) throw new Error(`The app ${tool.app} is not in this run's settings.`);
    return { tool, url: app.url };
  },
  intents: (input, { tool, url }) => intentsOfCall(tool, input.arguments, url),
  async run(input, context, { tool, url }) {
    const result = await context.services.apps.call(tool, input.arguments, context.run.visited, context.signal);
    // The address may hold a key, and what is read is stored with the run.
    return showResult(tool, result, `app://${new URL(url).host}`, context);
  },
});
