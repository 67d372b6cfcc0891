import { z } from 'zod';
import { endpoint } from './endpoint';

/** Draws the badges on a window's page for the next few seconds, or takes them away. */
export const refreshBadges = endpoint()('pages.badges', z.object({ windowId: z.int().optional(), on: z.boolean() }));

/** Without the debugger, a script in the page says when a dialog opens and closes. */
export const reportDialog = endpoint()(
  'pages.dialog',
  z.object({ type: z.enum(['alert', 'confirm', 'prompt']), message: z.string().max(2000), isOpen: z.boolean() }),
  'worker-from-page',
);
