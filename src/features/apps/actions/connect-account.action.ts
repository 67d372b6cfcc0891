import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hostOf } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import { text } from './text';

const inputSchema = z.object({ app: z.string().max(60).optional(), account: z.string().trim().min(1).max(100) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    connectAccount: typeof inputSchema;
  }
}

export default defineAction({
  name: 'connectAccount',
  description: 'Connect an account to Composio through its sign-in link.',
  input: inputSchema,
  effect: 'steps',
  available: ({ apps }) => apps.length > 0,
  commands: ['/connect gmail'],
  label: ({ account }) => text.connect({ account }),
  async run({ app: named, account }, context) {
    const { services, settings, signal } = context;
    const app = named ?? (settings.apps.find(({ kind }) => kind !== 'mcp') ?? settings.apps[0])?.name;
    if (app === undefined) throw new Error('No app is set up.');
    const url = await services.apps.accountLink(app, account.toLowerCase(), signal);
    if (url) {
      await context.perform({ action: 'openTab', input: { url } });
      const choice = await context.ask({
        kind: 'handover',
        text: text.connectQuestion({ account, host: hostOf(url) }),
        choices: [
          { id: 'done', label: text.connectDone() },
          { id: 'cancel', label: text.cancel() },
        ],
      });
      if (choice !== 'done' || (await services.apps.accountLink(app, account.toLowerCase(), signal))) {
        throw new UserError(text.notConnected({ account }), choice === 'done' ? 'not-verified' : 'denied');
      }
    }
    return { summary: text.connected({ account }), evidence: text.appAnswered({ app }) };
  },
});
